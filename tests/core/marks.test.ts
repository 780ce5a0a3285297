import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeJson } from '../../core/json-merge';
import { endingIn } from '../../core/paths';
import { indexTracker, trackMarks } from '../../core/registry/track-marks';
import { formats } from '../support/formats';

test('a line that is still there is found, whatever is inserted and deleted around it', () => {
  const splices = fc.array(fc.tuple(fc.nat(30), fc.nat(3), fc.nat(3)), { maxLength: 5 });
  const before = Array.from({ length: 30 }, (_, index) => `line ${index}`);
  return fc.assert(
    fc.property(splices, (edits) => {
      const after = [...before];
      for (const [at, removed, added] of edits) after.splice(at, removed, ...Array(added).fill('new'));
      const track = indexTracker(before, after);
      const kept = before.filter((line) => after.includes(line));
      expect(kept.map((line) => after[track(before.indexOf(line))])).toEqual(kept);
      expect(before.map((_, index) => after[track(index)])).not.toContain(undefined);
    }),
  );
});

test('a note follows its face when another is deleted', () => {
  const obj = (...faces: string[]) => ({
    bytes: Buffer.from(['v 0 0 0', 'v 1 0 0', 'v 0 0 1', 'v 1 0 1', 'v 2 0 1', ...faces, ''].join('\n')),
  });
  const [before, after] = [obj('f 1 2 3', 'f 2 4 3', 'f 2 5 4'), obj('f 2 4 3', 'f 2 5 4')];
  expect(trackMarks(formats, 'a.obj', before, after, [{ name: '', unit: 'face', position: 1 }])).toEqual([0]);
});

test('a merge has what either side added, and lacks what either removed', () => {
  const list = fc.uniqueArray(fc.nat(8));
  return fc.assert(
    fc.property(list, list, list, (base, mine, theirs) => {
      const expected = [...new Set([...mine, ...theirs])].filter(
        (item) => !base.includes(item) || (mine.includes(item) && theirs.includes(item)),
      );
      expect(mergeJson({ list: base }, { list: mine }, { list: theirs }).list.toSorted()).toEqual(
        expected.sort(),
      );
    }),
  );
});

test('a typed name keeps its dots', () => {
  expect(
    ['case.1', 'case.2', 'case', 'case.', 'a.SCENARIO'].map((name) => endingIn(name, 'scenario')),
  ).toEqual(['case.1.scenario', 'case.2.scenario', 'case.scenario', 'case.scenario', 'a.SCENARIO']);
});
