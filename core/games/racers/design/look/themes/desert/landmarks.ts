import { range } from '../../../../../../lists';
import { mixColours } from '../../../../../../pictures/picture';
import { addRock, FOOT, RED, TIMBER, YELLOW } from '../pieces';
import type { Level } from '../rings';
import { sculpted } from '../sculptor';
import { SANDSTONE } from './wilds';

const LIMESTONE = { dark: 0xe0b470, light: 0xfff0c0 };
const TURQUOISE = 0x14b0b4;
const SHADOW = 0x402820;

export const pyramid = sculpted('Pyramid', 80, (base) => {
  const { dark, light } = LIMESTONE;
  const courses = range(0, 7).flatMap((course): Level[] => {
    const [radius, top] = [72 - 7.5 * course, 8 * course];
    return [
      [radius, top, light],
      [radius - 2.5, top, light, dark],
    ];
  });
  base.lathe({ sides: 4 }, [
    [78, FOOT.landmark, dark],
    ...courses,
    [13, 62, light, TURQUOISE],
    [11, 65, TURQUOISE, 0xffb820],
    [0, 78, 0xfff070],
  ]);
  base
    .box([34, 55], [-9, 9], [FOOT.landmark, 17], dark)
    .box([32, 56.5], [-10.5, 10.5], [17, 20], TURQUOISE, light)
    .panel(55, [-4.5, 4.5], [FOOT.landmark, 13], SHADOW);
  for (const y of [-14, 14])
    base.at(60, y, 0).lathe({ sides: 6 }, [
      [3, FOOT.landmark, dark],
      [2.2, 17, light, TURQUOISE],
      [4, 21, TURQUOISE, YELLOW],
      [0, 23, YELLOW],
    ]);
});

export const obelisk = sculpted('Obelisk', 16, (base) => {
  const { dark, light } = LIMESTONE;
  base.lathe({ sides: 4 }, [
    [15, FOOT.landmark, dark],
    [15, 4, light],
    [11, 4, light, SANDSTONE.middle],
    [11, 9, SANDSTONE.middle, TURQUOISE],
    [11, 11, TURQUOISE],
    [8, 11, light, dark],
    [5.5, 61, light, 0xffb820],
    [0, 70, 0xfff070],
  ]);
  // Its signs lean with the shaft.
  for (const side of base.around(4))
    for (const row of range(0, 2))
      side
        .at(6.05, 0, 11)
        .tipped(-2)
        .at(0, 0, 4 + 15 * row)
        .panel(-0.4, [-2.4, 2.4], [0, 1.2], SANDSTONE.dark)
        .face(
          [
            [0, -2.4, 2.6],
            [0, 2.4, 2.6],
            [0, 0, 6.4],
          ],
          RED,
        )
        .face(
          [
            [0, 0, 7.6],
            [0, 2.4, 10.2],
            [0, 0, 12.8],
            [0, -2.4, 10.2],
          ],
          TURQUOISE,
        );
});

/** A road of the usual width passes through it, along X. */
export const arch = sculpted('Rock arch', 78, (base) => {
  const { dark, middle, light } = SANDSTONE;
  base.turned(90).pipe({ sides: 7, isFaceted: true, roughness: 0.14 }, [
    [-56, FOOT.landmark - 4, 19, dark],
    [-55, 12, 14, middle, light],
    [-54, 20, 13, light, dark],
    [-48, 42, 12, middle],
    [-32, 59, 12, light, middle],
    [-8, 66, 8.5, middle],
    [16, 65, 8, middle],
    [38, 56, 11, middle, light],
    [50, 39, 11, middle],
    [54, 20, 13, dark, light],
    [55, 12, 14, light, middle],
    [56, FOOT.landmark - 4, 18, dark],
  ]);
  for (const side of base.around(2)) addRock(side.at(17, 58, -3), 10, [dark, middle]);
});

export const watertower = sculpted('Water tower', 22, (base) => {
  const { dark, light } = TIMBER;
  const staves = mixColours(light, 0xffd8a0, 0.4);
  for (const side of base.around(4)) {
    side.turned(45).pipe({ sides: 4 }, [
      [17, FOOT.landmark, 1.7, light],
      [12, 34, 1.5, dark],
    ]);
    for (const way of [1, -1])
      side.sheet(
        [
          [11, 11 * way, 6],
          [11, 11 * way, 8.2],
          [8.9, -8.9 * way, 30],
          [8.9, -8.9 * way, 27.8],
        ],
        light,
      );
  }
  base.lathe({ sides: 10 }, [
    [0, 33, dark],
    [17, 33, dark, light],
    [17, 35, light],
    [13, 35, dark, light],
    [13, 39, staves, TURQUOISE],
    [13, 41, TURQUOISE, staves],
    [13, 50, staves, TURQUOISE],
    [13, 52, TURQUOISE, staves],
    [13, 57, light, dark],
    [15.5, 56, dark, RED],
    [0, 66, 0xff7850],
  ]);
  base.pipe({ sides: 4 }, [
    [11, 39, 1.5, 0x90a0a8],
    [19, 37, 1.5, 0xc0d0d8],
    [20, 30, 1.5, 0x90a0a8, SHADOW],
    [20, 29.9, 0, SHADOW],
  ]);
});
