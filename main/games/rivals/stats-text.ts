// What `replay stats` prints without --json.
import { ATTEMPTS, type Counter, HISTOGRAMS, movesOfKind } from '../../../core/games/rivals/inputs/counters';
import { MOVE_DIRECTIONS, MOVE_KINDS, MOVE_TITLES } from '../../../core/games/rivals/inputs/moves';
import { countOf, type Tally } from '../../../core/games/rivals/inputs/tally';
import { type Group, tallyOfAll, totalsOf } from '../../../core/games/rivals/progress/groups';
import { cachedAverageOf, formatAverage, MEASURES } from '../../../core/games/rivals/progress/measures';
import { cellText, recordColumns } from '../../../core/games/rivals/progress/record-columns';
import { describeTrend, trendOf } from '../../../core/games/rivals/progress/trend';
import { capitalize, formatNumber, plural } from '../../../core/units';
import { formatTable } from '../../cli/output';

export function describeGroups(groups: readonly Group[], hasPlayer: boolean): string {
  const columns = recordColumns(hasPlayer);
  const header = ['', ...columns.map(({ title }) => title)];
  const rows = groups.map((group) => [group.key, ...columns.map((column) => cellText(column, group))]);
  const { unknown } = totalsOf(groups.at(-1)?.matches ?? []);
  const notes = !hasPlayer
    ? ['Every human player counts. For wins and losses, give --player NAME, or me:yes for your saved names.']
    : unknown > 0
      ? [
          `${plural(unknown, 'match has', 'matches have')} no known result: only a 2.x replay that ends in a last KO records one.`,
        ]
      : [];
  return [...formatTable([header, ...rows]), ...notes].join('\n');
}

/** With two players, each cell has both counts. */
function describeCounts(tallies: readonly Tally[]): string[] {
  const counts = (counter: Counter): string =>
    tallies.map((tally) => formatNumber(countOf(tally, counter))).join(' v ');
  const isUsed = (counter: Counter): boolean => tallies.some((tally) => countOf(tally, counter) > 0);
  const moves = MOVE_KINDS.map((kind) => [MOVE_TITLES[kind], ...movesOfKind(kind).map(counts)]);
  const attempts = ATTEMPTS.filter(isUsed).map((counter) => [counter.title, counts(counter)]);
  const histograms = HISTOGRAMS.flatMap(({ title, unit, bins }) => {
    const used = bins.filter(isUsed).map((bin) => `${bin.label}: ${counts(bin)}`);
    return used.length > 0 ? [`${title}, in ${unit}`, `  ${used.join(', ')}`] : [];
  });
  return [
    formatTable([['Moves input', ...MOVE_DIRECTIONS.map(capitalize)], ...moves]),
    attempts.length > 0 ? formatTable([['Attempts', ''], ...attempts]) : [],
    histograms,
  ].flatMap((lines) => (lines.length > 0 ? lines.join('\n') : []));
}

export function describeTechnique(first: Group, second: Group | undefined): string {
  if (first.matches.length === 0) return 'No replay matches. Check the folder, or try fewer terms.';
  const players = second ? [first, second] : [first];
  const rows = MEASURES.flatMap((measure) => {
    const averages = players.map(({ matches }) => cachedAverageOf(measure, matches));
    if (averages.every(({ mean }) => mean === null)) return [];
    const values = averages.map((average) => formatAverage(measure, average));
    return [[measure.title, ...values, describeTrend(measure, trendOf(measure, first.matches))]];
  });
  const header = ['', ...players.map(({ key }) => key), `${first.key}: earlier half → later half`];
  const measures = formatTable([header, ...rows], [0, header.length - 1]).join('\n');
  return [measures, ...describeCounts(players.map(({ matches }) => tallyOfAll(matches)))].join('\n\n');
}
