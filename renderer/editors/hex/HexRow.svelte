<script lang="ts">
  import { isPrintable } from '../../../core/binary/hex-view';
  import { hexDigits } from '../../../core/units';
  import type { Pages } from './pages.svelte';
  import type { HexViewport } from './viewport.svelte';

  interface Props {
    /** Omitted for the row of column headings. */
    offset?: number;
    pages: Pages;
    viewport: HexViewport;
    /** The offset at which the file is damaged. */
    damagedAt?: number;
  }

  const { offset, pages, viewport, damagedAt }: Props = $props();

  const cells = $derived(
    Array.from({ length: viewport.columns }, (_, column) => {
      if (offset === undefined) return { digits: hexDigits(column, 2), letter: '', classes: 'muted' };
      const at = offset + column;
      const byte = pages.byteAt(at);
      if (byte === undefined) return { digits: '', letter: '' };
      const { start, length } = viewport.selection;
      const classes = {
        zero: byte === 0,
        selected: at >= start && at < start + length,
        cursor: at === viewport.cursor,
        damaged: at === damagedAt,
      };
      const letter = isPrintable(byte) ? String.fromCharCode(byte) : '·';
      return { at, digits: hexDigits(byte, 2), letter, classes };
    }),
  );
</script>

<div class="row" role="row">
  <span class="offset muted" role="rowheader">{offset === undefined ? '' : hexDigits(offset, 8)}</span>
  <span class="digits" role="gridcell">
    {#each cells as { at, digits, classes }, column (column)}
      <span class={classes} data-offset={at}>{digits}</span>
    {/each}
  </span>
  <span class="letters" role="gridcell">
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

  .cursor {
    border-radius: 3px;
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
