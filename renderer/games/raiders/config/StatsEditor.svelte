<script lang="ts">
  import { Table2 } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { placeIn, readConfig } from '../../../../core/games/raiders/config';
  import { editText } from '../../../../core/games/raiders/config-edits';
  import {
    inOrderOf,
    propertyOf,
    setCell,
    type StatsCell,
    statsTable,
    unitsOf,
  } from '../../../../core/games/raiders/config-language/stats';
  import { checkConfigSyntax } from '../../../../core/games/raiders/config-language/syntax';
  import { distinct } from '../../../../core/lists';
  import { isError, type Place } from '../../../../core/problem';
  import { plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import type { EditorProps } from '../../../editors/editor';
  import { LiveFile, watchFiles } from '../../../editors/live-file.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { showInText as showCellInText, STATS } from './commands';
  import StatsGrid from './StatsGrid.svelte';
  import { choicesOf } from './stats-choices.svelte';

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const tab = untrack(() => props.tab);
  const { path } = tab;
  const file = new LiveFile(app, path, (bytes) => ({ bytes, config: readConfig(path, bytes) }));
  const choices = choicesOf(tab);

  let grid = $state<{ focus(): void }>();
  let field = $state<HTMLInputElement>();
  let cell = $state.raw<StatsCell>();

  const config = $derived(file.value?.config);
  const units = $derived(config ? unitsOf(config) : []);
  const groups = $derived(distinct(units.map((unit) => unit.group)));
  const group = $derived(groups.find((each) => each === choices.group));
  const isLoaded = $derived(config !== undefined);
  /** The table as it was when the filter was last changed. */
  const first = $derived(statsTable(isLoaded ? untrack(() => units) : [], choices.filter, group));
  const table = $derived(inOrderOf(first, statsTable(units, choices.filter, group)));
  const problems = $derived(file.value ? checkConfigSyntax(file.value.config, file.value.bytes) : []);
  const firstError = $derived(problems.find(isError));
  /** Fixes are carried out in the text. */
  const listed = $derived(problems.map((problem) => ({ ...problem, fix: undefined })));

  const titleOf = ({ unit, figure, level }: StatsCell): string =>
    `${figure.key} of ${unit.name}${figure.levels > 1 ? ` at level ${level}` : ''}`;

  function set(changed: StatsCell, text: string): void {
    if (!file.value) return;
    const { bytes, config: current } = file.value;
    const edited = editText(bytes, () => setCell(current, changed, text));
    if (edited === bytes) return;
    workspace.tabs.pin(tab);
    file.write(edited, undefined, `${text === '' ? 'Clear' : 'Set'} ${titleOf(changed)}`);
  }

  function placeOfCell(): Place {
    if (!config || !cell) return {};
    const { line, column } = placeIn(config, propertyOf(cell)?.valueAt ?? cell.unit.at);
    return { line, column };
  }

  const showInText = (place = placeOfCell()): void => workspace.openFile(path, { editor: 'config', place });

  const showGroup = (chosen?: string): unknown => (choices.group = chosen);
  const sessions = new Map([
    STATS.offer({
      get groups() {
        return groups;
      },
      showGroup,
      showInText,
    }),
  ]);

  watchFiles(
    app,
    () => [file],
    untrack(() => props.onfail),
  );

  // A problem or a note has a line, which only the text can show.
  $effect(() => {
    const { place } = tab;
    if (place?.line !== undefined) untrack(() => showInText(place));
  });

  $effect(() =>
    workspace.registerEditor(tab, {
      status: () => `${plural(table.units.length, 'unit')}, ${plural(table.figures.length, 'figure')}`,
      inspector,
      sessions,
      focus: () => grid?.focus(),
      find: () => field?.select(),
      here: () => ({ place: placeOfCell() }),
      goToDefinition: () => showInText(),
      problems: () => listed,
    }),
  );
</script>

{#snippet inspector()}
  {#if cell}
    <Facts
      title="Figure"
      facts={[
        { label: 'Unit', value: cell.unit.name },
        { label: 'Key', value: cell.figure.key },
      ]}
    >
      <p class="selectable written">
        {#each (propertyOf(cell)?.value ?? 'Not set').split(/(?<=:)/) as part, index (index)}{part}<wbr
          />{/each}
      </p>
      {#if cell.figure.help}<p class="muted">{cell.figure.help}</p>{/if}
      <CommandButton command={showCellInText} look="small" />
    </Facts>
  {/if}
{/snippet}

<Toolbar label="Tools">
  <input
    bind:this={field}
    bind:value={choices.filter}
    type="text"
    aria-label="Filter units and figures"
    placeholder="Filter, as in: digger drill"
    spellcheck="false"
    onkeydown={(event) => {
      if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      grid?.focus();
    }}
  />
  <Switcher
    label="Units"
    options={[[undefined, 'All'] as const, ...groups.map((each) => [each, each] as const)]}
    value={group}
    onchange={showGroup}
  />
</Toolbar>
{#if firstError}
  <Notice
    severity="warning"
    text="Line {firstError.line} has an error, so the game may miss some figures. The table shows what it reads."
    action="Show"
    onaction={() => showInText(firstError)}
  />
{/if}
{#if table.units.length > 0 && table.figures.length > 0}
  <StatsGrid
    bind:this={grid}
    {table}
    memory={tab.memory}
    onset={set}
    onmove={(moved?: StatsCell) => (cell = moved)}
  />
{:else if units.length > 0}
  <Empty
    icon={Table2}
    title="Nothing matches"
    text="Type part of the name of a unit, of a figure, or of both."
  />
{:else if config}
  <Empty
    icon={Table2}
    title="This config has no Stats"
    text="Add a Stats block in the text, with a block for each unit."
  />
{/if}

<style>
  input[type='text'] {
    width: 180px;
    height: 24px;
    margin-right: 6px;
  }

  .written {
    font: 12px var(--font-mono);
    overflow-wrap: anywhere;
  }
</style>
