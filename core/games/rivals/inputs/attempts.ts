// Patterns that look like techniques. A replay does not say what the character was doing, so each is only an
// attempt. See section 13 of docs/formats/rivals-replay.md.
import { itemAt, lastOf } from '../../../lists';
import { plural } from '../../../units';
import { bitsOf, BUTTON, type ButtonName, IDLE, isActive, reduced } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import { framesIn, type Span } from '../replay/time';
import { beginning, holdsOf, overlapping } from './holds';

/** In frames, each with its usual value. */
export const WINDOWS = {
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

export type Windows = Readonly<Record<keyof typeof WINDOWS, number>>;

export interface Attempt extends Span {
  readonly technique: string;
  readonly detail?: string;
}

const FIRST_FRAME = 120;
const JUMP_SQUAT = 5;
const PARRY = { from: 2, to: 9 };

const SIDES = [
  { held: 'left', flick: 'hardLeft', other: 'right' },
  { held: 'right', flick: 'hardRight', other: 'left' },
] as const;

/** One player's inputs, as the patterns ask about them. */
class Hands {
  constructor(
    readonly inputs: Inputs,
    readonly windows: Windows,
  ) {}

  all(name: ButtonName): readonly Span[] {
    return this.within(name, FIRST_FRAME, Infinity);
  }

  within(name: ButtonName, from: number, to: number): Span[] {
    return beginning(holdsOf(this.inputs, BUTTON[name]), from, to);
  }

  holdAt(name: ButtonName, frame: number): Span | undefined {
    return overlapping(holdsOf(this.inputs, BUTTON[name]), { from: frame, to: frame })[0];
  }

  hasJumped(from: number, to: number): boolean {
    return this.within('jump', from, to).length > 0;
  }

  /** All that is true on any frame from one to another. */
  flagsWithin(from: number, to: number): number {
    let flags = this.inputs.padAt(from).flags;
    for (let group = this.inputs.groupAt(to); this.inputs.frameOf(group) > from; group--)
      flags |= this.inputs.flagsOf(group);
    return flags;
  }
}

/** The longest chains in which each follows from the one before. */
function chains<T>(items: readonly T[], follows: (before: T, after: T) => boolean, min: number): T[][] {
  const all: T[][] = [];
  for (const item of items) {
    const chain = all.at(-1);
    if (chain && follows(lastOf(chain), item)) chain.push(item);
    else all.push([item]);
  }
  return all.filter(({ length }) => length >= min);
}

const across = (technique: string, chain: readonly Span[], what: string): Attempt => ({
  technique,
  from: itemAt(chain, 0).from,
  to: lastOf(chain).from,
  detail: `${chain.length} ${what}`,
});

function dodges(hands: Hands): Attempt[] {
  return hands.all('dodge').flatMap(({ from }): Attempt[] => {
    const pad = hands.inputs.padAt(from);
    const angle = reduced(pad.angle);
    const jump = hands.within('jump', from - hands.windows.wavedash, from).at(-1);
    if (jump && isActive(pad) && (angle >= 170 || angle <= 10))
      return [
        { technique: 'Wavedash', from: jump.from, to: from, detail: `gap ${from - jump.from}, ${angle}°` },
      ];
    if (hands.hasJumped(from - hands.windows.airborne, from)) return [];
    if (pad.flags & bitsOf('left', 'right')) return [{ technique: 'Roll', from, to: from }];
    return [
      {
        technique: 'Parry',
        from,
        to: from + PARRY.to,
        detail: `active ${from + PARRY.from}–${from + PARRY.to}`,
      },
    ];
  });
}

function hops(hands: Hands): Attempt[] {
  const { shortHop } = hands.windows;
  return hands.all('jump').flatMap((hold) => {
    const frames = framesIn(hold);
    if (frames === Infinity) return [];
    const technique =
      frames <= shortHop ? 'Short hop' : frames === shortHop + 1 ? 'Borderline hop' : 'Full hop';
    return { technique, from: hold.from, to: hold.from, detail: `held ${frames}` };
  });
}

function dashChains(hands: Hands): Attempt[] {
  const { dash, foxtrot } = hands.windows;
  const flicks = SIDES.flatMap((side) => hands.all(side.flick).map((span) => ({ ...span, side }))).sort(
    (a, b) => a.from - b.from,
  );
  const dances = chains(
    flicks,
    (a, b) => a.side !== b.side && b.from - a.from <= dash && !hands.hasJumped(a.from, b.from),
    3,
  );
  const trots = chains(
    flicks,
    (a, b) =>
      a.side === b.side && b.from - a.from <= foxtrot && (hands.flagsWithin(a.from, b.from) & IDLE) !== 0,
    2,
  );
  return [
    ...dances.map((chain) => across('Dash dance', chain, 'flicks')),
    ...trots.map((chain) => across('Foxtrot', chain, 'flicks')),
  ];
}

function afterDash(hands: Hands, { held, other }: (typeof SIDES)[number], from: number): Attempt[] {
  const { dash, turn, airborne } = hands.windows;
  const run = hands.holdAt(held, from);
  if (!run) return [];
  const found: Attempt[] = framesIn(run) === 1 ? [{ technique: 'Baby dash', from, to: from }] : [];
  const [attack] = hands.within('attack', from + 1, run.to);
  if (attack && !hands.hasJumped(from, attack.from))
    found.push({ technique: 'Dash attack', from, to: attack.from });

  const [back] = hands.within(other, from + 1, Math.max(from + dash, run.to + turn));
  if (!back) return found;
  const between = hands.flagsWithin(from, back.from);
  if (back.from - from <= dash && between & BUTTON.down.bit && !(between & IDLE))
    found.push({ technique: 'Moonwalk', from, to: back.from });
  const [jump] = run.to - from >= dash ? hands.within('jump', back.from, back.from + turn) : [];
  const [aerial] = jump ? hands.within('attack', jump.from, jump.from + airborne) : [];
  return aerial ? [...found, { technique: 'Reverse aerial rush', from: back.from, to: aerial.from }] : found;
}

function falls(hands: Hands): Attempt[] {
  const { fastFall, hitfall } = hands.windows;
  return hands.all('hardDown').flatMap(({ from }): Attempt[] => {
    const jump = hands.within('jump', from - fastFall, from).at(-1);
    if (!jump) return [{ technique: 'Platform drop', from, to: from }];
    if (from - jump.from <= JUMP_SQUAT) return [];
    const attack = hands.within('attack', Math.max(jump.from, from - hitfall), from).at(-1);
    return [{ technique: attack ? 'Hitfall' : 'Fast fall', from: attack?.from ?? from, to: from }];
  });
}

function reversals(hands: Hands): Attempt[] {
  return hands.all('special').flatMap(({ from }) =>
    SIDES.flatMap(({ held, other }) => {
      const [turn] = hands.within(other, from + 1, from + hands.windows.reverse);
      const lastOwn = (name: ButtonName): number => hands.within(name, 0, from).at(-1)?.from ?? -1;
      return turn && lastOwn(held) > lastOwn(other) ? { technique: 'B-reverse', from, to: turn.from } : [];
    }),
  );
}

function charges(hands: Hands): Attempt[] {
  return (['strong', 'strongLeft', 'strongRight', 'strongUp', 'strongDown'] as const)
    .flatMap((name) => hands.all(name))
    .filter((hold) => framesIn(hold) >= hands.windows.charge && hold.to < Infinity)
    .map((hold) => ({ technique: 'Charged strong', ...hold, detail: plural(framesIn(hold), 'frame') }));
}

function mashing(hands: Hands): Attempt[] {
  return (['jump', 'attack', 'special', 'dodge', 'strong', 'taunt'] as const).flatMap((name) => {
    const presses = hands.all(name);
    const bursts = [...presses.keys()].filter(
      (index) => (presses[index + 3]?.from ?? Infinity) - itemAt(presses, index).from < hands.windows.mash,
    );
    return chains(bursts, (a, b) => b - a <= 3, 1).map((chain) =>
      across('Mashing', presses.slice(chain[0], lastOf(chain) + 4), `× ${name}`),
    );
  });
}

/** Windows that the user has not set have their usual values, and the dash that of the character. */
export function windowsFor(set: Partial<Windows>, dash: number | undefined): Windows {
  const usual = Object.fromEntries(
    Object.entries(WINDOWS).map(([key, [, frames]]) => [key, frames]),
  ) as Windows;
  return { ...usual, ...(dash !== undefined && { dash }), ...set };
}

/** In order of their first frames. */
export function attemptsIn(inputs: Inputs, windows: Windows): Attempt[] {
  const hands = new Hands(inputs, windows);
  const dodging = dodges(hands);
  const wavedashes = new Set(
    dodging.filter(({ technique }) => technique === 'Wavedash').map(({ from }) => from),
  );
  return [
    ...dodging,
    ...hops(hands).filter(({ from }) => !wavedashes.has(from)),
    ...dashChains(hands),
    ...SIDES.flatMap((side) => hands.all(side.flick).flatMap(({ from }) => afterDash(hands, side, from))),
    ...falls(hands),
    ...reversals(hands),
    ...charges(hands),
    ...mashing(hands),
    ...hands.all('taunt').map(({ from }) => ({ technique: 'Taunt', from, to: from })),
  ].sort((a, b) => a.from - b.from);
}
