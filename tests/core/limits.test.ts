// Each stated limit, just under and just over.
import { expect, test } from 'vitest';
import { contentOf } from '../../core/archive/content';
import { assertNotZipBomb } from '../../core/archive/guards';
import { fromBytes } from '../../core/binary/byte-source';
import { Cursor } from '../../core/binary/cursor';
import { sizeProblems } from '../../core/edits/incoming-files';
import { readNavmeshObj } from '../../core/games/battlefield/files/obj';
import { Records } from '../../core/games/battlefield/files/records';
import { readAlpHeader } from '../../core/games/racers/sound/alp';
import { readTokens } from '../../core/games/racers/tokens/read';
import { parseTokens } from '../../core/games/racers/tokens/text/parse';
import { Machine } from '../../core/games/raiders/nerp/run/machine';
import { parseScenario } from '../../core/games/raiders/nerp/run/scenario';
import { readInputs } from '../../core/games/rivals/replay/inputs';
import { readReplay } from '../../core/games/rivals/replay/replay';
import { LIMITS } from '../../core/limits';
import { assembleMod } from '../../core/mods/unpack';
import { readTga, writeTga } from '../../core/pictures/tga';
import { refuseAll, requireIntact } from '../../core/problem';
import { readIntactArchive } from '../../core/registry/archives';
import { unpackingProblems } from '../../core/registry/formats';
import { jamOf, joined, patched, u32, wadOf } from '../support/archives';
import { formatOf } from '../support/formats';
import { gradient } from '../support/media';
import { replayBytes } from '../support/replays';
import { compiled } from '../support/scripts';
import { u16, zipOfEntries } from '../support/zip-builder';

const open = (bytes: Uint8Array) => readIntactArchive('a', fromBytes(bytes));
/** As large as it says, at no cost. */
const hollow = (size: number) => ({ size, read: () => new Uint8Array(), lend: () => new Uint8Array() });

function wadOfEmptyFiles(count: number) {
  const names = Array.from({ length: count }, (_, index) => `${index}\0`).join('');
  const records = new Uint32Array(4 * count).map((_, at) => Number(at % 4 === 0));
  return Buffer.concat([joined('WWAD', u32(count)), Buffer.from(names + names), Buffer.from(records.buffer)]);
}

const tgaClaiming = (width: number, height: number, size: number) =>
  Buffer.concat([patched(writeTga(gradient(2), 24), 12, u16(width, height))], size);

function includeChain(depth: number) {
  const files = Object.fromEntries(
    Array.from({ length: depth }, (_, at) => [
      `${at + 1}.h`,
      at + 1 < depth ? `#include "${at + 2}.h"` : 'Stop',
    ]),
  );
  refuseAll(compiled('#include "1.h"', files).errors);
}

/** Runs of a keyword, which take no bytes each. */
function keywordRuns(count: number, padding = 0) {
  const runs = [];
  for (let left = count; left > 0; left -= 0xffff)
    runs.push(joined('\x14', u16(Math.min(left, 0xffff)), '\x27'));
  return Buffer.concat([...runs, Buffer.alloc(padding, 0x27)]);
}

const CASES: [string, number, (amount: number) => unknown, RegExp][] = [
  ['entries', LIMITS.entries, (count) => open(wadOfEmptyFiles(count)), /500,000/],
  ['depth', LIMITS.depth, (depth) => open(jamOf({ [`${'A/'.repeat(depth)}B`]: '' })), /128 deep/],
  ['bytes in a path', LIMITS.pathBytes, (length) => open(wadOf({ ['a'.repeat(length)]: '' })), /4,?096/],
  [
    'one compressed entry',
    LIMITS.unpackedEntryBytes,
    (size) => {
      const archive = open(zipOfEntries([{ name: 'a', method: 8, size }]));
      // Within the limit, it is only found not to hold that much.
      refuseAll(
        unpackingProblems(contentOf(archive, archive.files[0])).filter(({ code }) => code === 'bomb'),
      );
    },
    /would unpack/,
  ],
  [
    'a small archive, unpacked',
    LIMITS.expansionFloorBytes,
    (size) => assertNotZipBomb({ source: hollow(9) }, [{ size }]),
    /would unpack/,
  ],
  [
    'a large archive, unpacked',
    LIMITS.expansionRatio * 1e6,
    (size) => assertNotZipBomb({ source: hollow(1e6) }, [{ size }]),
    /would unpack/,
  ],
  [
    'one edited file',
    LIMITS.editedFileBytes,
    (size) => refuseAll(sizeProblems('a', { kind: 'file', content: { size } })),
    /project holds/,
  ],
  [
    'one mod',
    LIMITS.modBytes,
    (size) => assembleMod('a', {}, { notes: [], files: [{ path: 'a', content: hollow(size) }] }),
    /over the limit/,
  ],
  ['includes', 32, includeChain, /nest|deep/i],
  [
    "a script's tokens, line ends among them",
    LIMITS.scriptTokens,
    (count) => refuseAll(compiled('Stop '.repeat(count - 1)).errors),
    /1,000,000/,
  ],
  [
    'ticks',
    LIMITS.scriptTicks,
    (tick) => parseScenario('a', `scenario 1\nexpect won by tick ${tick}`),
    /10,?000,?000/,
  ],
  [
    'tokens in a text',
    LIMITS.tokens,
    (count) => refuseAll(parseTokens('a', '1 '.repeat(count)).errors),
    /4,000,000/,
  ],
  [
    'tokens in a file',
    LIMITS.tokens,
    (count) => requireIntact(readTokens('a', keywordRuns(0, count))),
    /tokens/,
  ],
  [
    'tokens from runs',
    LIMITS.freeTokens + 16 * 8,
    (count) => requireIntact(readTokens('a', keywordRuns(count))),
    /tokens/,
  ],
  [
    'rows of 8,192 pixels',
    LIMITS.pixels / 8192,
    (rows) => readTga('a', tgaClaiming(8192, rows, 100_000)),
    /33,554,432/,
  ],
  [
    'rows of 512 pixels in 100 bytes',
    612,
    (rows) => readTga('a', tgaClaiming(512, rows, 100)),
    /cannot hold/,
  ],
  [
    'pairs of samples',
    LIMITS.samples / 2,
    (bytes) => readAlpHeader('a.tun', new Uint8Array(bytes)),
    /200,000,000/,
  ],
  [
    'one replay',
    LIMITS.replayBytes,
    (size) => readReplay('a.roa', Buffer.concat([replayBytes(['1J']), Buffer.alloc(size, ' ')], size)),
    /it is over/,
  ],
  [
    'items of a navmesh',
    LIMITS.meshItems,
    (count) =>
      Records.counted(
        new Cursor('a', fromBytes(Buffer.concat([u32(count), Buffer.alloc(count)]))),
        'item',
        Uint8Array,
        1,
      ),
    /20,000,000/,
  ],
  [
    'metres',
    LIMITS.meshMetres - 1,
    (x) => readNavmeshObj('a', Buffer.from(`v ${x} 0 0\nf 1 1 1`)),
    /coordinates/,
  ],
];

test.each(CASES)('%s: %d pass, and one more does not', (_what, limit, attempt, words) => {
  attempt(limit);
  expect(() => attempt(limit + 1)).toThrow(words);
});

test('text is hex from one byte over the limit', () => {
  const editorFor = (size: number) => formatOf('a', fromBytes(Buffer.alloc(size, 'a'))).editor;
  expect([LIMITS.textBytes, LIMITS.textBytes + 1].map(editorFor)).toEqual(['text', 'hex']);
});

test('inputs are damaged from one frame over the limit', () => {
  const faultsAt = (frame: number) => Number(readInputs(`${frame}J`).damage !== undefined);
  expect([LIMITS.replayFrames, LIMITS.replayFrames + 1].map(faultsAt)).toEqual([0, 1]);
});

test('a run is endless from one word over the limit', () => {
  const [word] = compiled('1').program.words;
  const run = (words: number) => new Machine(new Uint32Array(words).fill(word), () => 0).run();
  run(LIMITS.scriptSteps);
  expect(() => run(LIMITS.scriptSteps + 1)).toThrow(/would hang/);
});
