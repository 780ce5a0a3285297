<script lang="ts">
  import { findSearch } from '../../../../core/games/rivals/library/profile';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { removeSearch, saveSearch } from './commands';
  import type { LibrarySession } from './session.svelte';

  const { library }: { library: LibrarySession } = $props();

  const { searches } = $derived(library.profile);
  const current = $derived(library.savedSearch);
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
<CommandButton command={current ? removeSearch : saveSearch} look="small" />

<style>
  select {
    width: 150px;
  }
</style>
