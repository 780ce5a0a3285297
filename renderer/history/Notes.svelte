<script lang="ts">
  import { NotebookPen } from '@lucide/svelte';
  import { distinct } from '../../core/lists';
  import CommandButton from '../commands/CommandButton.svelte';
  import { addNote, toggleBookmark } from '../commands/history';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Panel from '../ui/Panel.svelte';
  import NoteList from './NoteList.svelte';

  const workspace = useWorkspace();
  const { notes } = $derived(workspace.source);

  let chosen = $state<string>();
  const tags = $derived(distinct(notes.flatMap((note) => note.tags)).sort());
  const tag = $derived(tags.find((each) => each === chosen));
</script>

<Panel title="Notes">
  {#snippet actions()}
    <CommandButton command={toggleBookmark} />
    <CommandButton command={addNote} />
  {/snippet}
  <div class="tags" role="group" aria-label="Tags" data-scope="notes" tabindex="-1">
    {#each tags as each (each)}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={each === tag}
        onclick={() => (chosen = each === tag ? undefined : each)}
      >
        #{each}
      </button>
    {/each}
  </div>
  {#if notes.length === 0}
    <Empty
      icon={NotebookPen}
      title="No notes yet"
      text="Note, tag or bookmark a file, or a line, node, frame or face in it. Search finds them too."
    />
  {:else}
    <div class="list">
      <NoteList notes={notes.filter((note) => tag === undefined || note.tags.includes(tag))} />
    </div>
  {/if}
</Panel>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    padding: 0 8px 4px;
    outline: none;
  }

  .list {
    overflow-y: auto;
  }
</style>
