import { fromBytes } from '../../../core/binary/byte-source';
import { playedIn } from '../../../core/games/rivals/library/me';
import { figuresCsv, figuresOf, trendsOf } from '../../../core/games/rivals/progress/figures';
import type { Grouping } from '../../../core/games/rivals/progress/groupings';
import { type Group, groupsOf } from '../../../core/games/rivals/progress/groups';
import { extensionOf } from '../../../core/paths';
import { refuse } from '../../../core/problem';
import type { Report } from '../../cli/output';
import { writeOutput } from '../../vault/output-file';
import { checkNames, indexFolder, pathsOf, searchMatches, type SearchOptions } from './search';
import { describeGroups, describeTechnique } from './stats-text';

export interface StatsOptions extends SearchOptions {
  readonly by?: Grouping;
  /** Another player, whose figures are shown beside the first one's. */
  readonly compare?: string;
  readonly output?: string;
}

const WHOLE = 'all';

export async function stats(
  address: string,
  words: readonly string[],
  options: StatsOptions,
): Promise<Report> {
  const { by, compare, output } = options;
  if (output !== undefined && extensionOf(output) !== 'csv') {
    const remedy = 'End the name in .csv, or use --json.';
    refuse({ code: 'unknown-format', file: output, message: 'Figures are written only as CSV.', remedy });
  }
  const library = await indexFolder(address, options);
  if (compare !== undefined) checkNames([compare], library);
  const {
    matches,
    replays,
    me,
    copies,
    unreadable,
    footnote,
    problems: found,
  } = searchMatches(library, words, options);
  const whole: Group = { key: WHOLE, matches };
  const groups = by ? groupsOf(matches, by) : [whole];
  const other = compare === undefined ? undefined : { key: compare, matches: playedIn(replays, [compare]) };

  const inputs = pathsOf(library.replays);
  const notes =
    output === undefined
      ? []
      : writeOutput(output, [fromBytes(figuresCsv(groups, by))], { ...options, inputs });
  const problems = [...found, ...notes];
  const paragraphs = [
    describeGroups(by ? [...groups, { key: '(total)', matches }] : groups, me.length > 0),
    describeTechnique({ key: me[0] ?? 'All players', matches }, other),
    [footnote, output === undefined ? '' : `Wrote ${output}.`].join(' ').trim(),
  ];
  const json = {
    player: me,
    groups: groups.map(figuresOf),
    total: figuresOf(whole),
    trends: trendsOf(matches),
    compared: other && figuresOf(other),
    copies,
    unreadable,
    output,
    problems,
  };
  return { json, text: paragraphs.filter(Boolean).join('\n\n'), problems };
}
