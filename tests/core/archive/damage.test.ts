import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assertNotZipBomb } from '../../../core/archive/guards';
import { NO_PROGRESS } from '../../../core/progress';
import { bytesOf, JAM15, jamOf, joined, patched, u32, wadOfEntries } from '../../support/archives';
import { checkFile } from '../../support/formats';
import { rncOf } from '../../support/rnc-builder';
import { romOf } from '../../support/rom-builder';
import { zipOfEntries } from '../../support/zip-builder';
import { codesOf, contentsOf, open, rebuilt, refusalOf, strictSource, textsOf } from './workbench';

const TEXT = 'abcabcabcabc! abcabc, and so on';
const FILES = { A: 'first', 'D/B': TEXT, 'D/E/C': 'third', 'F/G': 'last' };
const entries = Object.entries(FILES).map(([name, content]) => ({ name, content }));

const packedWad = wadOfEntries(
  entries.map(({ name, content }, index) => ({
    name: name.replaceAll('/', '\\'),
    ...(index < 3 ? { flags: 2, content: rncOf(bytesOf(content), index) } : { content: bytesOf(content) }),
  })),
);

const SAMPLES = [
  ['A.JAM', jamOf(FILES)],
  ['LONG.JAM', jamOf(FILES, JAM15)],
  ['A.WAD', packedWad.bytes],
  ['A.ZIP', zipOfEntries(entries)],
  ['WIDE.ZIP', zipOfEntries(entries, { zip64: true })],
  ['A.Z64', romOf(jamOf(FILES), 1, '')],
] as const;

const mutations = fc.array(
  fc.tuple(
    fc.noBias(fc.nat(10_000)),
    fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 2 }),
      fc.oneof(fc.nat(300), fc.constantFrom(100_001, 2 ** 31, 2 ** 32 - 1)).map((value) => u32(value)),
    ),
  ),
  { minLength: 1, maxLength: 4 },
);

describe.each(SAMPLES)('a damaged %s', (name, bytes) => {
  const lengths = [...bytes.keys()];
  const check = (damaged: Uint8Array) => checkFile(name, strictSource(damaged), NO_PROGRESS);

  it('is reported with its name, an offset and a remedy wherever it is cut', () => {
    for (const length of lengths) {
      expect(check(bytes.subarray(0, length))[0], `cut at ${length}`).toMatchObject({
        severity: 'error',
        file: name,
        offset: expect.any(Number),
        remedy: expect.stringMatching(/\.$/),
      });
    }
  });

  it('lists only whole files wherever it is cut, and no fewer as more of it is left', () => {
    const listings = lengths.slice(7).map((length) => textsOf(open(bytes.subarray(0, length))));
    const counts = listings.map((listing) => listing.length);
    expect(Object.entries(FILES)).toEqual(expect.arrayContaining(listings.flat()));
    expect(counts).toEqual(counts.toSorted());
    expect(counts.at(-1)).toBeGreaterThanOrEqual(3);
  });

  it('gives problems and never another exception, whatever bytes change', async () => {
    await fc.assert(
      fc.property(mutations, (patches) => {
        const mutant = patches.reduce(
          (soFar, [at, patch]) => patched(soFar, at % (bytes.length - 3), patch),
          bytes,
        );
        const problems = [
          ...check(mutant),
          ...refusalOf(() => contentsOf(open(mutant, name))),
          ...refusalOf(() => rebuilt(open(mutant, name))),
        ];
        expect(problems.filter(({ file, message, remedy }) => !file || !message || !remedy)).toEqual([]);
      }),
      { numRuns: 400 },
    );
  });
});

describe('a bomb', () => {
  it('made of files that share their data is listed, but refused before it is unpacked', () => {
    const record = joined('A'.padEnd(12, '\0'), u32(0, 2 ** 20));
    const archive = open(joined('LJAM', u32(300), ...Array(300).fill(record), new Uint8Array(2 ** 20)));
    expect(archive.files).toHaveLength(300);
    expect(codesOf(refusalOf(() => assertNotZipBomb(archive, archive.files)))).toEqual(['bomb']);
    expect(refusalOf(() => assertNotZipBomb(archive, archive.files.slice(0, 5)))).toEqual([]);
  });

  it.each([
    [
      'RNC',
      wadOfEntries([{ name: 'A', flags: 2, content: patched(rncOf(bytesOf(TEXT), 1), 4, u32(-1)) }]).bytes,
    ],
    ['ZIP', zipOfEntries([{ name: 'A', content: TEXT, size: 2 ** 40 }], { zip64: true })],
  ])('made of one %s entry is refused when it is read', (_kind, bytes) => {
    expect(refusalOf(() => contentsOf(open(bytes)))).toMatchObject([{ code: 'bomb', file: 'TEST/A' }]);
  });
});
