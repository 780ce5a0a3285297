// `replay me` and `replay searches`.
import { namesIn, proposeMe } from '../../../core/games/rivals/library/me';
import type { Profile } from '../../../core/games/rivals/library/profile';
import { parseQuery } from '../../../core/games/rivals/library/query';
import { joinQueryArguments } from '../../../core/games/rivals/library/query-arguments';
import { listOf, plural } from '../../../core/units';
import { formatTable, printable, type Report, type Tools } from '../../cli/output';
import { defaultHome } from '../../disk/data-folder';
import { readProfile, updateProfile } from './profile-file';
import { checkNames, indexFolder } from './search';

const NAMES_SHOWN = 10;

function describeMe({ names: [name, ...others] }: Profile): string {
  if (name === undefined) return 'Nobody is named as you. "replay me NAME" sets that.';
  return printable(
    `You are ${name}${others.length > 0 ? `, and have also been ${listOf(others, 'and')}` : ''}.`,
  );
}

export async function me(
  names: readonly string[],
  options: Tools & { clear?: boolean; in?: string },
): Promise<Report> {
  const library = options.in === undefined ? undefined : await indexFolder(options.in, options);
  const problems = library ? [...library.problems, ...checkNames(names, library)] : [];
  const isChange = names.length > 0 || options.clear;
  const profile = isChange
    ? updateProfile(defaultHome(), { kind: 'names', names })
    : readProfile(defaultHome());
  const common = library && namesIn(library.replays).slice(0, NAMES_SHOWN);
  const proposed = library && proposeMe(library.replays)?.name;
  const lines = [
    ...formatTable((common ?? []).map(({ name, matches }) => [name, plural(matches, 'match', 'matches')])),
    ...(proposed !== undefined && profile.names.length === 0
      ? [printable(`You are probably ${proposed}.`)]
      : []),
    describeMe(profile),
  ];
  return {
    json: { names: profile.names, proposed, commonest: common, problems },
    text: lines.join('\n'),
    problems,
  };
}

export function searches(
  words: readonly string[],
  { save, remove }: { save?: string; remove?: string },
): Report {
  const home = defaultHome();
  if (save !== undefined) {
    const query = joinQueryArguments(words, []);
    // The query is checked as if the user were named, since they may be by the time that it is used.
    parseQuery(query, [], ['me']);
    updateProfile(home, { kind: 'save', name: save, query });
  }
  if (remove !== undefined) updateProfile(home, { kind: 'remove', name: remove });
  const saved = readProfile(home).searches;
  const lines = formatTable(
    saved.map(({ name, query }) => [name, query]),
    [0, 1],
  );
  return { json: { searches: saved }, text: lines.join('\n') || 'No search is saved.' };
}
