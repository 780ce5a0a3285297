<script lang="ts">
  // The query, with completion. Up and Down choose, Tab or Enter accepts, and Escape closes the list.
  import { tick } from 'svelte';
  import { type Completion, completionsOf } from '../../../../core/games/rivals/library/query-completion';
  import { wrap } from '../../../../core/lists';
  import type { LibraryView } from './library.svelte';

  const { library }: { library: LibraryView } = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement>();
  let completions = $state.raw<readonly Completion[]>([]);
  let chosen = $state(0);

  function suggest(): void {
    completions = field
      ? completionsOf(field.value, field.selectionStart ?? 0, library.replays, library.me)
      : [];
    chosen = 0;
  }

  async function accept({ text, cursor }: Completion): Promise<void> {
    library.text = text;
    await tick();
    field?.setSelectionRange(cursor, cursor);
    suggest();
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const completion = completions[chosen];
    if (isComposing || shiftKey) return;
    if (!completion) {
      if (key === 'ArrowDown') suggest();
      return;
    }
    if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) completions = [];
    if (key === 'ArrowDown' || key === 'ArrowUp')
      chosen = wrap(chosen + (key === 'ArrowUp' ? -1 : 1), completions.length);
    else if (key === 'Tab' || key === 'Enter') void accept(completion);
    else if (key === 'Escape') completions = [];
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="query">
  <input
    type="text"
    aria-label="Query"
    aria-autocomplete="list"
    aria-controls={completions.length > 0 ? id : undefined}
    aria-activedescendant={completions.length > 0 ? `${id}-${chosen}` : undefined}
    autocomplete="off"
    spellcheck="false"
    placeholder="Type to filter, for example: me as Clairen against Absa result:loss"
    bind:this={field}
    bind:value={library.text}
    oninput={suggest}
    onkeydown={press}
    onpointerdown={() => (completions = [])}
    onblur={() => (completions = [])}
    {@attach (input: HTMLInputElement) => input.focus()}
  />
  {#if completions.length > 0}
    <ul {id} class="popup menu" role="listbox" aria-label="Completions">
      {#each completions as completion, index (completion.label)}
        <!-- The field keeps the focus, which a click would take. -->
        <li
          id="{id}-{index}"
          class="menu-item"
          role="option"
          aria-selected={index === chosen}
          onpointerdown={(event) => {
            event.preventDefault();
            void accept(completion);
          }}
        >
          <span class="truncate spacer">{completion.label}</span>
          {#if completion.detail}<small class="muted">{completion.detail}</small>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .query {
    position: relative;
  }

  ul {
    position: absolute;
    top: calc(100% + 2px);
    width: 300px;
    padding: 4px;
  }
</style>
