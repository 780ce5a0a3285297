// Made-up Rivals of Aether replays: nobody played them, and the game would not make these matches of them.
import { writeInputs } from '../../core/games/rivals/inputs/frames';
import {
  bitsOf,
  type ButtonName,
  DIRECTIONS,
  IDLE,
  type Pad,
  STICK,
} from '../../core/games/rivals/replay/buttons';
import { colourCode } from '../../core/games/rivals/replay/colours';
import { COUNTDOWN } from '../../core/games/rivals/replay/time';
import { itemAtWrapped } from '../../core/lists';
import type { DemoFiles } from './files';

/** So many frames, the stick's angle if it is pushed, and the buttons. */
export type Step = readonly [frames: number, angle?: number, ...ButtonName[]];

export const dash = (angle: number, frames: number): Step[] => [
  [3, angle, angle === 0 ? 'hardRight' : 'hardLeft'],
  [frames - 3, angle + 4],
];

const MOVES: readonly ((side: number) => Step[])[] = [
  (side) => [...dash(side, 9), ...dash(180 - side, 8), ...dash(side, 7), ...dash(180 - side, 12)],
  (side) => [
    [2, undefined, 'jump'],
    [1, side ? 206 : 334, 'jump'],
    [5, side ? 209 : 331, 'dodge'],
  ],
  (side) => [
    [3, undefined, 'jump'],
    [6, side],
    [5, side + 8, 'attack'],
    [7, 270],
    [3, 270, 'hardDown'],
  ],
  (side) => [...dash(side, 18), [6, side + 2, 'attack']],
  () => [[7, undefined, 'dodge'], [20]],
  (side) => [[24, side + 10, 'strong']],
  (side) => [
    [9, undefined, 'jump'],
    [8, 45 + side / 2],
    [4, 70 + side / 5],
    [10, 90, 'special'],
    [14, 60 + side / 3],
  ],
  () => [
    [4, undefined, 'attack'],
    [4],
    [4, undefined, 'attack'],
    [4],
    [4, undefined, 'attack'],
    [3],
    [4, undefined, 'attack'],
  ],
  (side) => [
    ...dash(side, 22),
    [5, 180 - side],
    [4, 180 - side, 'jump'],
    [6, side ? 10 : 170],
    [5, side, 'attack'],
  ],
  (side) => [[6, side, side ? 'strongLeft' : 'strongRight']],
];

/** Gives a whole number under its argument. The same seed gives the same numbers. */
export function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

export function madeUpInputs(seed: number, frames: number): string {
  const next = randomFrom(seed);
  return inputsFrom(frames, () => [
    ...itemAtWrapped(MOVES, next(MOVES.length))(180 * next(2)),
    [4 + next(26)],
  ]);
}

/** Plays what `nextSteps` gives, again and again, until the match is nearly over. */
export function inputsFrom(frames: number, nextSteps: () => Step[]): string {
  const rows: Pad[] = [{ flags: 0, angle: 0 }, ...Array<Pad>(COUNTDOWN).fill({ flags: IDLE, angle: 0 })];
  while (rows.length < frames - 120) {
    for (const [count, angle, ...buttons] of nextSteps()) {
      const held = DIRECTIONS.filter(
        (way) => angle !== undefined && Math.cos(((angle - way.angle) * Math.PI) / 180) > 0.3,
      );
      const flags = held.reduce((bits, way) => bits | way.held.bit, bitsOf(...buttons));
      rows.push(
        ...Array<Pad>(count).fill({
          flags: flags & STICK ? flags : flags | IDLE,
          angle: Math.round(angle ?? rows.at(-1)?.angle ?? 0),
        }),
      );
    }
  }
  return writeInputs(rows);
}

const PALETTE = [0xd9552b, 0xf2c14e, 0x2f6690, 0x81c3d7, 0x3a7d44, 0x6b4e9b, 0xf4f1de];

export interface Entrant {
  readonly name: string;
  readonly character: number;
  readonly colours: number;
  readonly inputs?: string;
}

export interface Game {
  /** As the header has it, `HHMMSSDDMMYYYY`. */
  readonly ended: string;
  readonly title: string;
  readonly stage: number;
  readonly frames: number;
  readonly entrants: readonly Entrant[];
  /** The slot of each stock that is lost. With these, the file is of version 2.1.6.3, and else of 1.4.1. */
  readonly kos?: readonly number[];
}

const digits = (value: number, width: number): string => String(value).padStart(width, '0');

export function madeUpReplay({ ended, title, stage, frames, entrants, kos }: Game): Uint8Array {
  const slots = [0, 1, 2, 3].flatMap((index) => {
    const entrant = entrants[index];
    if (!entrant) return '0';
    const { name, character, colours, inputs } = entrant;
    const code = colourCode(
      Array.from({ length: colours }, (_, each) => itemAtWrapped(PALETTE, each + character)),
    ).padEnd(50);
    const who = `${inputs === undefined ? 5 : 'H'}${name.padEnd(38)}`;
    const team = 1 + (index % 2);
    const line = kos
      ? `${who}${digits(character, 3)}000000${team}0004000${code}${'0'.repeat(21)} 0${'0'.repeat(40)}`
      : `${who}${digits(character, 2)}0000${team}0004${code}`;
    return [line, inputs ?? ''];
  });
  const lost = kos?.map(
    (slot, index) =>
      `${entrants[slot - 1]?.character ?? 0},${slot},${Math.round(((index + 1) * (frames + 90)) / kos.length)},`,
  );
  const lines = [
    `0${kos ? '210603' : '010401'}${ended}${title.padEnd(172)}000${digits(frames, 6)}0${kos ? '0'.repeat(10) : ''}`,
    `0${digits(stage, 2)}03082000`.padEnd(kos ? 30 : 17, '0'),
    ...slots,
    ...(lost ? [`${frames + 260},${lost.join('')}`] : []),
  ];
  return new TextEncoder().encode(lines.join('\r\n'));
}

export function replayFiles(): DemoFiles {
  const [mortar, trowel, hod] = [
    { name: 'Mortar', character: 5, colours: 4 },
    { name: 'Trowel', character: 7, colours: 5 },
    { name: 'Hod', character: 3, colours: 2 },
  ];
  const games = [
    {
      ended: '19042014032024',
      title: 'Kiln Cup, game 1',
      stage: 5,
      frames: 6200,
      humans: [mortar, trowel],
      kos: [2, 1, 2, 1, 2],
    },
    {
      ended: '19071014032024',
      title: 'Kiln Cup, game 2',
      stage: 8,
      frames: 5400,
      humans: [mortar, trowel],
      kos: [1, 1, 2, 1],
    },
    {
      ended: '19104514032024',
      title: 'Kiln Cup, game 3',
      stage: 20,
      frames: 7100,
      humans: [mortar, trowel],
      kos: [1, 2, 2, 1, 2],
    },
    {
      ended: '21153002112018',
      title: 'Wavedash practice',
      stage: 2,
      frames: 2400,
      humans: [hod],
      cpus: [{ name: 'Player 2', character: 2, colours: 5 }],
    },
    {
      ended: '21301502112018',
      title: 'Free for all',
      stage: 4,
      frames: 3600,
      humans: [hod, mortar, trowel, { name: 'Plumb', character: 8, colours: 5 }],
    },
  ];
  const files = games.map(({ humans, cpus = [], ...game }, index) => {
    const entrants = [
      ...humans.map((human, slot) => ({
        ...human,
        inputs: madeUpInputs(7919 * (4 * index + slot + 1), game.frames + COUNTDOWN),
      })),
      ...cpus,
    ];
    return [`${game.title.replace(',', '')}.roa`, madeUpReplay({ ...game, entrants })] as const;
  });
  return Object.fromEntries(files);
}
