import { toRadians } from '../../../../../../geometry/vector';
import { range } from '../../../../../../lists';
import type { Colour } from '../../../../../../pictures/picture';
import { addFlag, addRoof, addWindow, FOOT, RED, TIMBER, WHITE } from '../pieces';
import type { Joint, Level } from '../rings';
import { sculpted, type Sculptor } from '../sculptor';

/** The builder shades towards grey, so snow is painted blue where it is in the shade. */
const SHADED_SNOW = 0xcce0ff;
const COAL = 0x303040;
const LAMPLIGHT = 0xffdc58;

function addSnowball(centre: Sculptor, radius: number): void {
  centre.scaled(radius).lathe({ sides: 8 }, [
    [0.55, -0.85, SHADED_SNOW],
    [1, -0.3, 0xf0f6ff],
    [1, 0.3, WHITE],
    [0.65, 0.78, WHITE],
    [0, 1, WHITE],
  ]);
}

/** It points along +X. */
function addSpike(root: Sculptor, radius: number, length: number, colour: Colour): void {
  root.tipped(90).lathe({ sides: 4 }, [
    [radius, 0, colour],
    [0, length, colour],
  ]);
}

export const snowman = sculpted('Snowman', 24, (base) => {
  base.lathe({ sides: 8 }, [
    [16, FOOT.landmark, WHITE],
    [8, 1, SHADED_SNOW],
  ]);
  addSnowball(base.at(0, 0, 8), 14);
  addSnowball(base.at(0, 0, 25), 10.5);
  addSnowball(base.at(0, 0, 39), 8);
  base
    .lathe({ sides: 8 }, [
      [7, 31.5, RED],
      [8.6, 33.5, RED],
      [5.5, 35.6, RED],
    ])
    .sheet(
      [
        [12.4, 4, 25],
        [9.6, 7.8, 25],
        [6, 5.8, 33.5],
        [8.2, 2.8, 33.5],
      ],
      RED,
    );
  base
    .at(0, 0, 44.5)
    .tipped(-8)
    .lathe({ sides: 8 }, [
      [0, 0, COAL],
      [9, 0.5, COAL],
      [5, 1.2, COAL, RED],
      [5.1, 3.4, RED, COAL],
      [5.7, 10.5, 0x484860],
      [0, 10.5, 0x484860],
    ]);
  addSpike(base.at(7.2, 0, 38.6), 1.6, 8, 0xff8418);
  for (const [x, y, z] of [
    [7.4, 2.3, 41],
    [7.4, -2.3, 41],
    [9.7, 0, 27],
    [9.7, 0, 23],
    [12.9, 0, 10.5],
  ] as const)
    addSpike(base.at(x, y, z), 1.3, 1.2, COAL);
  for (const side of base.turned(90).around(2)) {
    const arm = side.at(8, 0, 27).tipped(-30);
    addSpike(arm, 1.3, 18, TIMBER.dark);
    addSpike(arm.at(9, 0, 0).tipped(-40), 0.8, 7, TIMBER.dark);
  }
});

export const igloo = sculpted('Igloo', 30, (base) => {
  const courses = range(0, 4).map((course): Level => {
    const angle = toRadians(4 + 17 * course);
    return [22 * Math.cos(angle), 23 * Math.sin(angle), WHITE, 0xa8d4fc];
  });
  base.lathe({ sides: 12, isFaceted: true }, [
    [22, FOOT.landmark, SHADED_SNOW],
    ...courses,
    [0, 23.5, WHITE],
  ]);
  base
    .at(0, 0, 1.5)
    .tipped(90)
    .scaled(1.3, 1, 1)
    .lathe({ sides: 10 }, [
      [8.5, 14, 0xa8d4fc],
      [8.5, 23, WHITE, 0xa8d4fc],
      [8.5, 28, WHITE],
      [5.8, 28, WHITE, 0x5890d8],
      [5.4, 23, 0x284888, 0xff9830],
      [0, 23, LAMPLIGHT],
    ]);
  addFlag(base.at(0, 0, 23), 13, RED);
});

export const cabin = sculpted('Log cabin', 27, (base) => {
  const { dark, light } = TIMBER;
  const logs = range(0, 4).flatMap((log): Level[] => [
    [Math.SQRT2, 4 * log, dark],
    [1.05 * Math.SQRT2, 4 * log + 2.4, 0xd8944c],
  ]);
  // The ridge runs along X, so that the gable is at the front.
  base
    .scaled(17, 14, 1)
    .lathe({ sides: 4 }, [[1.5, FOOT.landmark, 0x8090b4], ...logs, [Math.SQRT2, 20, dark]]);
  addRoof(base.at(0, 0, 20).turned(90), {
    reach: [14, 17.5],
    height: 16,
    thickness: 3,
    slope: [0xe8f2ff, WHITE],
    edge: WHITE,
    gable: light,
  });
  base
    .box([-11, -5], [4, 10], [24, 42], 0x98a4c4)
    .box([-11.7, -4.3], [3.3, 10.7], [42, 44], WHITE)
    .panel(17.8, [-10, -2], [FOOT.small, 14.5], WHITE)
    .panel(18.1, [-9.1, -2.9], [FOOT.small, 13.6], RED);
  addWindow(base.at(17.8, 6.5, 10), RED, LAMPLIGHT);
  for (const end of base.around(2)) {
    addWindow(end.at(17.5, 0, 25), RED, LAMPLIGHT);
    for (const y of [-8, 8]) addWindow(end.turned(90).at(14.7, y, 10), RED, LAMPLIGHT);
  }
});

export const candycane = sculpted('Candy cane', 18, (base) => {
  const shaft = range(0, 8).map((step) => [0, FOOT.landmark + 5.5 * step] as const);
  const crook = range(1, 7).map((step) => {
    const angle = toRadians(30 * step);
    return [7 - 7 * Math.cos(angle), 36 + 7 * Math.sin(angle)] as const;
  });
  const joints = [...shaft, ...crook].map(([x, z], index): Joint =>
    index % 2 ? [x, z, 2.5, RED, WHITE] : [x, z, 2.5, WHITE, RED],
  );
  base.turned(90).pipe({ sides: 6 }, [...joints, [12.4, 31.3, 0, WHITE]]);
});
