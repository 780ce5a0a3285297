import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isJunkFile } from '../../../core/archive/junk-files';
import { assignPaths, escapeName, TOP } from '../../../core/archive/safe-names';

function pathsFor(names: string[], isPreferred?: (name: string) => boolean) {
  const entries = names.map((name) => ({ name, path: '', storedPath: '' }));
  assignPaths(TOP, entries, isPreferred);
  return entries.map((entry) => entry.path);
}

describe('escaping a name', () => {
  it.each(['TRACK.BMP', 'with space.a.b', 'ÆBLE', '.hidden', 'CONSOLE', 'COM10', '100%'])(
    'leaves %j alone',
    (name) => {
      expect(escapeName(name)).toBe(name);
    },
  );

  it.each([
    ['', '%00'],
    ['.', '%2E'],
    ['..', '.%2E'],
    ['../X', '..%2FX'],
    ['C:\\X', 'C%3A%5CX'],
    ['A ', 'A%20'],
    ['A\nB', 'A%0AB'],
    ['CON', '%43ON'],
    ['nul.txt', '%6Eul.txt'],
    ['AUX .X', '%41UX .X'],
    ['LPT¹', '%4CPT¹'],
    ['.brickyard', '%2Ebrickyard'],
    ['.BRICKYARD-layout.json', '%2EBRICKYARD-layout.json'],
  ])('turns %j into %j', (name, escaped) => {
    expect(escapeName(name)).toBe(escaped);
  });

  it('gives a name that fits any file system and needs no more escaping', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (name) => {
        const escaped = escapeName(name);
        expect(Buffer.byteLength(escaped)).toBeLessThanOrEqual(240);
        expect(escapeName(escaped)).toBe(escaped);
      }),
    );
  });

  it('keeps the extension of a name that it shortens', () => {
    expect(escapeName(`${'x'.repeat(300)}.bmp`)).toMatch(/^x+~x+\.bmp$/);
  });
});

describe('naming the entries of a folder', () => {
  it('numbers duplicates before their extension', () => {
    expect(pathsFor(['A.TXT', 'a.txt', 'A.TXT'])).toEqual(['A.TXT', 'a~2.txt', 'A~3.TXT']);
  });

  it('leaves the name to the preferred duplicate', () => {
    expect(pathsFor(['a', 'A'], (name) => name === 'A')).toEqual(['a~2', 'A']);
  });

  it('never takes a name that a later entry really has', () => {
    expect(pathsFor(['A', 'A', 'A~2', 'CON', '%43ON'])).toEqual(['A', 'A~3', 'A~2', '%43ON~2', '%43ON']);
  });

  it('distinguishes names that macOS treats as the same', () => {
    expect(pathsFor(['\u00e9', 'E\u0301'])).toEqual(['\u00e9', 'E\u0301~2']);
  });
});

it('distinguishes junk files from game data', () => {
  const junkFiles = ['Thumbs.db', 'DESKTOP.INI', '.DS_Store', '._A.BMP', '__MACOSX'];
  expect([...junkFiles, 'THUMBS.BMP', 'GAME.INI'].filter(isJunkFile)).toEqual(junkFiles);
});
