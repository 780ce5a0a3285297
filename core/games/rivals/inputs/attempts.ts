// Patterns that look like techniques. A replay does not say what the character was doing, so each is only an
// attempt. See section 13 of docs/formats/rivals-replay.md.
import { itemAt, lastOf } from '../../../lists';
import { plural } from '../../../units';
import {
  ACTION_BUTTONS,
  bitsOf,
  BUTTON,
  type ButtonName,
  IDLE,
  isTilted,
  wrapAngle,
  STRONG_STICK,
} from '../replay/buttons';
import { characterOf } from '../replay/game-data';
import type { Inputs } from '../replay/inputs';
import type { Player, Replay } from '../replay/replay';
import { framesIn, type Span } from '../replay/time';
import { startingIn, holdsOf, overlapping } from './holds';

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

function attempt(technique: Technique, from: number, to = from, detail?: string): Attempt {
  return { technique, from, to, detail };
}

/** Earlier frames are in the countdown, when nobody can move. */
export const FIRST_ANALYSED_FRAME = 120;
const JUMP_SQUAT_FRAMES = 5;
const PARRY_ACTIVE_FRAMES = { from: 2, to: 9 };

const SIDES = [
  { held: 'left', flick: 'hardLeft', other: 'right' },
  { held: 'right', flick: 'hardRight', other: 'left' },
] as const;

/** The queries that the patterns make on one player's inputs. */
class InputTrack {
  constructor(
    readonly inputs: Inputs,
    readonly thresholds: Thresholds,
  ) {}

  all(name: ButtonName): readonly Span[] {
    return this.within(name, FIRST_ANALYSED_FRAME, Infinity);
  }

  within(name: ButtonName, from: number, to: number): Span[] {
    return startingIn(holdsOf(this.inputs, BUTTON[name]), from, to);
  }

  holdAt(name: ButtonName, frame: number): Span | undefined {
    return overlapping(holdsOf(this.inputs, BUTTON[name]), { from: frame, to: frame })[0];
  }

  hasJumped(from: number, to: number): boolean {
    return this.within('jump', from, to).length > 0;
  }

  /** The union of the flags on all frames from `from` to `to`. */
  flagsWithin(from: number, to: number): number {
    let flags = this.inputs.padAt(from).flags;
    for (let group = this.inputs.groupAt(to); this.inputs.frameOf(group) > from; group--)
      flags |= this.inputs.flagsOf(group);
    return flags;
  }
}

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

function dodges(track: InputTrack): Attempt[] {
  return track.all('dodge').flatMap(({ from }) => {
    const pad = track.inputs.padAt(from);
    const angle = belowLevel(pad.angle);
    const jump = track.within('jump', from - track.thresholds.wavedash, from).at(-1);
    if (jump && isTilted(pad) && angle >= -10) {
      const detail = `gap ${from - jump.from}, ${Math.abs(angle)}° ${angle < 0 ? 'up' : 'down'}`;
      return { ...attempt('Wavedash', jump.from, from, detail), angle };
    }
    if (track.hasJumped(from - track.thresholds.airborne, from)) return [];
    if (pad.flags & bitsOf('left', 'right')) return attempt('Roll', from);
    return attempt(
      'Parry',
      from,
      from + PARRY_ACTIVE_FRAMES.to,
      `active ${from + PARRY_ACTIVE_FRAMES.from}–${from + PARRY_ACTIVE_FRAMES.to}`,
    );
  });
}

function hops(track: InputTrack): Attempt[] {
  const { shortHop } = track.thresholds;
  return track.all('jump').flatMap((hold) => {
    const frames = framesIn(hold);
    if (frames === Infinity) return [];
    const technique =
      frames <= shortHop ? 'Short hop' : frames === shortHop + 1 ? 'Borderline hop' : 'Full hop';
    return { ...attempt(technique, hold.from, hold.from, `held ${frames}`), held: frames };
  });
}

function dashChains(track: InputTrack): Attempt[] {
  const { dash, foxtrot } = track.thresholds;
  const flicks = SIDES.flatMap((side) => track.all(side.flick).map((span) => ({ ...span, side })));
  flicks.sort((a, b) => a.from - b.from);
  type Flick = (typeof flicks)[number];
  const isDance = (a: Flick, b: Flick): boolean =>
    a.side !== b.side && b.from - a.from <= dash && !track.hasJumped(a.from, b.from);
  const isTrot = (a: Flick, b: Flick): boolean =>
    a.side === b.side && b.from - a.from <= foxtrot && (track.flagsWithin(a.from, b.from) & IDLE) !== 0;
  return [
    ...chains(flicks, isDance, 3).map((chain) => chainAttempt('Dash dance', chain, 'flicks')),
    ...chains(flicks, isTrot, 2).map((chain) => chainAttempt('Foxtrot', chain, 'flicks')),
  ];
}

function afterDash(track: InputTrack, { held, other }: (typeof SIDES)[number], from: number): Attempt[] {
  const { dash, turn, airborne } = track.thresholds;
  const run = track.holdAt(held, from);
  if (!run) return [];
  const found = framesIn(run) === 1 ? [attempt('Baby dash', from)] : [];
  const [attack] = track.within('attack', from + 1, run.to);
  if (attack && !track.hasJumped(from, attack.from)) found.push(attempt('Dash attack', from, attack.from));

  const [back] = track.within(other, from + 1, Math.max(from + dash, run.to + turn));
  if (!back) return found;
  const between = track.flagsWithin(from, back.from);
  if (back.from - from <= dash && between & BUTTON.down.bit && !(between & IDLE))
    found.push(attempt('Moonwalk', from, back.from));
  const [jump] = run.to - from >= dash ? track.within('jump', back.from, back.from + turn) : [];
  const [aerial] = jump ? track.within('attack', jump.from, jump.from + airborne) : [];
  return aerial ? [...found, attempt('Reverse aerial rush', back.from, aerial.from)] : found;
}

function falls(track: InputTrack): Attempt[] {
  const { fastFall, hitfall } = track.thresholds;
  return track.all('hardDown').flatMap(({ from }) => {
    const jump = track.within('jump', from - fastFall, from).at(-1);
    if (!jump) return attempt('Platform drop', from);
    if (from - jump.from <= JUMP_SQUAT_FRAMES) return [];
    const attack = track.within('attack', Math.max(jump.from, from - hitfall), from).at(-1);
    return attack ? attempt('Hitfall', attack.from, from) : attempt('Fast fall', from);
  });
}

function reversals(track: InputTrack): Attempt[] {
  return track.all('special').flatMap(({ from }) =>
    SIDES.flatMap(({ held, other }) => {
      const [turn] = track.within(other, from + 1, from + track.thresholds.reverse);
      const lastPress = (name: ButtonName): number => track.within(name, 0, from).at(-1)?.from ?? -1;
      return turn && lastPress(held) > lastPress(other) ? attempt('B-reverse', from, turn.from) : [];
    }),
  );
}

function charges(track: InputTrack): Attempt[] {
  return (['strong', ...STRONG_STICK] as const)
    .flatMap((name) => track.all(name))
    .filter((hold) => framesIn(hold) >= track.thresholds.charge && hold.to < Infinity)
    .map((hold) => attempt('Charged strong', hold.from, hold.to, plural(framesIn(hold), 'frame')));
}

function mashing(track: InputTrack): Attempt[] {
  return ACTION_BUTTONS.flatMap((name) => {
    const presses = track.all(name);
    const bursts = [...presses.keys()].filter(
      (index) => (presses[index + 3]?.from ?? Infinity) - itemAt(presses, index).from < track.thresholds.mash,
    );
    return chains(bursts, (a, b) => b - a <= 3, 1).map((chain) =>
      chainAttempt('Mashing', presses.slice(chain[0], lastOf(chain) + 4), `× ${name}`),
    );
  });
}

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

/** The attempts are sorted by first frame. */
export function attemptsIn(inputs: Inputs, thresholds: Thresholds): Attempt[] {
  const track = new InputTrack(inputs, thresholds);
  const allDodges = dodges(track);
  const wavedashes = new Set(
    allDodges.flatMap(({ technique, from }) => (technique === 'Wavedash' ? from : [])),
  );
  return [
    ...allDodges,
    ...hops(track).filter(({ from }) => !wavedashes.has(from)),
    ...dashChains(track),
    ...SIDES.flatMap((side) => track.all(side.flick).flatMap(({ from }) => afterDash(track, side, from))),
    ...falls(track),
    ...reversals(track),
    ...charges(track),
    ...mashing(track),
    ...track.all('taunt').map(({ from }) => attempt('Taunt', from)),
  ].sort((a, b) => a.from - b.from);
}
