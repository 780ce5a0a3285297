// A controller's inputs, as bit flags. See section 9 of docs/formats/rivals-replay.md.

/** The inputs, in the order in which the game writes them. It writes the angle after the first. */
const TABLE = [
  ['Z', 'stickIdle', 'Stick at rest'],
  ['L', 'left', 'Left'],
  ['R', 'right', 'Right'],
  ['U', 'up', 'Up'],
  ['D', 'down', 'Down'],
  ['F', 'strongLeft', 'Strong left'],
  ['G', 'strongRight', 'Strong right'],
  ['X', 'strongUp', 'Strong up'],
  ['W', 'strongDown', 'Strong down'],
  ['E', 'hardLeft', 'Flick left'],
  ['I', 'hardRight', 'Flick right'],
  ['P', 'hardUp', 'Flick up'],
  ['O', 'hardDown', 'Flick down'],
  ['J', 'jump', 'Jump'],
  ['A', 'attack', 'Attack'],
  ['B', 'special', 'Special'],
  ['S', 'dodge', 'Dodge'],
  ['C', 'strong', 'Strong'],
  ['M', 'tapJump', 'Tap jump'],
  ['T', 'taunt', 'Taunt'],
  ['N', 'modifier', 'Walk'],
] as const;

export type ButtonName = (typeof TABLE)[number][1];

export interface Button {
  readonly letter: string;
  readonly name: ButtonName;
  readonly title: string;
  readonly bit: number;
  /** A tap is on only for the frames that list it. Any other input is held until its lower-case letter. */
  readonly isTap: boolean;
}

export const FLAGS: readonly Button[] = TABLE.map(([letter, name, title], index) => ({
  letter,
  name,
  title,
  bit: 1 << index,
  isTap: 'EIPOM'.includes(letter),
}));

type ButtonsByName = Readonly<Record<ButtonName, Button>>;
export const BUTTON = Object.fromEntries(FLAGS.map((button) => [button.name, button])) as ButtonsByName;

/** The inputs that a player presses, which is all of them except the idle flag. */
export const BUTTONS = FLAGS.slice(1);
export const ACTION_BUTTONS = ['jump', 'attack', 'special', 'dodge', 'strong', 'taunt'] as const;
export const STRONG_STICK = ['strongLeft', 'strongRight', 'strongUp', 'strongDown'] as const;

export const bitsOf = (...names: ButtonName[]): number =>
  names.reduce((bits, name) => bits | BUTTON[name].bit, 0);

export const IDLE = BUTTON.stickIdle.bit;
export const TAPS = bitsOf('hardLeft', 'hardRight', 'hardUp', 'hardDown', 'tapJump');
export const SIDEWAYS = bitsOf('left', 'right');
export const STICK = bitsOf('left', 'right', 'up', 'down');

export interface Direction {
  readonly held: Button;
  readonly flick: Button;
  readonly opposite: Button;
  readonly angle: number;
  /** The game holds this direction only while the stick is within this many degrees of `angle`. */
  readonly tolerance: number;
}

export const DIRECTIONS: readonly Direction[] = [
  { held: BUTTON.left, flick: BUTTON.hardLeft, opposite: BUTTON.right, angle: 180, tolerance: 73 },
  { held: BUTTON.right, flick: BUTTON.hardRight, opposite: BUTTON.left, angle: 0, tolerance: 73 },
  { held: BUTTON.up, flick: BUTTON.hardUp, opposite: BUTTON.down, angle: 90, tolerance: 66 },
  { held: BUTTON.down, flick: BUTTON.hardDown, opposite: BUTTON.up, angle: 270, tolerance: 66 },
];

export const flickOf = (button: Button | undefined): Button | undefined =>
  DIRECTIONS.find(({ held }) => held === button)?.flick;

/** A controller on one frame. The angle is as stored, and means nothing while the stick is at rest. */
export interface Pad {
  readonly flags: number;
  readonly angle: number;
}

/** Wraps an angle into the range 0 to 359. */
export const wrapAngle = (angle: number): number => ((angle % 360) + 360) % 360;

/** Whether the stick is pushed in any direction. */
export const isTilted = ({ flags }: Pad): boolean => (flags & STICK) !== 0;

export function describePad({ flags, angle }: Pad) {
  const namesIn = (bits: number): ButtonName[] =>
    BUTTONS.filter(({ bit }) => flags & bits & bit).map(({ name }) => name);
  return { held: namesIn(~TAPS), taps: namesIn(TAPS), stickIdle: (flags & IDLE) !== 0, angle };
}
