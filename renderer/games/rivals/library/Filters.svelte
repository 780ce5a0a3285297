<script lang="ts">
  import type { Summary } from '../../../../core/games/rivals/library/library';
  import { withTerm } from '../../../../core/games/rivals/library/query';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import type { LibraryView } from './library.svelte';

  const MAX_CHOICES = 60;
  type Filter = readonly [key: string, title: string, valuesOf: (replay: Summary) => string[]];
  const FILTERS: readonly Filter[] = [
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

  /** The most common values, in alphabetical order. */
  const commonValues = (values: string[]): string[] =>
    [...Map.groupBy(values.filter(Boolean), (value) => value)]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MAX_CHOICES)
      .map(([value]) => value)
      .sort();

  /** A drop-down list adds a term to the query, and then resets so that it can be used again. */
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
    {#each FILTERS as [key, title, valuesOf] (key)}
      <select
        aria-label={title}
        onchange={({ currentTarget }) => add(currentTarget, (value) => withTerm(library.text, key, value))}
      >
        <option value="">{title}</option>
        {#each commonValues(library.replays.flatMap(valuesOf)) as value (value)}<option>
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
    <button
      type="button"
      class="button small quiet"
      disabled={library.text === ''}
      onclick={() => (library.text = '')}
    >
      Clear
    </button>
    <span class="spacer"></span>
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
</style>
