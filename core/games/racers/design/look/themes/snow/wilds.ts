import { range } from '../../../../../../lists';
import { addRock, addTrunk, FOOT, type Shades, WHITE } from '../pieces';
import { sculpted, type Sculptor } from '../sculptor';

const NEEDLES = { dark: 0x0f5040, light: 0x28986c };

export const fir = sculpted('Snowy fir', 15, (base) => {
  addTrunk(base, 2.8, 9);
  for (const tier of range(0, 2))
    base
      .at(0, 0, 6 + 10.5 * tier)
      .turned(36 * tier)
      .scaled(1 - 0.23 * tier, 1 - 0.23 * tier, 1 - 0.06 * tier)
      .lathe({ sides: 5, isFaceted: true, roughness: 0.08 }, [
        [0, 1, NEEDLES.dark],
        [13.5, 0, NEEDLES.dark, 0x1c7c58],
        [10, 4.6, NEEDLES.light, 0xe4f0ff],
        [0, 18, WHITE],
      ]);
});

export const spruce = sculpted('Frosted spruce', 11, (base) => {
  addTrunk(base, 2.2, 10);
  for (const tier of range(0, 4))
    base
      .at(0, 0, 7 + 8 * tier)
      .turned(30 * tier)
      .lathe({ sides: 6, roughness: 0.08 }, [
        [0, 2, NEEDLES.dark],
        [10 - 1.5 * tier, 0, NEEDLES.dark, 0x98e8c8],
        [0, 13, 0x005838],
      ]);
});

export const crag = sculpted('Snowy rocks', 15, (base) => {
  const shades: Shades = [0x58648c, 0x98a4c4];
  addRock(base.at(-2, 0, 0), 9.5, shades, WHITE);
  addRock(base.at(7, -4, 0).turned(140), 5.5, shades, WHITE);
});

function addCrystal(foot: Sculptor, length: number, [dark, light]: Shades): void {
  foot.lathe({ sides: 5 }, [
    [0.09 * length, 0, dark],
    [0.14 * length, 0.76 * length, light],
    [0, length, WHITE],
  ]);
}

export const crystals = sculpted('Ice crystals', 13, (base) => {
  const foot = base.at(0, 0, FOOT.small - 1);
  addCrystal(foot.tipped(4), 31, [0x2c8cf0, 0x98f0ff]);
  for (const [index, side] of foot.around(3).entries())
    addCrystal(
      side.at(2, 0, 0).tipped(24 + 6 * index),
      22 - 3 * index,
      index % 2 ? [0x7060e8, 0xd0c0ff] : [0x20a8e8, 0xb0f8ff],
    );
});
