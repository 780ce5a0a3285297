<script lang="ts">
  import {
    ACTION_BUTTONS,
    BUTTON,
    describePad,
    DIRECTIONS,
    isTilted,
    type Pad,
    STRONG_STICK,
  } from '../../../../core/games/rivals/replay/buttons';
  import type { Player } from '../../../../core/games/rivals/replay/replay';
  import { playerCssColour } from '../../../../core/games/rivals/roll';
  import { toRadians } from '../../../../core/geometry/vector';
  import { range } from '../../../../core/lists';
  import type { ReplaySession } from './session';

  const TRAIL_FRAMES = 12;
  const STICK_RADIUS = 19;
  const ARROWS = { strongLeft: '←', strongRight: '→', strongUp: '↑', strongDown: '↓' };

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const pad = $derived(player.inputs.padAt(session.frame));
  const isDown = ({ bit }: { bit: number }): boolean => (pad.flags & bit) !== 0;

  const pointAt = (angle: number, radius: number): [number, number] => [
    radius * Math.cos(toRadians(angle)),
    -radius * Math.sin(toRadians(angle)),
  ];
  const stickOf = (each: Pad): [number, number] => pointAt(each.angle, isTilted(each) ? STICK_RADIUS : 0);

  const [x, y] = $derived(stickOf(pad));
  const trail = $derived(
    range(session.frame - TRAIL_FRAMES, session.frame)
      .map((frame) => stickOf(player.inputs.padAt(frame)).join())
      .join(' '),
  );
  const arrows = $derived(STRONG_STICK.map((name) => (isDown(BUTTON[name]) ? ARROWS[name] : '')).join(''));
  const description = $derived.by(() => {
    const { held, taps } = describePad(pad);
    return [...held, ...taps].map((name) => BUTTON[name].title).join(', ') || 'nothing pressed';
  });
</script>

<div role="group" aria-label="Player {player.slot}: {description}">
  <button
    type="button"
    aria-pressed={player === session.player}
    style:--player-colour={playerCssColour(player.slot)}
    onclick={() => (session.slot = player.slot)}
  >
    <svg viewBox="-30 -30 60 60">
      <circle class="gate" r="25" />
      {#each DIRECTIONS as { held, flick, angle } (angle)}
        {const [cx, cy] = $derived(pointAt(angle, 25))}
        <circle
          class={['direction', { lit: isDown(held), flicked: isDown(flick) }]}
          {cx}
          {cy}
          r={isDown(flick) ? 4 : 2.5}
        />
      {/each}
      <polyline points={trail} />
      <circle class="knob" cx={x} cy={y} r="6" />
    </svg>
    <span class="name truncate">{player.facts.name}</span>
    <span class="muted angle">
      {isDown(BUTTON.modifier) ? 'walk ' : ''}{isTilted(pad) ? `${pad.angle}°` : ''}
    </span>
    {#each ACTION_BUTTONS as name (name)}
      {const arrow = $derived(name === 'strong' ? arrows : '')}
      <span class={['key', { lit: isDown(BUTTON[name]) || arrow !== '' }]}>
        {BUTTON[name].title}{arrow}
      </span>
    {/each}
  </button>
</div>

<style>
  div {
    display: contents;
  }

  button {
    display: grid;
    flex: none;
    grid-template-columns: 62px 48px 48px;
    gap: 2px;
    padding: 5px 4px 7px;
    border-top: 2px solid transparent;
    font-size: 10px;
  }

  button[aria-pressed='true'] {
    border-color: var(--player-colour);
  }

  svg {
    grid-row: 1 / 5;
    align-self: center;
    fill: var(--border-strong);
  }

  .gate {
    fill: var(--surface);
    stroke: var(--border-strong);
  }

  polyline {
    fill: none;
    opacity: 0.45;
    stroke: var(--player-colour);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .knob,
  .direction.lit {
    fill: var(--player-colour);
  }

  .direction.flicked {
    fill: var(--text);
  }

  .name {
    font-size: 11px;
    font-weight: 600;
  }

  .angle {
    text-align: right;
    white-space: nowrap;
  }

  .key {
    border: 1px solid var(--border);
    border-radius: 8px;
    color: var(--text-muted);
    line-height: 13px;
    text-align: center;
  }

  .key.lit {
    border-color: var(--player-colour);
    background: var(--player-colour);
    color: #17181b;
    font-weight: 600;
  }
</style>
