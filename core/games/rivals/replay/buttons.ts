// What a controller can do, as bits. See section 9 of docs/formats/rivals-replay.md.

/** In the order in which the game writes them. The angle follows the first. */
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
  /** It is true only on the frames that name it. Any other is held until its small letter. */
  readonly isTap: boolean;
}

export const FLAGS: readonly Button[] = TABLE.map(([letter, name, title], index) => ({
  letter,
  name,
  title,
  bit: 1 << index,
  isTap: 'EIPOM'.includes(letter),
}));

export const BUTTON = Object.fromEntries(FLAGS.map((button) => [button.name, button])) as Readonly<
  Record<ButtonName, Button>
>;

/** Those that a player presses: all but the stick's being at rest. */
export const BUTTONS = FLAGS.slice(1);

export const bitsOf = (...names: ButtonName[]): number =>
  names.reduce((bits, name) => bits | BUTTON[name].bit, 0);

export const IDLE = BUTTON.stickIdle.bit;
export const TAPS = bitsOf('hardLeft', 'hardRight', 'hardUp', 'hardDown', 'tapJump');
export const STICK = bitsOf('left', 'right', 'up', 'down');

export interface Direction {
  readonly held: Button;
  readonly flick: Button;
  readonly opposite: Button;
  readonly angle: number;
  /** The game holds it only within so many degrees of its angle. */
  readonly reach: number;
}

export const DIRECTIONS: readonly Direction[] = [
  { held: BUTTON.left, flick: BUTTON.hardLeft, opposite: BUTTON.right, angle: 180, reach: 73 },
  { held: BUTTON.right, flick: BUTTON.hardRight, opposite: BUTTON.left, angle: 0, reach: 73 },
  { held: BUTTON.up, flick: BUTTON.hardUp, opposite: BUTTON.down, angle: 90, reach: 66 },
  { held: BUTTON.down, flick: BUTTON.hardDown, opposite: BUTTON.up, angle: 270, reach: 66 },
];

/** A controller on one frame. The angle is as stored, and means nothing while the stick is at rest. */
export interface Pad {
  readonly flags: number;
  readonly angle: number;
}

/** From 0 to 359. */
export const reduced = (angle: number): number => ((angle % 360) + 360) % 360;

export const isActive = ({ flags }: Pad): boolean => (flags & STICK) !== 0;

export function describePad({ flags, angle }: Pad): {
  held: ButtonName[];
  taps: ButtonName[];
  stickIdle: boolean;
  angle: number;
} {
  const among = (bits: number): ButtonName[] =>
    BUTTONS.filter(({ bit }) => flags & bits & bit).map(({ name }) => name);
  return { held: among(~TAPS), taps: among(TAPS), stickIdle: (flags & IDLE) !== 0, angle };
}
