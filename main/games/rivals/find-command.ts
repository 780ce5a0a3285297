import { relative } from 'node:path';
import {
  actionsPerMinuteOf,
  charactersOf,
  inLineUp,
  matchupOf,
  type Summary,
  winnerOf,
} from '../../../core/games/rivals/library/library';
import { originalsOf } from '../../../core/games/rivals/library/duplicates';
import type { Hit } from '../../../core/games/rivals/library/sequence';
import { setsOf } from '../../../core/games/rivals/library/sets';
import { plural } from '../../../core/units';
import { printable, type Report } from '../../cli/output';
import { canonical } from '../../disk/stat';
import { skipNote, zipReplays } from './copies';
import { indexFolder, pathsOf, search, type SearchOptions } from './search';

const HITS_SHOWN = 5;

function formatRow(replay: Summary, folder: string, hits: readonly Hit[] = []): string {
  const frames = hits.slice(0, HITS_SHOWN).map(({ slot, frame }) => `P${slot} ${frame}`);
  if (hits.length > HITS_SHOWN) frames.push(`and ${hits.length - HITS_SHOWN} more`);
  const rates = inLineUp(replay).flatMap((player) => actionsPerMinuteOf(player)?.toFixed(0) ?? []);
  const winner = winnerOf(replay);
  const cells = [
    replay.date.replace('T', ' '),
    replay.version.padEnd(7),
    replay.stage.padEnd(18),
    `${matchupOf(replay)} (${charactersOf(replay)})`,
    ...(winner === '' ? [] : [`won by ${winner}`]),
    ...(rates.length > 0 ? [`${rates.join(' v ')} actions/min`] : []),
    relative(folder, replay.path),
    frames.join(', '),
  ];
  return printable(cells.join('  ').trimEnd());
}

/** The index's counts are left to `replay stats`. */
const playersOf = ({ players }: Summary) =>
  players.map((player) => ({ ...player, tally: undefined, actionsPerMinute: actionsPerMinuteOf(player) }));

export async function find(
  address: string,
  words: readonly string[],
  options: SearchOptions & { zip?: string },
): Promise<Report> {
  const folder = canonical(address);
  const library = await indexFolder(address, options);
  const { replays, hits, problems: searched } = search(library, words, options);
  const setOf = new Map(
    setsOf(library.replays).flatMap((games, index) => games.map((game) => [game, index + 1] as const)),
  );

  const zipped =
    options.zip === undefined
      ? undefined
      : zipReplays(pathsOf(replays), options.zip, { ...options, inputs: pathsOf(library.replays) });
  const lines = [
    ...replays.map((replay) => formatRow(replay, folder, hits?.get(replay.path))),
    `${replays.length} of ${plural(library.replays.length, 'replay')}.${skipNote(library.problems)}`,
    ...(zipped ? [zipped.summary] : []),
  ];
  const problems = [...searched, ...(zipped?.notes ?? [])];
  const found = replays.map((replay) => ({
    ...replay,
    checksum: undefined,
    players: playersOf(replay),
    winner: winnerOf(replay) || null,
    copyOf: originalsOf(library.replays).get(replay)?.path,
    set: setOf.get(replay),
    hits: hits?.get(replay.path),
  }));
  return { json: { replays: found, problems }, text: lines.join('\n'), problems };
}
