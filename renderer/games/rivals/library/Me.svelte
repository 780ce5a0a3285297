<script lang="ts">
  import { X } from '@lucide/svelte';
  import { nameKey, namesAndTagsIn, proposeMe } from '../../../../core/games/rivals/library/me';
  import { plural } from '../../../../core/units';
  import Facts from '../../../ui/Facts.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { LibraryView } from './library.svelte';

  const MAX_SUGGESTED = 200;

  const { library }: { library: LibraryView } = $props();
  const id = $props.id();
  const { names, replays } = $derived(library);
  const known = $derived(namesAndTagsIn(replays));
  const proposed = $derived(proposeMe(replays, names));

  let typed = $state('');

  const usesOf = (name: string) => known.filter((use) => nameKey(use.name) === nameKey(name));
  const matchesOf = (name: string): string =>
    plural(
      usesOf(name).reduce((sum, { matches }) => sum + matches, 0),
      'match',
      'matches',
    );

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const uses = usesOf(typed);
    // The replays' own spelling is the one to show.
    const name = uses.find((use) => use.name === typed.trim())?.name ?? uses[0]?.name ?? typed;
    await library.setNames([...names, name]);
    typed = '';
  }
</script>

{#if replays.length > 0 || names.length > 0}
  <Facts title="Me">
    {#each names as name, index (index)}
      <div class="choice">
        <span class="truncate spacer">{name}</span>
        <span class="muted">{matchesOf(name)}</span>
        <IconButton
          icon={X}
          isSmall
          label="Remove the name {name}"
          onclick={() => library.setNames(names.filter((other) => other !== name))}
        />
      </div>
    {/each}
    {#if proposed}
      <p class="muted small">
        Say who you are to see your wins and losses. The commonest name is in {matchesOf(proposed.name)}.
      </p>
      <button
        type="button"
        class="button small primary"
        onclick={() => library.setNames([proposed.name, ...names])}
      >
        <span class="truncate">I am {proposed.name}</span>
      </button>
    {/if}
    <form class="fields" onsubmit={add}>
      <label class="field">
        <span class="muted">{names.length > 0 ? 'Another name or tag of mine' : 'My name or tag'}</span>
        <input type="text" list={id} autocomplete="off" spellcheck="false" bind:value={typed} />
      </label>
      <button type="submit" class="button small" aria-label="Add the name" disabled={typed.trim() === ''}>
        Add
      </button>
    </form>
    <datalist {id}>
      {#each known.filter(({ name }) => !names.includes(name)).slice(0, MAX_SUGGESTED) as { name } (name)}
        <option value={name}></option>
      {/each}
    </datalist>
  </Facts>
{/if}
