// Patterns that look like techniques. A replay does not say what the character was doing, so each is only an
// attempt. See section 13 of docs/formats/rivals-replay.md.
import { itemAt, lastOf, range } from '../../../lists';
import { plural } from '../../../units';
import {
  ACTION_BUTTONS,
  BUTTON,
  type ButtonName,
  IDLE,
  isTilted,
  SIDEWAYS,
  STRONG_STICK,
  wrapAngle,
} from '../replay/buttons';
import { characterOf } from '../replay/game-data';
import type { Inputs } from '../replay/inputs';
import type { Player, Replay } from '../replay/replay';
import { framesIn, type Span } from '../replay/time';
import { InputTrack } from './track';

/** The timing thresholds, each with its label and its default in frames. */
export const THRESHOLDS = {
  wavedash: ['Jump to dodge', 5],
  shortHop: ['Longest short hop', 4],
  airborne: ['Airborne after a jump', 30],
  dash: ['Initial dash', 14],
  foxtrot: ['Between foxtrots', 20],
  turn: ['Turn to jump', 10],
  fastFall: ['Jump to fast fall', 60],
  hitfall: ['Attack to hitfall', 20],
  reverse: ['Special to reverse', 4],
  charge: ['Shortest charge', 15],
  mash: ['Four presses within', 30],
} as const;

export type Thresholds = Readonly<Record<keyof typeof THRESHOLDS, number>>;

const DEFAULTS = Object.fromEntries(
  Object.entries(THRESHOLDS).map(([key, [, frames]]) => [key, frames]),
) as Thresholds;

export const TECHNIQUES = [
  'Wavedash',
  'Short hop',
  'Borderline hop',
  'Full hop',
  'Dash dance',
  'Foxtrot',
  'Baby dash',
  'Moonwalk',
  'Dash attack',
  'Reverse aerial rush',
  'Fast fall',
  'Hitfall',
  'Platform drop',
  'B-reverse',
  'Charged strong',
  'Parry',
  'Roll',
  'Mashing',
  'Taunt',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

export interface Attempt extends Span {
  readonly technique: Technique;
  readonly detail?: string;
  /** For a hop, the frames for which jump was held. */
  readonly held?: number;
  /** For a wavedash, the stick's degrees below level, whichever way it points. */
  readonly angle?: number;
}

export const ofTechnique = (attempts: readonly Attempt[], wanted: Technique): Attempt[] =>
  attempts.filter(({ technique }) => technique === wanted);

function attempt(technique: Technique, from: number, to = from, detail?: string): Attempt {
  return { technique, from, to, detail };
}

const JUMP_SQUAT_FRAMES = 5;
const PARRY_ACTIVE_FRAMES = { from: 2, to: 9 };

const SIDES = [
  { held: 'left', flick: 'hardLeft', other: 'right' },
  { held: 'right', flick: 'hardRight', other: 'left' },
] as const;

type Side = (typeof SIDES)[number];

/** A pattern adds what it finds to one list, since `flatMap` is too slow for indexing a library. */
type Pattern = (track: InputTrack, thresholds: Thresholds, found: Attempt[]) => void;

/** Splits items into runs in which each item `follows` the previous one, and keeps runs of at least `min`. */
function chains<T>(items: readonly T[], follows: (before: T, after: T) => boolean, min: number): T[][] {
  const all: T[][] = [];
  for (const item of items) {
    const chain = all.at(-1);
    if (chain && follows(lastOf(chain), item)) chain.push(item);
    else all.push([item]);
  }
  return all.filter(({ length }) => length >= min);
}

const chainAttempt = (technique: Technique, chain: readonly Span[], what: string): Attempt =>
  attempt(technique, itemAt(chain, 0).from, lastOf(chain).from, `${chain.length} ${what}`);

/** From −10, which is a little upward, to 90, which is straight down. */
const belowLevel = (angle: number): number => 90 - Math.abs(wrapAngle(angle - 90) - 180);

const dodges: Pattern = (track, { wavedash, airborne }, found) => {
  for (const { from } of track.all('dodge')) {
    const pad = track.inputs.padAt(from);
    const angle = belowLevel(pad.angle);
    const jump = track.last('jump', from - wavedash, from);
    if (jump && isTilted(pad) && angle >= -10) {
      const detail = `gap ${from - jump.from}, ${Math.abs(angle)}° ${angle < 0 ? 'up' : 'down'}`;
      found.push({ technique: 'Wavedash', from: jump.from, to: from, detail, angle });
    } else if (!track.hasJumped(from - airborne, from)) {
      const [first, last] = [from + PARRY_ACTIVE_FRAMES.from, from + PARRY_ACTIVE_FRAMES.to];
      found.push(
        pad.flags & SIDEWAYS
          ? attempt('Roll', from)
          : attempt('Parry', from, last, `active ${first}–${last}`),
      );
    }
  }
};

/** This follows `dodges`, since the jump of a wavedash is no hop. */
const hops: Pattern = (track, { shortHop }, found) => {
  const wavedashes = new Set(ofTechnique(found, 'Wavedash').map(({ from }) => from));
  for (const hold of track.all('jump')) {
    const held = framesIn(hold);
    if (held === Infinity || wavedashes.has(hold.from)) continue;
    const technique = held <= shortHop ? 'Short hop' : held === shortHop + 1 ? 'Borderline hop' : 'Full hop';
    found.push({ technique, from: hold.from, to: hold.from, detail: `held ${held}`, held });
  }
};

const dashChains: Pattern = (track, { dash, foxtrot }, found) => {
  const flicksTo = (side: Side) => track.all(side.flick).map(({ from, to }) => ({ from, to, side }));
  const flicks = flicksTo(SIDES[0]).concat(flicksTo(SIDES[1]));
  flicks.sort((a, b) => a.from - b.from);
  type Flick = (typeof flicks)[number];
  const isDance = (a: Flick, b: Flick): boolean =>
    a.side !== b.side && b.from - a.from <= dash && !track.hasJumped(a.from, b.from);
  const isTrot = (a: Flick, b: Flick): boolean =>
    a.side === b.side && b.from - a.from <= foxtrot && (track.flagsWithin(a.from, b.from) & IDLE) !== 0;
  for (const chain of chains(flicks, isDance, 3)) found.push(chainAttempt('Dash dance', chain, 'flicks'));
  for (const chain of chains(flicks, isTrot, 2)) found.push(chainAttempt('Foxtrot', chain, 'flicks'));
};

const afterDashes =
  ({ held, flick, other }: Side): Pattern =>
  (track, { dash, turn, airborne }, found) => {
    for (const { from } of track.all(flick)) {
      const run = track.holdAt(held, from);
      if (!run) continue;
      if (framesIn(run) === 1) found.push(attempt('Baby dash', from));
      const attack = track.first('attack', from + 1, run.to);
      if (attack && !track.hasJumped(from, attack.from))
        found.push(attempt('Dash attack', from, attack.from));

      const back = track.first(other, from + 1, Math.max(from + dash, run.to + turn));
      if (!back) continue;
      const between = back.from - from <= dash ? track.flagsWithin(from, back.from) : 0;
      if (between & BUTTON.down.bit && !(between & IDLE)) found.push(attempt('Moonwalk', from, back.from));
      const jump = run.to - from >= dash ? track.first('jump', back.from, back.from + turn) : undefined;
      const aerial = jump && track.first('attack', jump.from, jump.from + airborne);
      if (aerial) found.push(attempt('Reverse aerial rush', back.from, aerial.from));
    }
  };

const falls: Pattern = (track, { fastFall, hitfall }, found) => {
  for (const { from } of track.all('hardDown')) {
    const jump = track.last('jump', from - fastFall, from);
    if (!jump) found.push(attempt('Platform drop', from));
    if (!jump || from - jump.from <= JUMP_SQUAT_FRAMES) continue;
    const attack = track.last('attack', Math.max(jump.from, from - hitfall), from);
    found.push(attack ? attempt('Hitfall', attack.from, from) : attempt('Fast fall', from));
  }
};

const reversals: Pattern = (track, { reverse }, found) => {
  for (const { from } of track.all('special'))
    for (const { held, other } of SIDES) {
      const turn = track.first(other, from + 1, from + reverse);
      const lastPress = (name: ButtonName): number => track.last(name, 0, from)?.from ?? -1;
      if (turn && lastPress(held) > lastPress(other)) found.push(attempt('B-reverse', from, turn.from));
    }
};

const charges: Pattern = (track, { charge }, found) => {
  for (const name of ['strong', ...STRONG_STICK] as const)
    for (const hold of track.all(name))
      if (framesIn(hold) >= charge && hold.to < Infinity)
        found.push(attempt('Charged strong', hold.from, hold.to, plural(framesIn(hold), 'frame')));
};

const mashing: Pattern = (track, { mash }, found) => {
  for (const name of ACTION_BUTTONS) {
    const presses = track.all(name);
    const bursts = range(0, presses.length - 4).filter(
      (index) => itemAt(presses, index + 3).from - itemAt(presses, index).from < mash,
    );
    for (const chain of chains(bursts, (a, b) => b - a <= 3, 1))
      found.push(chainAttempt('Mashing', presses.slice(chain[0], lastOf(chain) + 4), `× ${name}`));
  }
};

const taunts: Pattern = (track, _thresholds, found) => {
  for (const { from } of track.all('taunt')) found.push(attempt('Taunt', from));
};

const PATTERNS = [
  dodges,
  hops,
  dashChains,
  ...SIDES.map(afterDashes),
  falls,
  reversals,
  charges,
  mashing,
  taunts,
];

/** A threshold that the user has not set has its default, which for the dash depends on the character. */
export function thresholdsFor(overrides: Partial<Thresholds>, dash = DEFAULTS.dash): Thresholds {
  return { ...DEFAULTS, dash, ...overrides };
}

export function thresholdsOf(
  { match }: Replay,
  { facts }: Player,
  overrides: Partial<Thresholds> = {},
): Thresholds {
  const character = facts.character === null ? undefined : characterOf(facts.characterId, match.versionRaw);
  return thresholdsFor(overrides, character?.dash);
}

/** The attempts are in no particular order. */
export function findAttempts(track: InputTrack, thresholds: Thresholds): Attempt[] {
  const found: Attempt[] = [];
  for (const pattern of PATTERNS) pattern(track, thresholds, found);
  return found;
}

/** The attempts are sorted by first frame. */
export const attemptsIn = (inputs: Inputs, thresholds: Thresholds): Attempt[] =>
  findAttempts(new InputTrack(inputs), thresholds).sort((a, b) => a.from - b.from);
