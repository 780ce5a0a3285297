import { relative } from 'node:path';
import {
  byDate,
  charactersOf,
  matchupOf,
  setsOf,
  type Summary,
} from '../../../core/games/rivals/library/library';
import { parseQueryArguments } from '../../../core/games/rivals/library/query-arguments';
import type { Hit } from '../../../core/games/rivals/library/sequence';
import { asWarning } from '../../../core/problem';
import { plural } from '../../../core/units';
import { printable, type Report, type Tools } from '../../cli/output';
import { defaultHome } from '../../disk/data-folder';
import { canonical } from '../../disk/stat';
import { UserData } from '../../workbench/user-data';
import { skipNote, zipReplays } from './copies';
import { indexFileOf } from './index-file';
import { findInputs, readReplayIndex } from './replay-index';

const HITS_SHOWN = 5;

const pathsOf = (replays: readonly Summary[]): string[] => replays.map(({ path }) => path);

function formatRow(replay: Summary, folder: string, hits: readonly Hit[] = []): string {
  const frames = hits.slice(0, HITS_SHOWN).map(({ slot, frame }) => `P${slot} ${frame}`);
  if (hits.length > HITS_SHOWN) frames.push(`and ${hits.length - HITS_SHOWN} more`);
  const cells = [
    replay.date.replace('T', ' '),
    replay.version.padEnd(7),
    replay.stage.padEnd(18),
    `${matchupOf(replay)} (${charactersOf(replay)})`,
    relative(folder, replay.path),
    frames.join(', '),
  ];
  return printable(cells.join('  ').trimEnd());
}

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
  const hits = sequence && new Map(findInputs(pathsOf(matching), sequence, options.progress));
  const replays = matching.filter(({ path }) => hits?.has(path) ?? true);

  const zipped =
    options.zip === undefined
      ? undefined
      : zipReplays(pathsOf(replays), options.zip, { ...options, inputs: pathsOf(library.replays) });
  const lines = [
    ...replays.map((replay) => formatRow(replay, folder, hits?.get(replay.path))),
    `${replays.length} of ${plural(library.replays.length, 'replay')}.${skipNote(library.problems)}`,
    ...(zipped ? [zipped.summary] : []),
  ];
  const problems = [
    ...warnings,
    ...library.problems,
    ...replays.flatMap(({ damage }) => (damage ? asWarning(damage) : [])),
    ...(zipped?.notes ?? []),
  ];
  const found = replays.map((replay) => ({
    ...replay,
    set: setOf.get(replay),
    hits: hits?.get(replay.path),
  }));
  return { json: { replays: found, problems }, text: lines.join('\n'), problems };
}
