<script lang="ts">
  import { FileX } from '@lucide/svelte';
  import type { FileInfo } from '../../core/api';
  import type { Problem } from '../../core/problem';
  import { type Editor, EDITORS, editorFor } from '../editors/editors';
  import { problemsIn, useApp } from '../state/app.svelte';
  import { type Tab } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import OverrideNotice from './OverrideNotice.svelte';

  const { tab }: { tab: Tab } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  let info = $state.raw<FileInfo>();
  let problems = $state.raw<readonly Problem[]>([]);

  const editor = $derived(info && editorFor(tab.editor, info));
  // Typing leaves this alone, so an editor is never swapped under the user's hands.
  const treeRevision = $derived(workspace.source.treeRevision);

  async function describe(asked: number): Promise<void> {
    try {
      const answer = await app.client.call('describe', { path: tab.path });
      if (asked === treeRevision) [info, problems] = [answer, []];
    } catch (thrown) {
      if (asked === treeRevision) fail(thrown);
    }
  }

  function fail(thrown: unknown): void {
    problems = problemsIn(thrown);
  }

  function choose({ id }: Editor): void {
    workspace.openFile(tab.path, { editor: id });
  }

  $effect(() => void describe(treeRevision));
</script>

<header>
  <p class="muted truncate" title={tab.path}>{workspace.shortPath(tab.path).replaceAll('/', '  ›  ')}</p>
  <div role="group" aria-label="Show as">
    {#each EDITORS.filter((each) => info && each.accepts(info)) as each (each.id)}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={each === editor}
        onclick={() => choose(each)}
      >
        {each.title}
      </button>
    {/each}
  </div>
</header>

<OverrideNotice path={tab.path} />
{#if problems.length > 0}
  <Empty icon={FileX} title="This file cannot be shown"><ProblemList {problems} /></Empty>
{:else if editor && info}
  {#await editor.load() then { default: Component }}
    <Component {tab} {info} onfail={fail} />
  {/await}
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 12px;
    height: 32px;
    padding: 0 8px 0 14px;
    font-size: 12px;
  }

  p {
    flex: 1;
  }
</style>
