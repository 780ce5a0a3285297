import { addClump, addTrunk, FOOT, RED, type Shades, WHITE } from '../pieces';
import { sculpted, type Sculptor } from '../sculptor';

const LEAVES: Shades = [0x288c3c, 0x9ce850];

function addBroadTree(base: Sculptor, shades: Shades): void {
  addTrunk(base, 3, 20);
  addClump(base.at(-1, 0, 27), 12.5, shades, 6);
  addClump(base.at(7, 4, 19).turned(40), 8, shades);
  addClump(base.at(-3, -8, 18).turned(100), 7.5, shades);
}

export const tree = sculpted('Oak tree', 16, (base) => {
  addBroadTree(base, LEAVES);
});

export const blossom = sculpted('Cherry tree', 14, (base) => {
  addBroadTree(base.scaled(0.85, 0.85, 1), [0xe8609c, 0xffdcec]);
});

export const poplar = sculpted('Poplar', 9, (base) => {
  addTrunk(base, 2.2, 10);
  base.lathe({ sides: 7, isFaceted: true, roughness: 0.1 }, [
    [0, 6, 0x145c34],
    [6, 10, 0x1c7440],
    [7.8, 20, 0x2c9448],
    [6.2, 33, 0x44b050],
    [3.4, 44, 0x64c858],
    [0, 51, 0x8cdc64],
  ]);
});

export const bush = sculpted('Bush', 12, (base) => {
  addClump(base.at(0, 0, 3.5), 8.2, LEAVES, 6);
  addClump(base.at(6, 2, 1.5).turned(30), 5.5, [0x4c9c28, 0xe4ec50]);
  addClump(base.at(-4, -4.5, 1.5).turned(80), 5.5, [0x1c7440, 0x58c458]);
});

export const toadstool = sculpted('Toadstool', 9, (base) => {
  const cap = base.at(0, 0, 8).tipped(8);
  base.lathe({ sides: 5 }, [
    [3.2, FOOT.small, 0xfff8e4],
    [1.9, 9.5, 0xe8d0a8],
  ]);
  cap.lathe({ sides: 8 }, [
    [0, 1, 0xd8b890],
    [8, 0, 0xfff0d0, RED],
    [5.2, 4.6, 0xff4838],
    [0, 6.2, 0xff6848],
  ]);
  for (const side of cap.around(4))
    for (const spot of [
      side.at(6.3, 0, 2.45).tipped(61),
      side.turned(45).at(3.1, 0, 5.4).tipped(18).scaled(0.7),
    ])
      spot.face(
        [
          [1.6, 0, 0],
          [0.5, 1.5, 0],
          [-1.3, 0.9, 0],
          [-1.3, -0.9, 0],
          [0.5, -1.5, 0],
        ],
        WHITE,
      );
});
