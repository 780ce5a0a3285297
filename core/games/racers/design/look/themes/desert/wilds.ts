import { addRock, FOOT, type Shades, TIMBER } from '../pieces';
import { sculpted, type Sculptor } from '../sculptor';

const CACTUS = { dark: 0x288850, light: 0x68cc60, flower: 0xff70a8 };
export const SANDSTONE = { dark: 0xb85434, middle: 0xe47c44, light: 0xffc890 };

function addArm(shoulder: Sculptor): void {
  shoulder.pipe({ sides: 4 }, [
    [0, 0, 2.2, CACTUS.dark],
    [8.2, 1, 2.6, CACTUS.dark],
    [9, 10, 2.3, CACTUS.light],
    [9, 11.6, 0, CACTUS.light],
  ]);
}

export const cactus = sculpted('Cactus', 12, (base) => {
  base.lathe({ sides: 6 }, [
    [2.9, FOOT.small, CACTUS.dark],
    [3.3, 28, CACTUS.light],
    [1.8, 31, CACTUS.light, CACTUS.flower],
    [0, 32.5, CACTUS.flower],
  ]);
  addArm(base.at(0, 0, 10));
  addArm(base.at(0, 0, 15).turned(170));
});

export const palm = sculpted('Palm tree', 20, (base) => {
  const [dark, light] = [0x28a048, 0x90e450];
  base.pipe({ sides: 4 }, [
    [-3, FOOT.small, 2.9, TIMBER.light],
    [-2.4, 15, 2, 0xe0b070, TIMBER.light],
    [2, 35, 1.5, 0xe0b070],
  ]);
  for (const [index, side] of base.at(2, 0, 34).around(7).entries())
    side
      .tipped(index % 2 ? -20 : 6)
      .sheet(
        [
          [0, 0, 0],
          [9, -4.4, 1],
          [9.5, 0, 4],
        ],
        [dark, dark, light],
      )
      .sheet(
        [
          [0, 0, 0],
          [9.5, 0, 4],
          [9, 4.4, 1],
        ],
        [dark, light, dark],
      )
      .sheet(
        [
          [9.5, 0, 4],
          [9, -4.4, 1],
          [18, 0, -3.5],
          [9, 4.4, 1],
        ],
        [light, dark, light, dark],
      );
});

export const agave = sculpted('Agave', 11, (base) => {
  const addLeaves = (count: number, lean: number, length: number): void => {
    for (const side of base.at(0, 0, FOOT.small).turned(lean).around(count))
      side.tipped(lean).lathe({ sides: 3 }, [
        [2.8, 0, 0x1c7c68],
        [0, length, 0xa8ecb0],
      ]);
  };
  addLeaves(8, 50, 14);
  addLeaves(6, 28, 16);
  addLeaves(3, 9, 18);
});

export const boulders = sculpted('Boulders', 15, (base) => {
  const shades: Shades = [SANDSTONE.dark, 0xf09858];
  addRock(base.at(-2, 0, 0), 9.5, shades);
  addRock(base.at(7, 4, 0).turned(70), 5.5, shades);
});

export const mesa = sculpted('Mesa', 28, (base) => {
  const { dark, middle, light } = SANDSTONE;
  base.scaled(1, 0.75, 1).lathe({ sides: 7, roughness: 0.13 }, [
    [25, FOOT.small - 4, 0xf0a860],
    [16, 8, middle, dark],
    [14.5, 20, middle, light],
    [13.5, 24, light, dark],
    [12.5, 35, middle, light],
    [0, 36, light],
  ]);
});
