import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeProgram } from '../../../core/games/raiders/nerp/bytecode';
import { mergeFiles } from '../../support/formats';
import { latin1, surfaces, titles } from '../../support/mods';
import { compiled } from '../../support/scripts';
import { fromHex, tokenFile } from '../../support/tokens';

function merged(path: string, make, base, earlier, later) {
  const { bytes, disputes } = mergeFiles(path, make(base), make(earlier), make(later));
  return { text: bytes && latin1(bytes), places: disputes.map(({ where }) => where) };
}

const cleanly = (bytes: Uint8Array) => ({ text: latin1(bytes), places: [] });

describe('token files', () => {
  const list = (...names: string[]) =>
    tokenFile(
      `k_27 [${names.length}] { ${names.map((name) => `k_27 "${name}" { k_33 (float)1 }`).join(' ')} }`,
    );

  test('a conflict affects only its own value', () => {
    const { text, places } = merged('A.TMB', surfaces, {}, { road: 1, sand: 2 }, { road: 3 });
    expect(text).toBe(latin1(surfaces({ road: 3, sand: 2 })));
    expect(places).toHaveLength(1);
  });

  test('records that each side adds are both kept, and counted', () => {
    expect(mergeFiles('A.TMB', list('a'), list('a', 'b'), list('a', 'c'))).toEqual({
      bytes: list('a', 'b', 'c'),
      disputes: [],
    });
  });

  test('two records of one name conflict', () => {
    const other = tokenFile('k_27 [2] { k_27 "a" { k_33 (float)1 } k_27 "b" { k_33 (float)2 } }');
    expect(mergeFiles('A.TMB', list('a'), list('a', 'b'), other)).toMatchObject({
      bytes: other,
      disputes: [{}],
    });
  });

  test('records that each side deletes are both removed', () => {
    expect(mergeFiles('A.TMB', list('a', 'b', 'c'), list('b', 'c'), list('a', 'b')).bytes).toEqual(list('b'));
  });

  test('a run stays a run', () => {
    const run = (values: string) => fromHex(`2D 07 0C01 08 05 14 0300 0C ${values} 06`);
    expect(merged('A.TMB', run, '010203', '090203', '010208')).toEqual(cleanly(run('090208')));
  });

  test('changes to different values all arrive, however alike the values are', async () => {
    const file = (values: number[]) =>
      tokenFile(`k_27 { ${values.map((value) => `k_30 ${value}`).join(' ')} }`);
    const small = fc.nat(2);
    const cells = fc.array(fc.tuple(small, small, fc.constantFrom('earlier', 'later', 'both', 'neither')), {
      minLength: 1,
    });
    const law = fc.property(cells, (all) => {
      const changedBy = (...sides: string[]) =>
        file(all.map(([old, fresh, side]) => (sides.includes(side) ? fresh : old)));
      expect(
        mergeFiles('A.TMB', changedBy(), changedBy('earlier', 'both'), changedBy('later', 'both')),
      ).toEqual({
        bytes: changedBy('earlier', 'later', 'both'),
        disputes: [],
      });
    });
    await fc.assert(law);
  });
});

test('strings merge by their numbers', () => {
  const table = (text: string) => titles(...text.split(' '));
  expect(merged('A.SRF', table, 'A B C', 'X B C', 'A Y C D')).toEqual(cleanly(table('X Y C D')));
  expect(merged('A.SRF', table, 'A B', 'A X', 'A Y').places).toEqual(['string 1']);
});

describe('text', () => {
  const text = (content: string) => Buffer.from(content, 'latin1');

  test("neighbouring lines merge, in the original's encoding and line ends", () => {
    const utf16 = Buffer.from('\uFEFFé\nb\nZ\n', 'utf16le');
    const { bytes, disputes } = mergeFiles('a.nrn', text('é\r\nb\r\nc\r\n'), text('é\r\nY\r\nc\r\n'), utf16);
    expect([latin1(bytes), disputes]).toEqual(['é\r\nY\r\nZ\r\n', []]);
  });

  test('one line changed two ways is a conflict', () => {
    expect(merged('a.cfg', text, 'a\nb', 'a\nX', 'a\nY')).toEqual({ text: 'a\nY', places: ['line 2'] });
  });
});

test('bytecode merges by its statements', () => {
  const program = ([first, second]) =>
    writeProgram(compiled(`TRUE ? SetR0 ${first}\nTRUE ? SetR1 ${second}`).program);
  expect(merged('a.npl', program, [1, 2], [7, 2], [1, 8])).toEqual(cleanly(program([7, 8])));
});

test.each([
  ['has no merge', 'A.DAT', Buffer.from('\0a'), Buffer.from('\0b'), Buffer.from('\0c')],
  ['is damaged', 'A.TMB', surfaces(), surfaces({ road: 1 }), surfaces({ sand: 1 }).slice(0, -4)],
  ['is deleted', 'A.TMB', surfaces(), surfaces({ road: 1 }), undefined],
  ['both add', 'A.TMB', undefined, surfaces({ road: 1 }), surfaces()],
])('a file that %s conflicts as a whole', (_why, path, base, earlier, later) => {
  expect(mergeFiles(path, base, earlier, later)).toMatchObject({
    bytes: later,
    disputes: [{ where: 'the whole file' }],
  });
});
