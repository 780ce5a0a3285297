import { relative } from 'node:path';
import { byDate, charactersOf, matchupOf, setsOf } from '../../../core/games/rivals/library/library';
import { parseQueryArguments } from '../../../core/games/rivals/library/query-arguments';
import { asWarning } from '../../../core/problem';
import { plural } from '../../../core/units';
import { printable, type Report, type Tools } from '../../cli/output';
import { defaultHome } from '../../disk/data-folder';
import { canonical } from '../../disk/stat';
import { UserData } from '../../workbench/user-data';
import { skipped, zipReplays } from './copies';
import { indexFileOf } from './index-file';
import { findInputs, readReplayIndex } from './replay-index';

const HITS_SHOWN = 5;

export function find(address: string, words: readonly string[], options: Tools & { zip?: string }): Report {
  const folder = canonical(address);
  const library = readReplayIndex(
    address,
    indexFileOf(new UserData(defaultHome()), folder),
    options.progress,
  );
  const { matches, sequence, warnings } = parseQueryArguments(words, library.replays);
  const setOf = new Map(
    setsOf(library.replays).flatMap((games, index) => games.map((game) => [game, index + 1] as const)),
  );
  const matching = library.replays.filter(matches).sort(byDate);
  const hits =
    sequence &&
    new Map(
      findInputs(
        matching.map(({ path }) => path),
        sequence,
        options.progress,
      ),
    );
  const replays = matching.filter(({ path }) => hits?.has(path) ?? true);

  const lines = replays.map((replay) => {
    const found = hits?.get(replay.path)?.map(({ slot, frame }) => `P${slot} ${frame}`) ?? [];
    const frames =
      found.length > HITS_SHOWN
        ? [...found.slice(0, HITS_SHOWN), `and ${found.length - HITS_SHOWN} more`]
        : found;
    const { date, version, stage, path } = replay;
    const cells = [
      date.replace('T', ' '),
      version.padEnd(7),
      stage.padEnd(18),
      `${matchupOf(replay)} (${charactersOf(replay)})`,
      relative(folder, path),
      frames.join(', '),
    ];
    return printable(cells.join('  ').trimEnd());
  });
  const zipped =
    options.zip === undefined
      ? undefined
      : zipReplays(
          replays.map(({ path }) => path),
          options.zip,
          { ...options, inputs: library.replays.map(({ path }) => path) },
        );
  const problems = [
    ...warnings,
    ...library.problems,
    ...replays.flatMap(({ damage }) => (damage ? asWarning(damage) : [])),
    ...(zipped?.notes ?? []),
  ];
  return {
    json: {
      replays: replays.map((replay) => ({ ...replay, set: setOf.get(replay), hits: hits?.get(replay.path) })),
      problems,
    },
    text: [
      ...lines,
      `${replays.length} of ${plural(library.replays.length, 'replay')}.${skipped(library.problems)}`,
      zipped?.summary ?? [],
    ]
      .flat()
      .join('\n'),
    problems,
  };
}
