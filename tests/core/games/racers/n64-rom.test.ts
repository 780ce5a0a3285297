import { describe, expect, it } from 'vitest';
import { jamOf, joined, patched, u32 } from '../../../support/archives';
import { romOf } from '../../../support/rom-builder';
import { open, rebuilt, repacked, textsOf } from '../../archive/workbench';

const FILES = { A: 'odd', 'D/B': 'LJAM again', 'D/EMPTY': '', 'D/C': 'x' };
const JAM = jamOf(FILES);

describe.each([
  ['z64', 1],
  ['v64', 2],
  ['n64', 4],
])('a .%s ROM', (_extension, width) => {
  it('shows the files of its archive', () => {
    const archive = open(romOf(JAM, width));
    expect(archive).toMatchObject({ format: { id: 'n64-rom' }, damage: [] });
    expect(textsOf(archive)).toEqual(Object.entries(FILES));
  });

  it('is rebuilt and packed as that archive alone', () => {
    expect(rebuilt(open(romOf(JAM, width)))).toEqual(JAM);
    expect(repacked(open(romOf(JAM, width)))).toEqual(JAM);
  });

  it('reports damage at its offset in the ROM', () => {
    const archive = open(romOf(patched(JAM, 28, u32(2 ** 31)), width));
    expect(archive.damage).toMatchObject([{ code: 'bad-count', offset: 0x41 + 28 }]);
    expect(textsOf(archive)).toEqual([['A', 'odd']]);
  });
});

it('finds an archive that is the only LJAM in its ROM', () => {
  expect(textsOf(open(joined('\x80\x37\x12\x40', JAM)))).toEqual(Object.entries(FILES));
});

it('reports a ROM without an archive, and reads no tables from it', () => {
  const archive = open(patched(jamOf({ lower: 'case' }), 0, '\x80\x37\x12\x40'));
  expect(archive).toMatchObject({ files: [], folders: [], damage: [{ code: 'no-archive' }] });
  expect(archive.check()).toEqual([]);
});
