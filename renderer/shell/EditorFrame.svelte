<script lang="ts">
  import { FileX } from '@lucide/svelte';
  import type { FileInfo } from '../../core/api';
  import type { Problem } from '../../core/problem';
  import { allImportsOf } from '../../core/registry/conversions';
  import { importDropped, NOT_IMPORTED } from '../commands/convert';
  import { acceptDrop, openDropped } from '../commands/source';
  import type { Editor } from '../editors/editor';
  import { GAMES } from '../games';
  import { problemsIn, useApp } from '../state/app.svelte';
  import { showsFolder, type Tab } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import { chooseEditor, editorsFor, FOLDER_INFO } from './editors';
  import ErrorBoundary from './ErrorBoundary.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';

  const { tab }: { tab: Tab } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  let info = $state.raw<FileInfo>();
  /** A failure belongs to one editor, since another may still be able to show the file. */
  let failure = $state.raw<{ editor: Editor | undefined; problems: readonly Problem[] }>();

  const choices = $derived(info ? editorsFor(info, tab.path, workspace) : []);
  const editor = $derived(info && chooseEditor(choices, tab.editor, info));
  const options = $derived(choices.length > 1 ? choices.map(({ id, title }) => [id, title] as const) : []);
  const problems = $derived(failure && failure.editor === editor ? failure.problems : []);
  const offset = $derived(problems[0]?.offset);
  const isFolder = $derived(showsFolder(tab));
  // Typing does not change the tree's revision, so the editor is never swapped while the user types.
  const treeRevision = $derived(workspace.source.treeRevision);

  async function describe(requested: number): Promise<void> {
    try {
      const answer = isFolder ? FOLDER_INFO : await app.client.call('describe', { path: tab.path });
      if (requested === treeRevision) [info, failure] = [answer, undefined];
    } catch (thrown) {
      if (requested === treeRevision) fail(thrown);
    }
  }

  function fail(thrown: unknown): void {
    failure = { editor, problems: problemsIn(thrown) };
  }

  const showInHex = (): void => workspace.openFile(tab.path, { editor: 'hex', place: { offset } });

  /** A PNG dropped on a picture, or the like, is imported. Anything else is opened. */
  function drop(event: DragEvent): void {
    if (allImportsOf(tab.path).length === 0) return;
    acceptDrop(app, event, NOT_IMPORTED, async (dropped) => {
      if (!(await importDropped(app, tab.path, dropped))) await openDropped(app, dropped);
    });
  }

  $effect(() => void describe(treeRevision));
  $effect(() => workspace.tabs.offerEditors(tab, choices));
</script>

<header class="hstack">
  <p class="muted truncate grow" title={tab.path}>{workspace.shortPath(tab.path).replaceAll('/', '  ›  ')}</p>
  <Switcher
    label="Show as"
    {options}
    value={editor?.id ?? ''}
    onchange={(id: string) => workspace.showAs(tab, id)}
  />
</header>

{#each GAMES as game (game.id)}<game.notice path={tab.path} />{/each}
<div class="vstack" role="presentation" data-manual={editor?.manual} ondropcapture={drop}>
  {#if problems.length > 0}
    <Empty icon={FileX} title="This file cannot be shown">
      <ProblemList {problems} />
      {#if offset !== undefined && editor?.id !== 'hex'}
        <button type="button" class="button" onclick={showInHex}>Show in hex</button>
      {/if}
    </Empty>
  {:else if editor && info}
    {#key editor}
      <ErrorBoundary what="This editor">
        {#await editor.load() then { default: Component }}
          <Component {tab} {info} onfail={fail} />
        {:catch thrown}
          <Empty
            icon={FileX}
            title="This editor did not load"
            text="{String(thrown)}. Start Brickyard again."
          />
        {/await}
      </ErrorBoundary>
    {/key}
  {/if}
</div>

<style>
  header {
    flex: none;
    gap: 12px;
    min-height: 32px;
    padding: 0 8px 0 14px;
    font-size: 12px;
  }
</style>
