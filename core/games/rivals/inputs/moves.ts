// The moves that a player asked for. A replay does not say which way the character faced, or whether it could act.
import { BUTTON, bitsOf, type ButtonName, type Pad, wrapAngle } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Span } from '../replay/time';
import { type Attempt, FIRST_ANALYSED_FRAME, type Thresholds } from './attempts';
import { holdsOf, startingIn } from './holds';

export const MOVE_KINDS = ['tilt', 'aerial', 'strong', 'special'] as const;
export const MOVE_DIRECTIONS = ['neutral', 'side', 'up', 'down'] as const;

export type MoveKind = (typeof MOVE_KINDS)[number];
export type MoveDirection = (typeof MOVE_DIRECTIONS)[number];

export interface Move {
  readonly kind: MoveKind;
  readonly direction: MoveDirection;
  readonly frame: number;
}

const STRONG_STICK_DIRECTIONS = [
  ['strongLeft', 'side'],
  ['strongRight', 'side'],
  ['strongUp', 'up'],
  ['strongDown', 'down'],
] as const;

const SIDEWAYS = bitsOf('left', 'right');

/** Between two directions the nearer counts, and an exact diagonal counts as up or down. */
function directionOf({ flags, angle }: Pad): MoveDirection {
  const vertical = flags & BUTTON.up.bit ? 'up' : flags & BUTTON.down.bit ? 'down' : undefined;
  if (!(flags & SIDEWAYS)) return vertical ?? 'neutral';
  return vertical && Math.abs((wrapAngle(angle) % 180) - 90) <= 45 ? vertical : 'side';
}

/** Every press of attack, strong, special or the strong stick is one move, unless it is among the dash attacks. */
export function movesIn(inputs: Inputs, attempts: readonly Attempt[], { airborne }: Thresholds): Move[] {
  const presses = (name: ButtonName, from = FIRST_ANALYSED_FRAME, to = Infinity): Span[] =>
    startingIn(holdsOf(inputs, BUTTON[name]), from, to);
  const move = (kind: MoveKind, frame: number, direction = directionOf(inputs.padAt(frame))): Move => ({
    kind,
    direction,
    frame,
  });
  const ofTechnique = (name: Attempt['technique']) => attempts.filter(({ technique }) => technique === name);
  const dashAttacks = new Set(ofTechnique('Dash attack').map(({ to }) => to));
  const wavedashJumps = new Set(ofTechnique('Wavedash').map(({ from }) => from));

  function isAirborne(frame: number): boolean {
    const jump = presses('jump', frame - airborne, frame).at(-1);
    return jump !== undefined && !wavedashJumps.has(jump.from);
  }

  return [
    ...presses('attack')
      .filter(({ from }) => !dashAttacks.has(from))
      .map(({ from }) => move(isAirborne(from) ? 'aerial' : 'tilt', from)),
    ...presses('strong').map(({ from }) => move('strong', from)),
    ...STRONG_STICK_DIRECTIONS.flatMap(([name, direction]) =>
      presses(name).map(({ from }) => move('strong', from, direction)),
    ),
    ...presses('special').map(({ from }) => move('special', from)),
  ];
}
