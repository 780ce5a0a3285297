import { summaryOf } from '../../core/games/rivals/library/library';
import { readInputs } from '../../core/games/rivals/replay/inputs';
import { readReplay } from '../../core/games/rivals/replay/replay';
import { madeUpReplay } from '../../scripts/demo/replays';

/** A human for each line of inputs. */
export const replayBytes = (lines: (string | undefined)[], more = {}) =>
  madeUpReplay({
    ended: '12000001022020',
    title: 'Test',
    stage: 5,
    frames: 600,
    entrants: lines.map((inputs, index) => ({ name: `Name ${index + 1}`, character: 5, colours: 4, inputs })),
    ...more,
  });

export const replayOf = (lines: (string | undefined)[], more = {}) =>
  readReplay('a.roa', replayBytes(lines, more));

export const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

/** The invariants of real files that a line breaks. It is written from the format's page, independently of the editor. */
export function brokenInvariants(line: string): string[] {
  const problems = line.startsWith('1Z') ? [] : ['it does not start with 1Z'];
  const ranges = { L: [107, 253], R: [287, 433], U: [24, 156], D: [204, 336] };
  const held = new Set<string>();
  let [previous, angle] = [0, 0];
  for (const [, frame, text] of line.matchAll(/(\d+)((?:y...|\D)+)/g)) {
    const expect = (holds: boolean, what: string) => holds || problems.push(`${frame}: ${what}`);
    const tokens = text.match(/y...|\D/g);
    const order = tokens.map((token) => 'ZYLRUDFGXWEIPOJABSCMTN'.indexOf(token[0].toUpperCase()));
    expect(Number(frame) > previous, 'frames do not rise');
    expect(
      order.every((place, index) => place > (order[index - 1] ?? -1)),
      'tokens are out of order',
    );
    for (const token of tokens.filter((each) => !'EIPOM'.includes(each))) {
      const letter = token.toUpperCase();
      if (token[0] === 'y') angle = Number(token.slice(1));
      else
        expect(
          token === letter ? !held.has(letter) && Boolean(held.add(letter)) : held.delete(letter),
          `${token} repeats`,
        );
    }
    const directions = Object.keys(ranges).filter((direction) => held.has(direction));
    expect(held.has('Z') === (directions.length === 0), 'Z is wrong');
    for (const direction of directions)
      expect(
        [angle, angle + 360].some((each) => each >= ranges[direction][0] && each <= ranges[direction][1]),
        `${direction} at ${angle}`,
      );
    for (const [tap, direction] of ['EL', 'IR', 'PU', 'OD', 'MU'])
      expect(!tokens.includes(tap) || held.has(direction), `${tap} alone`);
    expect(!tokens.includes('P') || tokens.includes('M'), 'P without M');
    previous = Number(frame);
  }
  return readInputs(line).problems.length > 0 ? [...problems, 'the reader reports problems'] : problems;
}

/** The slots that lose stocks when the player in that slot wins a match of two. */
const KOS = { 1: [2, 2, 2], 2: [1, 1, 1] };
const CHARACTERS = { Zetterburn: 2, Kragg: 5, Absa: 8, Clairen: 12, Shovel: 15 };

/** A match such as `['Ann/Clairen', 'Bo/Absa']`. A player called CPU is one. `date` is `YYYY-MM-DD HH:MM`. */
export function matchBytes(
  players: string[],
  { date = '2024-01-01 12:00', winner = 0, inputs = [], ...more } = {},
) {
  const entrants = players.map((player, slot) => {
    const [name, character = 'Kragg'] = player.split('/');
    const line = name === 'CPU' ? undefined : (inputs[slot] ?? '1Z200J203j');
    return { name, character: CHARACTERS[character], colours: 4, inputs: line };
  });
  const ended = date.replace(
    /(....)-(..)-(..) (..):(..)/,
    (_, y, m, d, hour, minute) => `${hour}${minute}00${d}${m}${y}`,
  );
  return replayBytes([], { ended, entrants, kos: KOS[winner], ...more });
}

export const matchOf = (path: string, players: string[], options = {}) =>
  summaryOf(readReplay(path, matchBytes(players, options)));
