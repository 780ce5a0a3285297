<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { NerpFunction } from '../../../core/games/raiders/nerp/functions';
  import Empty from '../../ui/Empty.svelte';
  import Panel from '../../ui/Panel.svelte';

  let query = $state('');
  // The table is large, and start-up can do without it.
  const table = import('../../../core/games/raiders/nerp/functions');
</script>

<Panel title="Script functions">
  <div class="search">
    <input
      type="text"
      aria-label="Search functions"
      placeholder="Search: crystal, message…"
      data-scope="reference"
      spellcheck="false"
      bind:value={query}
    />
  </div>
  {#await table then { searchFunctions, signatureOf }}
    {const found = $derived(searchFunctions(query))}
    {#if found.length === 0}
      <Empty title="No function matches" text="Try one word, such as oxygen." />
    {:else}
      <VList data={found} getKey={(each: NerpFunction) => each.id} tabindex={0}>
        {#snippet children(each: NerpFunction)}
          <article class="selectable">
            <h3 class={{ getter: each.returns }}>{signatureOf(each)}</h3>
            <p>{each.description}</p>
            {#each each.bugs as bug (bug)}
              <p class="muted">Warning: {bug}</p>
            {/each}
          </article>
        {/snippet}
      </VList>
    {/if}
  {/await}
</Panel>

<style>
  .search {
    padding: 0 10px 8px;
  }

  article {
    padding: 8px 12px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }

  h3 {
    color: var(--accent);
    font: 600 12px/1.6 var(--font-mono);
  }

  .getter {
    color: var(--modified);
  }
</style>
