<script lang="ts">
  // Lists the matches or the moments behind a figure.
  import { dateText, shownName } from '../../../../../core/games/rivals/library/library';
  import type { Played } from '../../../../../core/games/rivals/library/me';
  import { averageOf, formatValue, WIN_RATE } from '../../../../../core/games/rivals/progress/measures';
  import { clockAt, formatLength } from '../../../../../core/games/rivals/replay/time';
  import { itemAt } from '../../../../../core/lists';
  import { capitalize, formatNumber, plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { useApp } from '../../../../state/app.svelte';
  import RowList from '../../../../ui/lists/RowList.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import Pinned from '../../technique/Pinned.svelte';
  import { closeList, MOMENT_COMMANDS, showMore } from '../commands';
  import { type MatchList, MomentList } from '../details.svelte';
  import type { LibraryView } from '../library.svelte';

  const { library, details }: { library: LibraryView; details: MatchList | MomentList } = $props();
  const app = useApp();
  const hasMe = $derived(library.me.length > 0);

  let selection = $state.raw<readonly number[]>([]);

  function matchCells({ measure }: MatchList, played: Played): string[] {
    const { replay, opponents, result } = played;
    const last =
      measure && measure !== WIN_RATE
        ? formatValue(measure, averageOf(measure, [played]).mean)
        : formatLength(replay.lengthFrames);
    const outcome = result === 'unknown' ? '?' : capitalize(result);
    return [
      replay.date.slice(0, 10),
      opponents.map(shownName).join(hasMe ? ' + ' : ' v '),
      ...(hasMe ? [outcome] : []),
      last,
    ];
  }

  function momentCells({ moments }: MomentList, row: number): string[] {
    const { replay, player, from, detail } = itemAt(moments, row);
    return [dateText(replay), clockAt(from), [hasMe ? [] : player.name, detail ?? []].flat().join(', ')];
  }
</script>

<section class="vstack" aria-label="Behind the figure">
  <header class="hstack">
    <h3 class="spacer">{details.title}</h3>
    <CommandButton command={closeList} />
  </header>
  {#if details instanceof MomentList}
    {const { moments, total, problems } = $derived(details)}
    <p class="muted">
      {details.hasMore ? `The latest ${formatNumber(moments.length)} of ` : ''}{plural(total, 'moment')}. To
      overlay two, Ctrl+click both, or pin one and select another.
    </p>
    {#if problems.length > 0}
      <Notice
        severity="warning"
        text="{plural(problems.length, 'replay')} could not be read."
        action="Show"
        onaction={() => app.dialogs.ask({ title: 'Left out of the list', problems })}
      />
    {/if}
    <div class="actions">
      <div class="fields wrap">
        {#each MOMENT_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
        {#if details.hasMore}<CommandButton command={showMore} look="small" />{/if}
      </div>
      <Pinned />
    </div>
    <div class="rows">
      <RowList
        label="Moments"
        columns={['Match', 'Time', 'Details']}
        widths="118px 48px 1fr"
        isText
        count={moments.length}
        cellsOf={(row: number) => momentCells(details, row)}
        selection={details.selection}
        onselect={(rows: number[]) => (details.selection = rows)}
        onopen={(row: number) => details.open(row)}
      />
    </div>
  {:else}
    {const { matches, measure } = $derived(details)}
    <p class="muted">{plural(matches.length, 'match', 'matches')}. Double-click one to open it.</p>
    <div class="rows">
      <RowList
        label="Matches"
        columns={[
          'Date',
          ...(hasMe ? ['Against', 'Result'] : ['Players']),
          measure && measure !== WIN_RATE ? 'Value' : 'Length',
        ]}
        widths={hasMe ? '82px 1fr 38px 42px' : '82px 1fr 42px'}
        isText
        count={matches.length}
        cellsOf={(row: number) => matchCells(details, itemAt(matches, row))}
        {selection}
        onselect={(rows: number[]) => (selection = rows)}
        onopen={(row: number) => library.open(itemAt(matches, row).replay)}
      />
    </div>
  {/if}
</section>

<style>
  section {
    height: 100%;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  header {
    padding: 6px 6px 0 12px;
  }

  h3 {
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  p {
    padding: 0 12px 8px;
  }

  .actions {
    display: grid;
    gap: 6px;
    padding: 0 12px 8px;
  }

  .rows {
    flex: 1;
    min-height: 0;
  }
</style>
