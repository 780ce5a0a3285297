// `replay attempts` and `replay overlay`.
import { relative } from 'node:path';
import { nearest } from '../../../core/closest-name';
import { thresholdsOf, attemptsIn } from '../../../core/games/rivals/inputs/attempts';
import { ATTEMPTS, type Counter, COUNTERS } from '../../../core/games/rivals/inputs/counters';
import { type Clip, clipOf, overlayOf } from '../../../core/games/rivals/inputs/overlay';
import {
  firstSources,
  playersToRead,
  sourcesOf,
  totalOf,
  withSources,
} from '../../../core/games/rivals/progress/moments';
import { endOf, humanInSlot, readReplay } from '../../../core/games/rivals/replay/replay';
import { clockAt, type Span } from '../../../core/games/rivals/replay/time';
import { itemAt, range } from '../../../core/lists';
import { refuse } from '../../../core/problem';
import { formatNumber, plural } from '../../../core/units';
import { formatTable, printable, type Report, type Tools } from '../../cli/output';
import { canonical } from '../../disk/stat';
import { readInput } from '../../operations/input';
import { findMoments } from './moments';
import { indexFolder, searchMatches, type SearchOptions } from './search';

/** `short hop`, `short-hops` and `shortHop` are the same. */
function counterCalled(typed: string): Counter {
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_]|-(?!\d)/g, '');
  const spellings = [squeeze(typed), squeeze(typed).replace(/s$/, ''), squeeze(typed).replace(/es$/, '')];
  const counter = COUNTERS.find(({ name }) => spellings.includes(squeeze(name)));
  if (counter) return counter;
  const guess = nearest(
    typed,
    COUNTERS.map(({ name }) => name),
  );
  const known = `Use a button such as jump, a move such as upTilt, or ${ATTEMPTS.map(({ name }) => name).join(', ')}.`;
  const message = `"${typed}" is not a technique, a move or a button.`;
  refuse({ code: 'unknown-kind', file: '', message, remedy: guess ? `Did you mean ${guess}?` : known });
}

export interface AttemptsOptions extends SearchOptions {
  readonly kind: string;
  readonly limit: number;
}

export async function attempts(
  address: string,
  words: readonly string[],
  options: AttemptsOptions,
): Promise<Report> {
  const counter = counterCalled(options.kind);
  const {
    matches,
    footnote,
    problems: searched,
  } = searchMatches(await indexFolder(address, options), words, options);
  const all = sourcesOf(matches.toReversed(), counter);
  const total = totalOf(all);
  const sources = firstSources(all, options.limit);
  const found = findMoments({ players: playersToRead(sources), counter: counter.name }, options.progress);
  const listed = withSources(sources, found.moments)
    .slice(0, options.limit)
    .map(({ replay: { path, date }, player: { slot, name }, ...moment }) => ({
      path,
      date,
      slot,
      player: name,
      ...moment,
    }));

  const folder = canonical(address);
  const rows = listed.map(({ path, date, slot, player, from, detail = '' }) => [
    date.replace('T', ' '),
    `P${slot} ${player}`,
    clockAt(from),
    String(from),
    detail,
    relative(folder, path),
  ]);
  const shown =
    listed.length < total
      ? ` The latest ${formatNumber(listed.length)} are listed; --limit changes that.`
      : '';
  const summary = `${counter.title}: ${formatNumber(total)} in ${plural(matches.length, 'match', 'matches')}.${shown} ${footnote}`;
  const problems = [...searched, ...found.problems];
  const text = [...formatTable(rows, [0, 1, 4, 5]), summary.trim()].join('\n');
  return { json: { kind: counter.name, total, attempts: listed, problems }, text, problems };
}

export interface OverlayOptions extends Tools {
  /** One for both replays, or one for each. */
  readonly slot: readonly number[];
  readonly at: readonly number[];
  readonly frames?: number;
  readonly mirror?: boolean;
}

/** Without a length, the stretch is the attempt that starts on that frame, if there is one. */
function readClipAt(address: string, slot: number, from: number, { reader, frames }: OverlayOptions): Clip {
  const { name, bytes } = readInput(reader, address);
  const replay = readReplay(name, bytes);
  const player = humanInSlot(replay, slot);
  if (from > endOf(replay)) {
    const message = `Frame ${from} is after the last frame, ${endOf(replay)}.`;
    refuse({
      code: 'past-end',
      file: name,
      message,
      remedy: '"replay attempts" lists the frames of attempts.',
    });
  }
  const starting = attemptsIn(player.inputs, thresholdsOf(replay, player)).filter(
    (each) => each.from === from,
  );
  const to = frames === undefined ? Math.max(from, ...starting.map((each) => each.to)) : from + frames - 1;
  return clipOf(`${player.facts.name}, frame ${from} of ${address}`, player.inputs, { from, to });
}

export function overlay(addresses: readonly [string, string], options: OverlayOptions): Report {
  const pick = (values: readonly number[], index: number): number => values[index] ?? itemAt(values, 0);
  const clips = addresses.map((address, index) =>
    readClipAt(address, pick(options.slot, index), pick(options.at, index), options),
  );
  const { from, to, lanes, angles } = overlayOf(clips, options.mirror);
  const isHeld = (holds: readonly Span[], frame: number): boolean =>
    holds.some((hold) => hold.from <= frame && frame <= hold.to);
  const marksOf = ([a = [], b = []]: readonly (readonly Span[])[]): string =>
    range(from, to)
      .map((frame) => '.AB#'.charAt(Number(isHeld(a, frame)) + 2 * Number(isHeld(b, frame))))
      .join('');
  const rows = [
    ['', `${' '.repeat(-from)}0`],
    ...lanes.map(({ button, holds }) => [button.title, marksOf(holds)]),
  ];
  const legend = [
    ...clips.map(({ title }, index) => printable(`${'AB'.charAt(index)}  ${title}`)),
    '#  both',
  ];
  const json = {
    from,
    to,
    lanes: lanes.map(({ button, holds }) => ({ button: button.name, holds })),
    angles,
  };
  return { json, text: [...formatTable(rows, [0, 1]), '', ...legend].join('\n') };
}
