<script lang="ts">
  import { findSearch } from '../../../../core/games/rivals/library/profile';
  import { useApp } from '../../../state/app.svelte';
  import type { LibraryView } from './library.svelte';

  const { library }: { library: LibraryView } = $props();
  const app = useApp();
  const { searches } = $derived(library.profile);
  const current = $derived(searches.find(({ query }) => query === library.text.trim()));

  function save(): void {
    const query = library.text;
    app.dialogs.prompt({
      title: 'Save this search',
      label: 'Name',
      action: 'Save',
      initial: query.trim(),
      async submit(name) {
        const old = findSearch(library.profile, name);
        await library.changeProfile({ kind: 'save', name, query });
        if (old) offerUndo(`Replaced the search "${old.name}".`, old.name, old.query);
      },
    });
  }

  function offerUndo(text: string, name: string, query: string): void {
    const run = () =>
      app.attempt('The search was not saved', () => library.changeProfile({ kind: 'save', name, query }));
    app.toasts.show({ text, action: { label: 'Undo', run } });
  }

  function remove(name: string, query: string): Promise<void> {
    return app.attempt('The search was not removed', async () => {
      await library.changeProfile({ kind: 'remove', name });
      offerUndo(`Removed the search "${name}".`, name, query);
    });
  }
</script>

{#if searches.length > 0}
  <select
    aria-label="Saved searches"
    value={current?.name ?? ''}
    onchange={({ currentTarget }) =>
      (library.text = findSearch(library.profile, currentTarget.value)?.query ?? '')}
  >
    <option value="">Saved searches</option>
    {#each searches as { name, query }, index (index)}<option value={name} title={query}>
        {name}
      </option>{/each}
  </select>
{/if}
{#if current}
  <button type="button" class="button small" onclick={() => remove(current.name, current.query)}>
    Remove search
  </button>
{:else}
  <button
    type="button"
    class="button small"
    disabled={library.text.trim() === '' || library.query.problem !== undefined}
    onclick={save}
  >
    Save search…
  </button>
{/if}

<style>
  select {
    width: 150px;
  }
</style>
