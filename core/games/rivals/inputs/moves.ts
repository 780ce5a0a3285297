// The moves that a player asked for. A replay does not say which way the character faced, or whether it could act.
import { BUTTON, type Pad, SIDEWAYS, wrapAngle } from '../replay/buttons';
import { type Attempt, ofTechnique, type Thresholds } from './attempts';
import type { InputTrack } from './track';

export const MOVE_KINDS = ['tilt', 'aerial', 'strong', 'special'] as const;
export const MOVE_DIRECTIONS = ['neutral', 'side', 'up', 'down'] as const;

export type MoveKind = (typeof MOVE_KINDS)[number];
export type MoveDirection = (typeof MOVE_DIRECTIONS)[number];

export const MOVE_TITLES: Readonly<Record<MoveKind, string>> = {
  tilt: 'Jab, tilt',
  aerial: 'Aerial',
  strong: 'Strong',
  special: 'Special',
};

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

/** Between two directions the nearer counts, and an exact diagonal counts as up or down. */
function directionOf({ flags, angle }: Pad): MoveDirection {
  const vertical = flags & BUTTON.up.bit ? 'up' : flags & BUTTON.down.bit ? 'down' : undefined;
  if (!(flags & SIDEWAYS)) return vertical ?? 'neutral';
  return vertical && Math.abs((wrapAngle(angle) % 180) - 90) <= 45 ? vertical : 'side';
}

/** Every press of attack, strong, special or the strong stick is one move, unless it is among the dash attacks. */
export function movesIn(track: InputTrack, attempts: readonly Attempt[], { airborne }: Thresholds): Move[] {
  const dashAttacks = new Set(ofTechnique(attempts, 'Dash attack').map(({ to }) => to));
  const wavedashJumps = new Set(ofTechnique(attempts, 'Wavedash').map(({ from }) => from));
  const moves: Move[] = [];
  function add(kind: MoveKind, frame: number, direction = directionOf(track.inputs.padAt(frame))): void {
    moves.push({ kind, direction, frame });
  }

  for (const { from } of track.all('attack')) {
    const jump = track.last('jump', from - airborne, from);
    if (!dashAttacks.has(from)) add(jump && !wavedashJumps.has(jump.from) ? 'aerial' : 'tilt', from);
  }
  for (const { from } of track.all('strong')) add('strong', from);
  for (const [name, direction] of STRONG_STICK_DIRECTIONS)
    for (const { from } of track.all(name)) add('strong', from, direction);
  for (const { from } of track.all('special')) add('special', from);
  return moves;
}
