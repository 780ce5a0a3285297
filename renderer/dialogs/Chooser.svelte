<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Choice } from '../state/dialogs.svelte';
  import Key from '../ui/Key.svelte';
  import { keepInView } from '../ui/lists/keep-in-view';
  import { indexAfter } from '../ui/lists/list-keys';
  import Modal from '../ui/Modal.svelte';

  interface Props {
    title: string;
    initial?: string;
    search: (query: string) => readonly Choice[];
    onclose: () => void;
  }

  const { title, initial = '', search, onclose }: Props = $props();

  let query = $state(untrack(() => initial));
  let index = $state(0);
  const choices = $derived(search(query));

  function press(event: KeyboardEvent): void {
    // Home and End move within the typed text.
    const next = /^(Arrow|Page)/.test(event.key) ? indexAfter(event.key, index, choices.length) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    index = next;
  }

  async function choose(choice: Choice | undefined): Promise<void> {
    if (!choice) return;
    onclose();
    await tick();
    choice.run();
  }
</script>

<Modal {title} width={600} isBare {onclose} onsubmit={() => void choose(choices[index])}>
  <input
    type="text"
    role="combobox"
    aria-label={title}
    aria-controls="choices"
    aria-expanded="true"
    aria-activedescendant="choice-{index}"
    placeholder={title}
    spellcheck="false"
    autocomplete="off"
    data-autofocus
    bind:value={query}
    oninput={() => (index = 0)}
    onkeydown={press}
  />
  <div id="choices" role="listbox" aria-label="Matches" tabindex="-1">
    {#each choices as choice, each (choice)}
      <button
        id="choice-{each}"
        type="button"
        class="menu-item list-row"
        role="option"
        tabindex="-1"
        aria-selected={each === index}
        onclick={() => choose(choice)}
        {@attach each === index && keepInView}
      >
        <span class="icon muted"><choice.icon size={15} /></span>
        <span class="truncate">{choice.label}</span>
        <span class="truncate muted grow detail">{choice.detail}</span>
        {#if choice.remark}<span class="muted detail remark">{choice.remark}</span>{/if}
        <Key key={choice.key} />
      </button>
    {:else}
      <p class="muted">Nothing matches. Try fewer letters.</p>
    {/each}
  </div>
</Modal>

<style>
  input {
    flex: none;
    height: 34px;
  }

  #choices {
    max-height: 392px;
    overflow-y: auto;
  }

  button {
    width: 100%;
  }

  .detail {
    font-size: 12px;
  }

  .remark {
    flex: none;
    font-style: italic;
  }

  p {
    padding: 8px;
  }
</style>
