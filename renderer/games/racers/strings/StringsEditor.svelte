<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { translationsOf } from '../../../../core/games/racers/strings/languages';
  import { readSrf, type StringTable, writeSrf } from '../../../../core/games/racers/strings/srf';
  import { foldCase, nameOf } from '../../../../core/paths';
  import { plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import DamageNotice from '../../../editors/DamageNotice.svelte';
  import type { EditorProps } from '../../../editors/editor';
  import EditorBar from '../../../editors/EditorBar.svelte';
  import { Gestures } from '../../../editors/gestures';
  import { watchFiles, LiveFile } from '../../../editors/live-file.svelte';
  import { problemsIn, useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { ROW_COMMANDS, STRINGS } from './commands';
  import StringCell from './StringCell.svelte';

  const DEFAULT_COLUMNS = 3;

  const { tab, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const gestures = new Gestures();

  /** A file that has just been created is an empty table. */
  const openTable = (at: string): LiveFile<StringTable> =>
    new LiveFile(app, at, (bytes) => (bytes.length === 0 ? { strings: [] } : readSrf(at, bytes)));

  const own = openTable(path);
  const languages = $derived(translationsOf(workspace.names, path));
  const selected = new SvelteSet(
    untrack(() => languages.slice(0, DEFAULT_COLUMNS).map((language) => language.path)),
  );
  const columns = $derived(
    languages
      .filter((language) => selected.has(language.path))
      .map(({ title, path: at }) => ({ title, file: at === path ? own : openTable(at) })),
  );
  const ownFiles = () => [own];
  const otherFiles = () => columns.slice(1).map(({ file }) => file);
  watchFiles(app, ownFiles, (thrown) => onfail(thrown));
  // If another language's table cannot be read, its own tab reports why.
  watchFiles(app, otherFiles, () => undefined);

  let list = $state<VListHandle>();
  let table = $state<HTMLElement>();
  let current = $state<number>();

  const strings = $derived(own.value?.strings ?? []);
  const count = $derived(Math.max(...columns.map(({ file }) => file.value?.strings.length ?? 0)));
  const rows = $derived(Array.from({ length: count }, (_, row) => row));
  const isLocked = $derived(own.value === undefined || own.value.damage !== undefined);

  /** Returns false, and shows why, if the strings cannot be stored. */
  function save(file: LiveFile<StringTable>, texts: readonly string[], place?: string): boolean {
    try {
      file.write(writeSrf(file.path, texts, file.bytes), gestures.next(place));
      workspace.tabs.pin(tab);
      return true;
    } catch (thrown) {
      app.toasts.show({ text: problemsIn(thrown)[0]?.message ?? '' });
      return false;
    }
  }

  function setString(file: LiveFile<StringTable>, row: number, text: string): boolean {
    const old = file.value?.strings ?? [];
    const texts = Array.from({ length: Math.max(old.length, row + 1) }, (_, index) => old[index] ?? '');
    return save(file, texts.with(row, text), `${file.path} ${row}`);
  }

  async function goTo(row: number, column: number | undefined): Promise<void> {
    current = row;
    await tick();
    list?.scrollToIndex(row, { align: 'nearest' });
    if (column === undefined) return;
    // The row is drawn only once the list has scrolled to it.
    for (let frame = 0; frame < 10 && current === row; frame++) {
      const cell = table?.querySelectorAll<HTMLElement>(`[data-row="${row}"] textarea`)[column];
      cell?.focus();
      if (cell && cell === document.activeElement) return;
      await new Promise(requestAnimationFrame);
    }
  }

  const toggleLanguage = (at: string): unknown => selected.delete(at) || selected.add(at);
  const keepReadable = (): boolean => save(own, strings);

  const session = STRINGS.offer({
    get count() {
      return strings.length;
    },
    get isLocked() {
      return isLocked;
    },
    get isDamaged() {
      return own.value?.damage !== undefined;
    },
    get languages() {
      return languages.slice(1);
    },
    add: () => save(own, [...strings, '']) && goTo(strings.length - 1, 0),
    removeLast: () => save(own, strings.slice(0, -1)),
    keepReadable,
    toggleLanguage,
  });

  $effect(() => {
    const line = tab.place?.line;
    if (line === undefined || !list || count === 0) return;
    workspace.tabs.clearPlace(tab);
    untrack(() => void goTo(line - 1, tab.isPreview ? undefined : 0));
  });

  onMount(() =>
    workspace.registerEditor(tab, {
      status: () => (current === undefined ? '' : `String ${current} · Shift+Enter for a new line`),
      sessions: new Map([session]),
      focus: () => void goTo(current ?? 0, 0),
      here: () => ({ place: current === undefined ? {} : { line: current + 1 } }),
    }),
  );
</script>

<EditorBar {path} summary={plural(strings.length, 'string')}>
  {#each ROW_COMMANDS as command (command.id)}<CommandButton {command} />{/each}
</EditorBar>
{#if languages.length > 1}
  <div class="languages" role="group" aria-label="Languages">
    <span class="muted">Also show</span>
    {#each languages.slice(1) as language (language.path)}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={selected.has(language.path)}
        onclick={() => toggleLanguage(language.path)}
      >
        {language.title}
      </button>
    {/each}
  </div>
{/if}
<DamageNotice {path} damage={own.value?.damage} onkeep={keepReadable} />
{#if foldCase(nameOf(path)) === 'MENUNAME.SRF'}
  <Notice severity="warning" text="The game finds its menus by these names. Do not translate them." />
{/if}
<div class="scroller">
  <div class="table" role="table" aria-label="Strings" style:--columns={columns.length} bind:this={table}>
    <div class="row head" role="row">
      <span class="number" role="columnheader">No.</span>
      {#each columns as { title } (title)}
        <span role="columnheader">{title}</span>
      {/each}
    </div>
    <VList bind:this={list} data={rows} style="scrollbar-gutter: stable">
      {#snippet children(row: number)}
        <div
          class="row"
          role="row"
          aria-current={row === current}
          data-row={row}
          onfocusin={() => (current = row)}
        >
          <span class="number muted" role="rowheader">{row}</span>
          {#each columns as { title, file }, column (title)}
            <StringCell
              label="{title} {row}"
              text={file.value?.strings[row]}
              isLocked={file.value === undefined || file.value.damage !== undefined}
              ontype={(text: string) => setString(file, row, text)}
              onleave={(rowStep: number) => goTo(Math.max(0, Math.min(count - 1, row + rowStep)), column)}
            />
          {/each}
        </div>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .languages {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    padding: 5px 14px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }

  .scroller {
    flex: 1;
    min-height: 0;
    overflow: auto hidden;
  }

  .table {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    min-width: calc(64px + var(--columns) * 180px);
    height: 100%;
  }

  .row {
    display: grid;
    grid-template-columns: 48px repeat(var(--columns), minmax(0, 1fr));
    border-bottom: 1px solid var(--border);
  }

  .row[aria-current='true'] {
    background: var(--selection);
  }

  .head {
    overflow-y: hidden;
    font-size: 12px;
    font-weight: 600;
    scrollbar-gutter: stable;
  }

  .row span {
    padding: 4px 8px;
  }

  .number {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
