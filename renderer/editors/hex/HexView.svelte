<script lang="ts">
  import { Binary } from '@lucide/svelte';
  import { onMount, untrack } from 'svelte';
  import { interpretBytes, parseOffset } from '../../../core/binary/hex-view';
  import { refuse } from '../../../core/problem';
  import { formatNumber, hex, hexDigits, plural } from '../../../core/units';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Facts from '../../ui/Facts.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { EditorProps } from '../editor';
  import HexRow from './HexRow.svelte';
  import { Pages } from './pages.svelte';
  import { HexViewport, ROW_HEIGHT } from './viewport.svelte';

  const INSPECTED_BYTES = 24;
  const MAX_COPIED = 2 ** 20;

  const { tab, info, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path, memory } = untrack(() => tab);

  // The size may have changed by typing since the file was described.
  const size = $derived(workspace.marks.changes.get(path)?.size ?? info.size);
  const damagedAt = $derived(
    info.damage?.offset === undefined ? undefined : Math.min(info.damage.offset, size - 1),
  );
  const read = (offset: number, length: number): Promise<Uint8Array> =>
    app.client.call('read', { path, offset, length });
  const pages = new Pages(read);
  const viewport = new HexViewport(() => size);

  let scroller = $state<HTMLElement>();
  let isBigEndian = $state(false);
  let wheelPixels = 0;

  const { start, length } = $derived(viewport.selection);

  function goTo(): void {
    function submit(text: string): void {
      const offset = parseOffset(text);
      if (offset === undefined || offset >= size) {
        const message =
          offset === undefined ? 'That is not an offset.' : `The last byte is at ${hex(size - 1)}.`;
        refuse({ code: 'bad-offset', file: path, message, remedy: 'Type one such as 0x1F40 or 8000.' });
      }
      workspace.openFile(path, { place: { offset } });
    }
    const hint = 'Hexadecimal as 0x1F40, or decimal as 8000.';
    app.dialogs.prompt({ title: 'Go to offset', label: 'Offset', action: 'Go', hint, submit });
  }

  async function copy(): Promise<void> {
    const bytes = await read(start, Math.min(length, MAX_COPIED));
    await navigator.clipboard.writeText(Array.from(bytes, (byte) => hexDigits(byte, 2)).join(' '));
    app.toasts.show({ text: `Copied ${plural(bytes.length, 'byte')} as hex.` });
  }

  function press(event: KeyboardEvent): void {
    const withControl = event.ctrlKey || event.metaKey;
    const offset = viewport.offsetAfter(event.key, withControl);
    if (offset !== undefined) viewport.moveTo(offset, event.shiftKey);
    else if (withControl && event.key === 'c') void app.attempt('Nothing was copied', copy);
    else return;
    event.preventDefault();
  }

  function point(event: PointerEvent): void {
    const offset = event.target instanceof HTMLElement ? event.target.dataset.offset : undefined;
    if (offset !== undefined && event.buttons === 1)
      viewport.moveTo(Number(offset), event.shiftKey || event.type === 'pointermove');
  }

  /** Scrolls by rows, since one pixel of a scaled scroll bar may stand for many rows. */
  function wheel(event: WheelEvent): void {
    if (event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    wheelPixels += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * ROW_HEIGHT;
    viewport.firstRow += Math.trunc(wheelPixels / ROW_HEIGHT);
    wheelPixels %= ROW_HEIGHT;
  }

  $effect(() => {
    const wanted = [viewport.rows[0] ?? 0, viewport.rows.at(-1) ?? 0, start, start + INSPECTED_BYTES];
    const { revision } = workspace.source;
    untrack(() => pages.fetch(wanted, revision)).catch(onfail);
  });

  $effect(() => {
    if (scroller) scroller.scrollTop = viewport.scrollTop;
  });

  $effect(() => {
    const offset = tab.place?.offset;
    if (offset === undefined || viewport.height === 0) return;
    untrack(() => viewport.jumpTo(offset));
    workspace.tabs.clearPlace(tab);
  });

  onMount(() => {
    viewport.moveTo(memory.hexCursor ?? 0);
    viewport.firstRow = memory.hexRow ?? 0;
    const unregister = workspace.registerEditor(tab, {
      get status() {
        return `Offset ${hex(viewport.cursor)}${length > 1 ? ` · ${plural(length, 'byte')} selected` : ''}`;
      },
      inspector,
      focus: () => scroller?.focus(),
      here: () => ({ place: { offset: viewport.cursor } }),
      goTo,
    });
    return () => {
      [memory.hexCursor, memory.hexRow] = [viewport.cursor, viewport.firstRow];
      unregister();
    };
  });
</script>

{#snippet inspector()}
  {const place = $derived({ label: 'Offset', value: `${hex(start)} (${formatNumber(start)})` })}
  <Facts
    title="Value"
    facts={[place, ...interpretBytes(pages.bytesAt(start, INSPECTED_BYTES), !isBigEndian)]}
    isCode
  >
    <div class="hstack">
      <label class="hstack grow"><input type="checkbox" bind:checked={isBigEndian} /> Big-endian</label>
      <button type="button" class="button small" onclick={goTo}>Go to…</button>
    </div>
  </Facts>
{/snippet}

{#if info.damage && damagedAt !== undefined && size > 0}
  <Notice
    severity="error"
    text="At {hex(damagedAt)}: {info.damage.message}"
    action="Go there"
    onaction={() => viewport.jumpTo(damagedAt)}
  />
{:else if info.damage && info.editor === 'hex' && size > 0}
  <Notice severity="warning" text="{info.damage.message} Only its bytes are shown." />
{/if}
{#if size === 0}
  <Empty
    icon={Binary}
    title="This file is empty"
    text="Switch to Text to type in it, or replace it with another file."
  />
{:else}
  <div
    class="hex"
    role="grid"
    aria-label="Bytes"
    aria-readonly="true"
    tabindex="0"
    bind:this={scroller}
    bind:clientWidth={viewport.width}
    bind:clientHeight={viewport.height}
    onscroll={({ currentTarget }) => (viewport.scrollTop = currentTarget.scrollTop)}
    onwheel={wheel}
    onkeydown={press}
    onpointerdown={point}
    onpointermove={point}
  >
    <div style:height="{viewport.height + viewport.scrollRange}px">
      <div class="rows" style:height="{viewport.height}px">
        <HexRow {pages} {viewport} />
        {#each viewport.rows as offset, row (row)}
          <HexRow {offset} {pages} {viewport} {damagedAt} />
        {/each}
      </div>
    </div>
  </div>
{/if}

<style>
  .hex {
    flex: 1;
    min-height: 0;
    overflow: hidden scroll;
    outline: none;
    font: 12.5px var(--font-mono);
    font-variant-ligatures: none;
  }

  .rows {
    position: sticky;
    top: 0;
    overflow: hidden;
  }
</style>
