<script lang="ts">
  import type { Summary } from '../../../../core/games/rivals/library/library';
  import { withTerm } from '../../../../core/games/rivals/library/query';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import type { LibraryView } from './library.svelte';

  const MAX_CHOICES = 60;
  const FILTERS: readonly (readonly [key: string, title: string, valuesOf: (replay: Summary) => string[]])[] =
    [
      ['player', 'Player', ({ players }) => players.flatMap(({ human, name }) => (human ? name : []))],
      ['character', 'Character', ({ players }) => players.map(({ character }) => character)],
      ['stage', 'Stage', ({ stage }) => [stage]],
      ['version', 'Version', ({ version }) => [version]],
      ['type', 'Type', ({ type }) => [type]],
    ];
  const EXAMPLES = [
    ['input:jump,dodge within:5', 'Jump, then dodge within 5 frames'],
    ['input:down+special', 'Down and special together'],
    ['starred:yes', 'Starred'],
    ['players:4', 'Four players'],
    ['date:>=2020-01', 'Since a date'],
  ] as const;

  const { library }: { library: LibraryView } = $props();

  /** The commonest, in order of the alphabet. */
  const choices = $derived(
    FILTERS.map(([, , valuesOf]) =>
      [...Map.groupBy(library.replays.flatMap(valuesOf).filter(Boolean), (value) => value)]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MAX_CHOICES)
        .map(([value]) => value)
        .sort(),
    ),
  );

  /** A list only adds to the query, and is then ready for another choice. */
  function add(list: HTMLSelectElement, queryWith: (value: string) => string): void {
    library.text = queryWith(list.value);
    list.value = '';
  }
</script>

<div class="filters">
  <input
    type="text"
    aria-label="Query"
    spellcheck="false"
    placeholder="character:kragg stage:port version:1.2 player:… input:jump,dodge"
    bind:value={library.text}
    {@attach (field: HTMLInputElement) => field.focus()}
  />
  <div class="fields wrap">
    {#each FILTERS as [key, title], index (key)}
      <select
        aria-label={title}
        onchange={({ currentTarget }) => add(currentTarget, (value) => withTerm(library.text, key, value))}
      >
        <option value="">{title}</option>
        {#each choices[index] ?? [] as value (value)}<option>{value}</option>{/each}
      </select>
    {/each}
    <select
      aria-label="More filters"
      onchange={({ currentTarget }) => add(currentTarget, (value) => `${library.text} ${value}`.trim())}
    >
      <option value="">More</option>
      {#each EXAMPLES as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
    <button
      type="button"
      class="button small quiet"
      disabled={library.text === ''}
      onclick={() => (library.text = '')}
    >
      Clear
    </button>
    <span></span>
    <Switcher
      label="List"
      options={[
        ['games', 'Games'],
        ['sets', 'Sets'],
      ]}
      value={library.grouping}
      onchange={(grouping: LibraryView['grouping']) => (library.grouping = grouping)}
    />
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

  span {
    flex: 1;
  }
</style>
