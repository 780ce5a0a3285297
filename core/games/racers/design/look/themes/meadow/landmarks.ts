import { itemAtWrapped, range } from '../../../../../../lists';
import { addClump, addFlag, addRoof, addWindow, BLUE, FOOT, RED, TIMBER, WHITE, YELLOW } from '../pieces';
import { sculpted, type Sculptor } from '../sculptor';

const PLASTER = 0xfff6dc;
const STONE = { dark: 0x9c9ca4, light: 0xe0dcd8 };
const TILES = [0xd0342c, 0xff6844] as const;
const GLASS = 0x58b0f0;

/** It lies flat, and points along +X from the hub. */
function addSail(hub: Sculptor): void {
  hub.box([0, 33], [-0.7, 0.7], [-0.7, 0.7], TIMBER.dark);
  for (const strip of range(0, 4)) {
    const [near, far] = [8 + 5 * strip, 13 + 5 * strip];
    hub.sheet(
      [
        [near, 0.7, 0],
        [far, 0.7, 0],
        [far, 9, 0],
        [near, 9, 0],
      ],
      strip % 2 ? RED : WHITE,
    );
  }
}

export const windmill = sculpted('Windmill', 34, (base) => {
  base.lathe({ sides: 8 }, [
    [16, FOOT.landmark, STONE.dark],
    [16, 14, STONE.light, TIMBER.dark],
    [19, 15, TIMBER.dark, TIMBER.light],
    [19, 17, TIMBER.light],
    [14, 17, TIMBER.light, PLASTER],
    [9.5, 48, WHITE, TIMBER.dark],
    [12, 47, TIMBER.dark, TILES[0]],
    [9, 57, RED],
    [0, 64, TILES[1]],
  ]);
  base.panel(14.8, [-3.5, 3.5], [FOOT.landmark, 11], BLUE);
  for (const side of base.around(4)) addWindow(side.at(11.3, 0, 29).tipped(-7.6), BLUE, GLASS);
  const hub = base.at(15, 0, 51).tipped(82);
  hub.lathe({ sides: 6 }, [
    [1.6, -8, TIMBER.dark],
    [2.6, 1, TIMBER.light, YELLOW],
    [0, 3.5, YELLOW],
  ]);
  for (const arm of hub.turned(35).around(4)) addSail(arm);
});

export const cottage = sculpted('Cottage', 29, (base) => {
  base
    .box([-13.5, 13.5], [-19.5, 19.5], [FOOT.landmark, 3], STONE.dark)
    .box([-13, 13], [-19, 19], [3, 20], PLASTER)
    .box([-7, -2], [8, 13], [24, 40], 0xc86848)
    .box([-7.7, -1.3], [7.3, 13.7], [40, 41.5], STONE.light, 0x383030)
    .box([13, 18], [-5, 5], [FOOT.landmark, 1], STONE.light)
    .panel(13.3, [-4, 4], [1, 14], WHITE)
    .panel(13.6, [-3.1, 3.1], [1, 13], BLUE);
  addRoof(base.at(0, 0, 20), {
    reach: [13, 19],
    height: 14,
    thickness: 1.5,
    slope: TILES,
    edge: WHITE,
    gable: PLASTER,
  });
  for (const side of base.around(2)) {
    for (const y of [-11.5, 11.5]) {
      addWindow(side.at(13.2, y, 11), WHITE, GLASS);
      side.panel(13, [y - 5.2, y + 5.2], [8, 14], 0x2c9448);
    }
    for (const z of [11, 23]) addWindow(side.turned(90).at(19, 0, z), TIMBER.light, GLASS);
  }
  for (const y of [-12, 12]) addClump(base.at(16.5, y, 1), 5, [0x2c9448, y > 0 ? 0xff90c0 : YELLOW]);
});

const SHIRTS = [RED, YELLOW, WHITE, 0x38b848, 0xff8c28, 0xa058d8, 0x48c8f0];
const FACES = [0xffd0a0, 0xc88850, 0xf0b880, 0x8c5c38];

function addSpectator(seat: Sculptor, number: number): void {
  seat
    .lathe({ sides: 3 }, [
      [3, 0, itemAtWrapped(SHIRTS, number)],
      [0, 7, itemAtWrapped(SHIRTS, number)],
    ])
    .at(0.8, 0, 5.4)
    .sheet(
      [
        [0, -1.1, -1.5],
        [0, 1.1, -1.5],
        [0, 1.7, 0.4],
        [0, 0, 1.8],
        [0, -1.7, 0.4],
      ],
      itemAtWrapped(FACES, number),
    );
}

export const grandstand = sculpted('Grandstand', 45, (base) => {
  for (const row of range(0, 2)) {
    const [front, top] = [14 - 9 * row, 8 + 6 * row];
    base.box([front - 9, front], [-40, 40], [FOOT.landmark, top], BLUE, STONE.light);
    for (const seat of range(0, 6))
      addSpectator(base.at(front - 4, 10.5 * (seat - 3) + (row % 2 ? 3 : -2), top), 3 * seat + 5 * row);
  }
  for (const board of range(0, 4))
    base.at(14, 16 * (board - 2), 0).panel(0, [-6.5, 6.5], [2, 6.5], board % 2 ? WHITE : YELLOW);
  base.box([-15, -13], [-40, 40], [FOOT.landmark, 40], PLASTER);
  for (const y of [-38.5, 38.5]) {
    base.box([11, 12.5], [y - 0.75, y + 0.75], [8, 36], WHITE);
    addFlag(base.at(-14, y - Math.sign(y) * 6, 40), 14, YELLOW);
  }
  for (const strip of range(0, 9)) {
    const colour = strip % 2 ? WHITE : RED;
    base
      .at(0, 8.2 * (strip - 4.5), 0)
      .sheet(
        [
          [16, -4.1, 35.5],
          [16, 4.1, 35.5],
          [-16, 4.1, 41],
          [-16, -4.1, 41],
        ],
        colour,
      )
      .sheet(
        [
          [16, -4.1, 35.5],
          [16, 0, 31.5],
          [16, 4.1, 35.5],
        ],
        colour,
      );
  }
});

export const tower = sculpted('Castle tower', 20, (base) => {
  base.lathe({ sides: 8 }, [
    [18, FOOT.landmark, STONE.dark],
    [14, 4, STONE.dark, STONE.light],
    [14, 44, 0xc8c8cc, STONE.dark],
    [18, 49, STONE.dark, STONE.light],
    [18, 54, STONE.light],
    [9, 54, STONE.dark],
    [9, 67, STONE.light, TIMBER.dark],
    [12.5, 66, TIMBER.dark, BLUE],
    [0, 90, 0x68a8ff],
  ]);
  addFlag(base.at(0, 0, 88), 12, RED);
  for (const side of base.around(8)) side.box([14, 16.6], [-3.6, 3.6], [54, 58.5], STONE.light);
  for (const side of base.around(4)) {
    side.panel(8.3, [-1.5, 1.5], [58, 63], 0x303850);
    side.turned(45).panel(13, [-1.2, 1.2], [17, 24], 0x303850).panel(13, [-1.2, 1.2], [33, 40], 0x303850);
    side
      .at(13.4, 0, 0)
      .face(
        [
          [0, 0, 23],
          [0, 3.8, 27],
          [0, 3.8, 43],
          [0, -3.8, 43],
          [0, -3.8, 27],
        ],
        RED,
      )
      .face(
        [
          [0.4, 0, 30],
          [0.4, 2.4, 34],
          [0.4, 0, 38],
          [0.4, -2.4, 34],
        ],
        YELLOW,
      );
  }
  base
    .box([12, 17], [-5.2, 5.2], [FOOT.landmark, 15], STONE.light, BLUE)
    .panel(17, [-3.5, 3.5], [FOOT.landmark, 12], TIMBER.dark);
});
