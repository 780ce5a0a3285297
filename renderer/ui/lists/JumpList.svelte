<script lang="ts">
  import Facts from '../Facts.svelte';
  import { keepInView } from './keep-in-view';

  interface Item {
    readonly label: string;
    readonly detail?: string;
    readonly isNested?: boolean;
    readonly isCurrent?: boolean;
    run(): unknown;
    /** Called when Delete is pressed on the item. */
    readonly remove?: () => unknown;
  }

  interface Props {
    title: string;
    items: readonly Item[];
    /** For a list that is the main part of its panel. It scrolls to its current item. */
    isTall?: boolean;
  }

  const { title, items, isTall = false }: Props = $props();
  const shown = $derived(isTall ? items.findLastIndex(({ isCurrent }) => isCurrent) : -1);
</script>

{#if items.length > 0}
  <Facts {title}>
    <ul class={{ tall: isTall }}>
      {#each items as item, index (index)}
        <li>
          <button
            type="button"
            class={['list-row', { nested: item.isNested }]}
            aria-current={item.isCurrent}
            aria-keyshortcuts={item.remove && 'Delete'}
            onclick={() => item.run()}
            onkeydown={({ key }) => key === 'Delete' && item.remove?.()}
            {@attach index === shown && keepInView}
          >
            <span class="truncate label">{item.label}</span>
            {#if item.detail}
              <small class="muted truncate">{item.detail}</small>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  </Facts>
{/if}

<style>
  ul {
    max-height: 176px;
    margin: 0 -6px;
    overflow-y: auto;
  }

  .tall {
    max-height: 45vh;
  }

  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    padding: 0 6px;
    border-radius: 4px;
    line-height: 22px;
  }

  .label {
    flex-shrink: 0;
    max-width: 85%;
  }

  .nested {
    padding-left: 20px;
  }

  button[aria-current='true'] {
    font-weight: 600;
  }
</style>
