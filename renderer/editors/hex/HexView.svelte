<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { interpretBytes } from '../../../core/binary/hex-view';
  import { LIMITS } from '../../../core/limits';
  import { formatNumber, formatSize, hex } from '../../../core/units';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { goTo } from '../../commands/view';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import type { EditorProps } from '../editor';
  import { copyBytes, deleteBytes, HEX, insertBytes, toggleInsert } from './commands';
  import HexRow from './HexRow.svelte';
  import { HexSession } from './session.svelte';
  import { ROW_HEIGHT } from './viewport.svelte';

  const { tab, info, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { memory } = untrack(() => tab);

  const session = new HexSession(
    app,
    workspace,
    untrack(() => tab),
    () => info.size,
  );
  const { viewport } = session;
  const { size } = $derived(session);
  const revision = $derived(workspace.source.revision);
  /** An edit may damage the file or repair it, so this is found again after each. */
  let damage = $derived(info.damage);
  const damagedAt = $derived(damage?.offset === undefined ? undefined : Math.min(damage.offset, size - 1));

  let scroller = $state<HTMLElement>();
  let isBigEndian = $state(false);
  let wheelPixels = 0;

  const { start } = $derived(viewport.selection);

  function press(event: KeyboardEvent): void {
    if (session.press(event)) event.preventDefault();
  }

  function point({ target, buttons, shiftKey, type }: PointerEvent): void {
    const cell = target instanceof HTMLElement ? target : undefined;
    if (cell?.dataset.offset === undefined || buttons !== 1) return;
    if (type === 'pointerdown')
      viewport.column = cell.parentElement?.dataset.column === 'letters' ? 'letters' : 'digits';
    session.moveTo(Number(cell.dataset.offset), shiftKey || type === 'pointermove');
  }

  /** Only a field gets this event itself. */
  function paste({ clipboardData }: ClipboardEvent): void {
    if (document.activeElement !== scroller) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    void app.attempt('Nothing was pasted', () => session.paste(text));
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
    session.load().catch(onfail);
  });

  $effect(() => {
    const requested = revision;
    // A file that cannot be read at all is reported by `load`.
    app.client.call('describe', { path: tab.path }).then(
      (answer) => requested === revision && (damage = answer.damage),
      () => undefined,
    );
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
      status: () => session.status,
      inspector,
      focus: () => scroller?.focus(),
      here: () => ({ place: { offset: viewport.cursor } }),
      goTo: () => session.goTo(),
      sessions: new Map([HEX.offer(session)]),
    });
    return () => {
      [memory.hexCursor, memory.hexRow] = [viewport.cursor, viewport.firstRow];
      unregister();
    };
  });
</script>

{#snippet inspector()}
  {const place = $derived({ label: 'Offset', value: `${hex(start)} (${formatNumber(start)})` })}
  <Facts title="Value" facts={[place, ...interpretBytes(session.inspected, !isBigEndian)]} isCode>
    <label class="hstack"><input type="checkbox" bind:checked={isBigEndian} /> Big-endian</label>
  </Facts>
{/snippet}

<svelte:document onpaste={paste} />

<Toolbar label="Hex">
  {#if session.isEditable}
    <CommandButton command={toggleInsert} look="quiet" isPressed={session.isInserting} />
    <hr />
    <CommandButton command={insertBytes} />
    <CommandButton command={deleteBytes} />
  {/if}
  <CommandButton command={copyBytes} />
  <CommandButton command={goTo} />
  <span class="muted truncate grow hint">
    {#if session.isEditable}
      Type {viewport.column === 'digits' ? 'hex digits' : 'letters'} to {session.isInserting || size === 0
        ? 'insert'
        : 'overwrite'}
    {:else}
      Read-only: {size > LIMITS.hexEditBytes
        ? `it is over ${formatSize(LIMITS.hexEditBytes)}`
        : 'edit the files inside it'}
    {/if}
  </span>
</Toolbar>
{#if damage && damagedAt !== undefined && size > 0}
  <Notice
    severity="error"
    text="At {hex(damagedAt)}: {damage.message}"
    action="Go there"
    onaction={() => viewport.jumpTo(damagedAt)}
  />
{:else if damage && info.editor === 'hex' && size > 0}
  <Notice severity="warning" text="{damage.message} Only its bytes are shown." />
{/if}
<div
  class="hex"
  role="grid"
  aria-label="Bytes"
  aria-readonly={!session.isEditable}
  data-scope="hex"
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
      <HexRow {session} />
      {#each viewport.rows as offset, row (row)}
        <HexRow {offset} {session} {damagedAt} />
      {/each}
    </div>
  </div>
</div>

<style>
  .hint {
    flex-basis: 0;
    text-align: right;
  }

  .hex {
    container-type: inline-size;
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
