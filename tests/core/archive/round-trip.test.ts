import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arbitraryJam, arbitraryLongNameJam, arbitraryWad } from '../../support/archives';
import { contentsOf, open, rebuilt, repacked } from './workbench';

const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;

const isSafeOnWindows = (name: string) =>
  name !== '' &&
  [...name].every((character) => character >= ' ' && !'<>:"\\|?*'.includes(character)) &&
  !/[. ]$/.test(name) &&
  !WINDOWS_DEVICE.test(name);

const arbitraryFates = fc.array(
  fc.oneof(
    fc.constantFrom('keep', 'keep', 'remove', 'invert'),
    fc.constant('keep'),
    fc.uint8Array({ maxLength: 20 }),
  ),
);

describe.each([
  ['JAM', arbitraryJam],
  ['JAM with 15-byte names', arbitraryLongNameJam],
  ['WAD', arbitraryWad],
])('any valid %s', (_kind, arbitrary) => {
  it('lists its files in order, with their contents', async () => {
    await fc.assert(
      fc.property(arbitrary, ({ bytes, files }) => {
        const archive = open(bytes);
        expect(archive.damage).toEqual([]);
        expect(contentsOf(archive)).toEqual(files);
      }),
    );
  });

  it('gives every entry a path that is safe on Windows and unique in any case', async () => {
    await fc.assert(
      fc.property(arbitrary, ({ bytes }) => {
        const { files, folders } = open(bytes);
        const paths = [...files, ...folders].map((entry) => entry.path);
        const parents = paths
          .filter((path) => path.includes('/'))
          .map((path) => path.replace(/\/[^/]*$/, ''));
        expect(paths.filter((path) => !path.split('/').every(isSafeOnWindows))).toEqual([]);
        expect(new Set(paths.map((path) => path.toUpperCase())).size).toBe(paths.length);
        expect(folders.map((folder) => folder.path)).toEqual(expect.arrayContaining(parents));
      }),
    );
  });

  describe.each([
    ['rebuilt', rebuilt],
    ['extracted and packed', repacked],
  ])('%s', (_how, write) => {
    it('has the same bytes', async () => {
      await fc.assert(fc.property(arbitrary, ({ bytes }) => void expect(write(open(bytes))).toEqual(bytes)));
    });

    it('keeps the order and contents of the rest when files are changed, removed and added', async () => {
      await fc.assert(
        fc.property(arbitrary, arbitraryFates, fc.boolean(), ({ bytes, files }, fates, adds) => {
          const archive = open(bytes);
          const wanted = files.map(({ storedPath, content }, index) => {
            const fate = fates[index] ?? 'keep';
            if (typeof fate !== 'string') return { storedPath, content: fate };
            const outcomes = { keep: content, remove: null, invert: content.map((byte) => ~byte) };
            return { storedPath, content: outcomes[fate] };
          });
          const edits = archive.files
            .map(({ path }, index) => [path, wanted[index].content])
            .filter(([, content], index) => content !== files[index].content);
          const added = adds ? [{ storedPath: 'ADDED/NEW.BIN', content: Uint8Array.of(1, 2, 3) }] : [];
          const additions = added.map(({ storedPath, content }) => [storedPath, content]);

          const result = open(write(archive, Object.fromEntries([...edits, ...additions])));
          expect(result.damage).toEqual([]);
          expect(contentsOf(result)).toEqual([...wanted.filter(({ content }) => content), ...added]);
        }),
      );
    });
  });
});
