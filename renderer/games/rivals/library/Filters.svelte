<script lang="ts">
  import { withTerm } from '../../../../core/games/rivals/library/query';
  import { valuesIn } from '../../../../core/games/rivals/library/query-completion';
  import type { Key } from '../../../../core/games/rivals/library/query-terms';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { clearSearch } from './commands';
  import QueryField from './QueryField.svelte';
  import SavedSearches from './SavedSearches.svelte';
  import type { LibrarySession } from './session.svelte';

  const MAX_CHOICES = 60;
  const FILTERS: readonly (readonly [key: Key, title: string])[] = [
    ['player', 'Player'],
    ['character', 'Character'],
    ['stage', 'Stage'],
    ['version', 'Version'],
    ['type', 'Type'],
  ];
  const EXAMPLES = [
    ['me:yes', 'My matches'],
    ['result:win', 'My wins'],
    ['result:loss', 'My losses'],
    ['length:>3m', 'Over three minutes'],
    ['input:jump,dodge within:5', 'Jump, then dodge within 5 frames'],
    ['input:down+special', 'Down and special together'],
    ['starred:yes', 'Starred'],
    ['players:4', 'Four players'],
    ['date:>=2020-01', 'Since a date'],
  ] as const;

  const { library }: { library: LibrarySession } = $props();

  /** The most common values, in alphabetical order. */
  const commonValues = (key: Key): string[] =>
    (valuesIn(library.replays)[key] ?? []).slice(0, MAX_CHOICES).sort();

  /** A drop-down list adds a term to the query, and then resets so that it can be used again. */
  function add(list: HTMLSelectElement, queryWith: (value: string) => string): void {
    library.text = queryWith(list.value);
    list.value = '';
  }
</script>

<div class="filters">
  <QueryField {library} />
  <div class="fields wrap">
    {#each FILTERS as [key, title] (key)}
      <select
        aria-label={title}
        onchange={({ currentTarget }) => add(currentTarget, (value) => withTerm(library.text, key, value))}
      >
        <option value="">{title}</option>
        {#each commonValues(key) as value (value)}<option>
            {value}
          </option>{/each}
      </select>
    {/each}
    <select
      aria-label="More filters"
      onchange={({ currentTarget }) => add(currentTarget, (value) => `${library.text} ${value}`.trim())}
    >
      <option value="">More</option>
      {#each EXAMPLES as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
    <CommandButton command={clearSearch} look="quiet small" />
    <span class="spacer"></span>
    <SavedSearches {library} />
  </div>
</div>

<style>
  .filters {
    display: grid;
    gap: 8px;
    padding: 0 12px 8px;
    border-bottom: 1px solid var(--border);
  }

  select {
    width: 92px;
  }
</style>
