<script lang="ts">
  import { isPrintable } from '../../../core/binary/hex-view';
  import { hexDigits } from '../../../core/units';
  import type { HexSession } from './session.svelte';

  interface Props {
    /** Omitted for the row of column headings. */
    offset?: number;
    session: HexSession;
    /** The offset at which the file is damaged. */
    damagedAt?: number;
  }

  const { offset, session, damagedAt }: Props = $props();
  const { viewport } = $derived(session);

  const cells = $derived(
    Array.from({ length: viewport.columns }, (_, column) => {
      if (offset === undefined) return { digits: hexDigits(column, 2), letter: '', classes: 'muted' };
      const at = offset + column;
      const byte = session.byteAt(at);
      if (at === session.size && session.isEditable)
        return { at, digits: '', letter: ' ', classes: { cursor: at === viewport.cursor } };
      if (byte === undefined) return { digits: '', letter: '' };
      const { start, length } = viewport.selection;
      const classes = {
        zero: byte === 0,
        selected: at >= start && at < start + length,
        cursor: at === viewport.cursor,
        damaged: at === damagedAt,
        typed: session.typed.has(at),
      };
      const letter = isPrintable(byte) ? String.fromCharCode(byte) : '·';
      return { at, digits: hexDigits(byte, 2), letter, classes };
    }),
  );
</script>

<div class="row" role="row">
  <span class="offset muted" role="rowheader">{offset === undefined ? '' : hexDigits(offset, 8)}</span>
  <span class={['digits', { current: viewport.column === 'digits' }]} data-column="digits" role="gridcell">
    {#each cells as { at, digits, classes }, column (column)}
      <span class={classes} data-offset={at}>{digits}</span>
    {/each}
  </span>
  <span class={['letters', { current: viewport.column === 'letters' }]} data-column="letters" role="gridcell">
    {#each cells as { at, letter, classes }, column (column)}
      <span class={classes} data-offset={at}>{letter}</span>
    {/each}
  </span>
</div>

<style>
  .row {
    display: flex;
    gap: 14px;
    height: 20px;
    padding-left: 14px;
    line-height: 20px;
    white-space: pre;
  }

  .offset {
    flex: 0 0 8ch;
  }

  .digits,
  .letters {
    display: flex;
  }

  @container (width < 240px) {
    .row {
      gap: 6px;
      padding-left: 6px;
    }
  }

  .digits span {
    width: 3ch;
    text-align: center;
  }

  .digits span:nth-child(4n + 5) {
    margin-left: 4px;
  }

  .letters span {
    width: 1ch;
  }

  .zero {
    color: var(--text-muted);
    font-weight: 200;
  }

  .selected {
    background: var(--selection-strong);
  }

  .typed {
    color: var(--modified);
    font-weight: 700;
  }

  .cursor {
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .current .cursor {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 500;
  }

  .damaged {
    border-radius: 3px;
    background: var(--error);
    color: var(--surface);
    font-weight: 700;
  }
</style>
