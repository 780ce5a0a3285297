<script lang="ts">
  import { untrack } from 'svelte';
  import { deletionLabel, type NewNote, describePlace, tagsIn } from '../../core/history/notes';
  import { nameOf } from '../../core/paths';
  import { offerUndo } from '../commands/edit';
  import { useApp } from '../state/app.svelte';
  import Modal from '../ui/Modal.svelte';

  const { note, onclose }: { note: NewNote; onclose: () => void } = $props();
  const app = useApp();
  const where = $derived(describePlace(note));

  const typed = $state(
    untrack(() => ({ text: note.text, tags: note.tags.join(' '), isBookmark: note.isBookmark })),
  );

  async function remove(id: number, label: string): Promise<void> {
    await app.client.enqueue('deleteNote', { id });
    await app.waitForEvents();
    offerUndo(app, label);
  }

  function finish(next: NewNote | undefined): void {
    const [{ id }, label] = [note, deletionLabel(note)];
    void app.attempt('The note was not saved', async () => {
      if (next) await app.client.call('saveNote', next);
      else if (id !== undefined) await remove(id, label);
    });
    onclose();
  }

  function save(): void {
    const next = { ...note, text: typed.text.trim(), tags: tagsIn(typed.tags), isBookmark: typed.isBookmark };
    finish(next.text !== '' || next.tags.length > 0 || next.isBookmark ? next : undefined);
  }
</script>

<Modal title="Note on {where && `${where} of `}{nameOf(note.path)}" action="Save" {onclose} onsubmit={save}>
  <label class="field">
    <span class="muted">Note</span>
    <textarea rows="4" maxlength="10000" data-autofocus bind:value={typed.text}></textarea>
  </label>
  <label class="field">
    <span class="muted">Tags</span>
    <input
      type="text"
      placeholder="For example: todo balance"
      maxlength="100"
      spellcheck="false"
      bind:value={typed.tags}
    />
  </label>
  <label class="choice">
    <input type="checkbox" bind:checked={typed.isBookmark} /> Bookmark it
  </label>
  {#snippet buttons()}
    {#if note.id !== undefined}
      <button type="button" class="button quiet" style:margin-right="auto" onclick={() => finish(undefined)}>
        Delete
      </button>
    {/if}
  {/snippet}
</Modal>
