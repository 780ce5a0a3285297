// A made-up archive with the retail one's counts and size, whose files are of the real kinds.
import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { writeAlp } from '../../core/games/racers/sound/alp';
import { writeSrf } from '../../core/games/racers/strings/srf';
import { readTokens } from '../../core/games/racers/tokens/read';
import { writeLike } from '../../core/games/racers/tokens/write';
import { fromIndices } from '../../core/pictures/picture';
import type { Files } from '../support/folders';
import { tone } from '../support/media';
import { fromHex, tokenFile, tokensOf } from '../support/tokens';

let seed = 1999;
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const below = (limit: number): number => Math.floor(random() * limit);
const times = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join(' ');
const float = (range: number): string => `(float)${(random() - 0.5) * range}`;

/** Lists of one record, packed as retail models and paths are. */
const MODEL = readTokens(
  '',
  fromHex(
    `16 17 09 0303030303 0C0C0C0C 2A 07 0401000000 08 05 14 0100 17 ${'00'.repeat(24)} 06 2D 07 0401000000 08 05 14 0300 0C 000000 06`,
  ),
);
const PATH = readTokens(
  '',
  fromHex(`27 07 0401000000 08 16 17 0A 0D0D 0B0B0B0B0B0B0B 0C 05 14 0100 17 ${'00'.repeat(12)} 06`),
);

/** It has 14 tokens for each vertex. */
export function model(vertices: number): Uint8Array {
  const vertex = () =>
    `${times(3, () => float(2000))} (float)${below(65) / 64} ${float(4)} ${times(3, () => `(byte)${below(256)}`)} (byte)255`;
  const commands = Math.ceil(vertices / 2);
  const text = `k_2A [${vertices}] { ${times(vertices, vertex)} } k_2D [${vertices}] { ${times(3 * vertices, () => `(byte)${below(64)}`)} }
    k_2E [${commands}] { ${times(commands, (index) => `k_31 (byte)0 (ushort)${index} (ushort)${1 + below(Math.min(64, vertices - index))}`)} }`;
  return writeLike(tokensOf(text), MODEL);
}

function path(nodes: number): Uint8Array {
  const node = () =>
    `${times(2, () => `(f16)${below(8000) / 256}`)} ${times(5, () => `(f8)${below(256) / 16}`)} (f8)2.5 (f8)2.5 (byte)${193 + below(8)}`;
  return writeLike(tokensOf(`k_27 [${nodes}] { ${times(nodes, node)} }`), PATH);
}

export function texture(size: number): Uint8Array {
  let index = 0;
  const indices = Uint8Array.from({ length: size * size }, () =>
    random() < 0.4 ? (index = below(64)) : index,
  );
  return writeGameBmp(
    fromIndices(
      size,
      size,
      Array.from({ length: 256 }, () => below(2 ** 24)),
      indices,
    ),
    8,
  );
}

const named = (body: (index: number) => string) => tokenFile(`k_27 [20] { ${times(20, body)} }`);

const KINDS: [extension: string, count: number, make: (index: number) => string | Uint8Array][] = [
  ['GDB', 1200, (index) => model(index % 86 === 0 ? 6000 : 10 + below(100))],
  ['RRB', 208, () => path(500 + below(400))],
  ['TDB', 162, (index) => named((each) => `k_27 "f${(index % 61) + 61 * each}" { k_2A k_2C 0 0 0 }`)],
  [
    'MDB',
    1249,
    (index) => named((each) => `k_27 "m${index}_${each}" { k_2C "f${below(1616)}" k_29 255 255 255 255 }`),
  ],
  ['BMP', 1616, (index) => texture(index % 2 ? 32 : 64)],
  ['PCM', 730, () => writeAlp('A.PCM', tone(11_025, 440, 0.3 + 2 * random()))],
  [
    'SRF',
    216,
    () =>
      writeSrf(
        'A.SRF',
        Array.from({ length: 60 }, () => `WORD ${below(1e6).toString(36).toUpperCase()} OF THE MENU`),
      ),
  ],
  ['SBK', 63, (index) => `\r\n1\r\nf${index}.pcm\r\n`],
];

export function realisticFiles(): Files {
  const entries = KINDS.flatMap(([extension, count, make]) =>
    Array.from({ length: count }, (_, index) => [
      `GAMEDATA/D${index % 61}/F${index}.${extension}`,
      make(index),
    ]),
  );
  return Object.fromEntries(entries);
}
