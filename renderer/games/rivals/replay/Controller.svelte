<script lang="ts">
  import {
    bitsOf,
    BUTTON,
    describePad,
    DIRECTIONS,
    isActive,
    type Pad,
  } from '../../../../core/games/rivals/replay/buttons';
  import type { Player } from '../../../../core/games/rivals/replay/replay';
  import { playerPaint } from '../../../../core/games/rivals/roll';
  import { range } from '../../../../core/lists';
  import { cssColour } from '../../../../core/pictures/picture';
  import type { ReplaySession } from './session';

  const TRAIL_FRAMES = 12;
  const REACH = 19;
  const KEYS = ['jump', 'attack', 'special', 'dodge', 'strong', 'taunt'] as const;
  const STRONG_STICK = [
    ['strongLeft', '←'],
    ['strongRight', '→'],
    ['strongUp', '↑'],
    ['strongDown', '↓'],
  ] as const;

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const pad = $derived(player.inputs.padAt(session.frame));
  const isDown = (bits: number): boolean => (pad.flags & bits) !== 0;

  const toward = (angle: number, reach: number): [number, number] => [
    reach * Math.cos((angle * Math.PI) / 180),
    -reach * Math.sin((angle * Math.PI) / 180),
  ];
  const stickOf = (each: Pad): [number, number] => toward(each.angle, isActive(each) ? REACH : 0);

  const [x, y] = $derived(stickOf(pad));
  const trail = $derived(
    range(session.frame - TRAIL_FRAMES, session.frame)
      .map((frame) => stickOf(player.inputs.padAt(frame)).join())
      .join(' '),
  );
  const arrows = $derived(STRONG_STICK.map(([name, arrow]) => (isDown(bitsOf(name)) ? arrow : '')).join(''));
  const spoken = $derived.by(() => {
    const { held, taps } = describePad(pad);
    return [...held, ...taps].map((name) => BUTTON[name].title).join(', ') || 'nothing pressed';
  });
</script>

<div role="group" aria-label="Player {player.slot}: {spoken}">
  <button
    type="button"
    aria-pressed={player === session.player}
    style:--paint={cssColour(playerPaint(player.slot))}
    onclick={() => (session.slot = player.slot)}
  >
    <svg viewBox="-30 -30 60 60">
      <circle class="gate" r="25" />
      {#each DIRECTIONS as { held, flick, angle } (angle)}
        {const [cx, cy] = $derived(toward(angle, 25))}
        <circle
          class={['way', { lit: isDown(held.bit), flicked: isDown(flick.bit) }]}
          {cx}
          {cy}
          r={isDown(flick.bit) ? 4 : 2.5}
        />
      {/each}
      <polyline points={trail} />
      <circle class="knob" cx={x} cy={y} r="6" />
    </svg>
    <span class="name truncate">{player.facts.name}</span>
    <span class="muted angle">
      {isDown(BUTTON.modifier.bit) ? 'walk ' : ''}{isActive(pad) ? `${pad.angle}°` : ''}
    </span>
    {#each KEYS as name (name)}
      {const arrow = $derived(name === 'strong' ? arrows : '')}
      <span class={['key', { lit: isDown(BUTTON[name].bit) || arrow !== '' }]}>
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
    border-color: var(--paint);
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
    stroke: var(--paint);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .knob,
  .way.lit {
    fill: var(--paint);
  }

  .way.flicked {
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
    border-color: var(--paint);
    background: var(--paint);
    color: #17181b;
    font-weight: 600;
  }
</style>
