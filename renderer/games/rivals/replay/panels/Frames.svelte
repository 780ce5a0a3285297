<script lang="ts">
  import { holdsOf, overlapping } from '../../../../../core/games/rivals/inputs/holds';
  import { earliestFrameOf } from '../../../../../core/games/rivals/inputs/input-edits';
  import { type Button, BUTTONS, isTilted } from '../../../../../core/games/rivals/replay/buttons';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';
  import { FRAME_RATE, framesIn, spanBetween } from '../../../../../core/games/rivals/replay/time';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { FRAME_COMMANDS } from '../commands';
  import type { ReplaySession } from '../session';

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { span, actions, end, memo } = $derived(session);
  const pad = $derived(player.inputs.padAt(span.from));

  const formatLength = (frames: number): string =>
    `${plural(frames, 'frame')}, ${(frames / FRAME_RATE).toFixed(2)} s`;

  const length = $derived(
    session.selection?.isGap ? `${formatLength(span.to - span.from)} apart` : formatLength(framesIn(span)),
  );

  const isHeld = (button: Button): boolean =>
    overlapping(holdsOf(player.inputs, button), span).some(
      ({ from, to }) => from <= Math.max(span.from, earliestFrameOf(button)) && to >= span.to,
    );

  function select(a: number, b: number): void {
    session.selection = spanBetween(Math.round(a), Math.round(b));
    // Move the playhead too, since pasting starts there.
    session.seek(session.span.from);
  }
</script>

<Facts title="{player.facts.name} · {length}">
  <div class="fields">
    <NumberField
      label="From"
      value={span.from}
      min={1}
      max={end}
      onchange={(from: number) => select(from, Math.max(from, span.to))}
    />
    <NumberField
      label="To"
      value={span.to}
      min={1}
      max={end}
      onchange={(to: number) => select(span.from, to)}
    />
    <NumberField
      label="Angle"
      unit="°"
      value={isTilted(pad) ? pad.angle : undefined}
      min={0}
      max={360}
      onchange={(angle: number) => actions.point(Math.round(angle))}
    />
  </div>
  <div class="keys" role="group" aria-label="Held">
    {#each BUTTONS as button (button.name)}
      <button
        type="button"
        class="button small"
        aria-pressed={isHeld(button)}
        onclick={() => actions.press(button, !isHeld(button))}
      >
        {button.title}
      </button>
    {/each}
  </div>
  <div class="fields wrap">
    {#each FRAME_COMMANDS as command (command.id)}
      <CommandButton {command} look="small" />
    {/each}
  </div>
  <div class="fields wrap">
    <label class="choice">
      <input type="checkbox" bind:checked={session.editsEveryone} /> All players
    </label>
    <label class="choice"><input type="checkbox" bind:checked={memo.showsUnused} /> Unused lanes</label>
  </div>
  <p class="muted small">Drag to select frames. To measure, click one bar and Shift+click another.</p>
</Facts>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
    gap: 3px;
  }

  .keys .button {
    height: 20px;
    padding: 0;
    border-color: var(--border);
    font-size: 11px;
  }
</style>
