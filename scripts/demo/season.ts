// A made-up season of Rivals of Aether, in which one player goes from beginner to a winning record.
import { COUNTDOWN } from '../../core/games/rivals/replay/time';

import { itemAtWrapped, range } from '../../core/lists';
import type { DemoFiles } from './files';
import { dash, inputsFrom, madeUpReplay, randomFrom, type Step } from './replays';

/** `skill` runs from 0 to 1. With it come fewer pauses, more short hops and tilts, and lower, steadier wavedashes. */
function inputsOf(skill: number, seed: number, frames: number): string {
  const next = randomFrom(seed);
  const bySkill = (beginner: number, expert: number): number =>
    Math.round(beginner + skill * (expert - beginner));
  const chance = (percent: number): boolean => next(100) < percent;
  /** Values near the middle are likelier. */
  const around = (middle: number, reach: number): number =>
    middle - reach + next(reach + 1) + next(reach + 1);

  function wavedash(side: number): Step[] {
    const down = around(bySkill(56, 26), bySkill(28, 9));
    const gap = chance(bySkill(25, 85)) ? 2 : 1 + next(5);
    return [[gap, undefined, 'jump'], [5, side ? 180 + down : 360 - down, 'dodge'], [8]];
  }
  function aerial(side: number): Step[] {
    const held = chance(bySkill(15, 80)) ? 2 + next(3) : 5 + next(4) + next(4);
    const angle = [undefined, side, side, 90, 270][next(5)];
    return [[held, undefined, 'jump'], [6, angle], [5, angle, 'attack'], [7], [3, 270, 'hardDown'], [12]];
  }
  function nextMove(side: number): Step[] {
    const angle = [undefined, side, side, 90, 270][next(5)];
    if (chance(bySkill(6, 30))) return wavedash(side);
    if (chance(35)) return aerial(side);
    if (chance(bySkill(15, 45)))
      return [
        [3, angle],
        [4, angle, 'attack'],
      ];
    if (chance(bySkill(10, 40))) return [...dash(side, 9), ...dash(180 - side, 8), ...dash(side, 10)];
    if (chance(bySkill(50, 25))) return [[8 + next(14), angle ?? side, 'strong']];
    return chance(60) ? [[7, angle, 'special']] : [[6, chance(bySkill(80, 20)) ? side : undefined, 'dodge']];
  }
  return inputsFrom(frames + COUNTDOWN, () => [...nextMove(180 * next(2)), [6 + next(bySkill(60, 14))]]);
}

const OPPONENTS = [
  { name: 'Plumb', character: 8, colours: 5, skill: 0.5 },
  { name: 'Trowel', character: 7, colours: 5, skill: 0.65 },
  { name: 'Hod', character: 3, colours: 2, skill: 0.35 },
  { name: 'Plumb', character: 8, colours: 5, skill: 0.55 },
  { name: 'Mortar', character: 5, colours: 4, skill: 0.8 },
];
const CLAIREN = { character: 12, colours: 7 };
const ZETTERBURN = { character: 2, colours: 5 };
const STAGES = [5, 2, 8, 20, 3, 1, 7];

/** Two sets a month from September 2023, as the player's wins and losses. A dash is a game that ran out of time. */
const SETS = ['LL', 'LL', 'LWL', 'LL', 'LWL', 'WL-L', 'WLW', 'LWL', 'WW', 'WLL', 'WW', 'WLWW'];

/** The slot of each stock that is lost. The player is in slot 1. */
const KOS: Readonly<Record<string, readonly number[]>> = {
  W: [2, 1, 2, 1, 2],
  L: [1, 2, 1, 1],
  '-': [1, 2, 2, 1],
};

export function seasonFiles(): DemoFiles {
  const files = SETS.flatMap((results, set) => {
    const opponent = itemAtWrapped(OPPONENTS, set);
    const player = {
      name: set === 0 ? 'gable99' : 'Gable',
      ...(set % 4 === 1 ? ZETTERBURN : CLAIREN),
    };
    return range(0, results.length - 1).map((game) => {
      const seed = 7919 * (10 * set + game + 1);
      const frames = 4200 + randomFrom(seed)(2400);
      const iso = new Date(
        Date.UTC(2023, 8 + (set >> 1), 7 + 14 * (set % 2), 19, 10 + 3 * game, set),
      ).toISOString();
      const bytes = madeUpReplay({
        ended: iso.replace(/(....)-(..)-(..)T(..):(..):(..).*/, '$4$5$6$3$2$1'),
        title: `League night ${set + 1}, game ${game + 1}`,
        stage: itemAtWrapped(STAGES, 3 * set + game),
        frames,
        entrants: [
          { ...player, inputs: inputsOf(set / (SETS.length - 1), seed, frames) },
          { ...opponent, inputs: inputsOf(opponent.skill, seed + 104_729, frames) },
        ],
        kos: KOS[results.charAt(game)],
      });
      return [`${iso.slice(0, 10)} game ${game + 1}.roa`, bytes] as const;
    });
  });
  return Object.fromEntries(files);
}
