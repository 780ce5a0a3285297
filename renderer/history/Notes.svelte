<script lang="ts">
  import { NotebookPen } from '@lucide/svelte';
  import { distinct } from '../../core/lists';
  import CommandButton from '../commands/CommandButton.svelte';
  import { addNote, toggleBookmark } from '../commands/history';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Panel from '../ui/Panel.svelte';
  import NoteList from './NoteList.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';

  const workspace = useWorkspace();
  const { notes } = $derived(workspace.source);

  let chosen = $state<string>();
  const tags = $derived(distinct(notes.flatMap((note) => note.tags)).sort());
  const tag = $derived(tags.find((each) => each === chosen));
  const options = $derived(tags.map((each) => [each, `#${each}`] as const));

  const toggle = (clicked: string | undefined): unknown => (chosen = clicked === tag ? undefined : clicked);
</script>

<Panel title="Notes">
  {#snippet actions()}
    <CommandButton command={toggleBookmark} />
    <CommandButton command={addNote} />
  {/snippet}
  <div class="tags" data-scope="notes" tabindex="-1">
    <Switcher label="Tags" {options} value={tag} onchange={toggle} />
  </div>
  {#if notes.length === 0}
    <Empty
      icon={NotebookPen}
      title="No notes yet"
      text="Note, tag or bookmark a file, or a line, node, frame or face in it. Search finds them too."
    />
  {:else}
    <div class="panel-list">
      <NoteList notes={notes.filter((note) => tag === undefined || note.tags.includes(tag))} />
    </div>
  {/if}
</Panel>

<style>
  .tags {
    padding: 0 8px 4px;
    outline: none;
  }
</style>
