<script lang="ts">
  import { Bookmark, Pencil, StickyNote } from '@lucide/svelte';
  import { type Note, describeNote, describePlace } from '../../core/history/notes';
  import { nameOf } from '../../core/paths';
  import { useApp } from '../state/app.svelte';
  import { DEFAULT_EDITOR } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { notes, showsFileNames = true }: { notes: readonly Note[]; showsFileNames?: boolean } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  function formatLocation({ path, place }: Note): string {
    const file = workspace.tree.byPath.has(path)
      ? path.split('/').slice(-2).join('/')
      : `${nameOf(path)} (gone)`;
    return [showsFileNames ? file : '', describePlace({ path, place })].filter(Boolean).join(', ');
  }

  function open({ path, place }: Note): void {
    const hasPlace = describePlace({ path, place }) !== '';
    const editor = place.offset === undefined ? DEFAULT_EDITOR : 'hex';
    workspace.openFile(path, hasPlace ? { place: { ...place }, editor } : {});
  }

  const edit = (note: Note): void => app.dialogs.show({ kind: 'note', note });
</script>

<ul>
  {#each notes as note (note.id)}
    {const Icon = $derived(note.isBookmark ? Bookmark : StickyNote)}
    <li class="hstack list-row">
      <button type="button" class="note" title={note.path} onclick={() => open(note)}>
        <Icon size={14} color="var(--accent)" />
        <span>{describeNote(note)} <small class="muted">{formatLocation(note)}</small></span>
      </button>
      <IconButton icon={Pencil} label="Edit the note" onclick={() => edit(note)} />
    </li>
  {/each}
</ul>

<style>
  li {
    padding-right: 4px;
  }

  .note {
    display: grid;
    flex: 1;
    grid-template-columns: 14px 1fr;
    gap: 6px;
    padding: 4px 4px 4px 12px;
    overflow-wrap: anywhere;
  }

  .note :global(svg) {
    margin-top: 2px;
  }

  small {
    display: block;
  }
</style>
