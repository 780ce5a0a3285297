import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isBlock,
  lookUp,
  parseConfig,
  parseConfigText,
  type Property,
  valueAt,
} from '../../../../../core/games/raiders/config';
import { editText, removeKey, setValue } from '../../../../../core/games/raiders/config-edits';
import { decodeGameText, encodeGameText } from '../../../../../core/text/text';
import { hasCorpus } from '../../../../support/corpus';
import { realFiles } from './sample';

const gap = fc.constantFrom(' ', '\t\t', '\n', '\r\n', '\r\n\t', '\n    ', ' ; a { remark }\r\n', ';x\n\t');
const value = fc.constantFrom('1', '-2.5:3', 'TRUE', 'A\\b.bmp,1', 'caf\xE9', '\x91', '$&', '//');
const key = fc.constantFrom('a', 'A', 'b', 'c');
const blockName = fc.constantFrom('X', 'x', 'Y');

const joined = (parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((each) => each.join(''));
const block = (name: fc.Arbitrary<string>, depth: number): fc.Arbitrary<string> => {
  const pair = joined([key, gap, value, gap]);
  const entry = depth === 0 ? pair : fc.oneof(pair, block(blockName, depth - 1));
  const body = fc.array(entry, { maxLength: 4 }).map((entries) => entries.join(''));
  return joined([name, gap, fc.constant('{'), gap, body, fc.constant('}'), gap]);
};
const file = fc
  .array(block(fc.constantFrom('Lego*', 'LegoRR', 'Other'), 2), { maxLength: 3 })
  .map((tops) => Buffer.from(tops.join(''), 'latin1'));
const path = fc.tuple(fc.array(blockName, { maxLength: 2 }), key).map(([blocks, last]) => [...blocks, last]);

const pairsOf = (properties: readonly Property[], prefix = '', left: readonly Property[] = []): string[] =>
  properties.flatMap((each) => {
    if (isBlock(each)) return pairsOf(each.children, `${prefix}${each.key}::`, left);
    return left.includes(each) ? [] : `${prefix}${each.key} ${each.value}`;
  });

const raw = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');
const commentsOf = (bytes: Uint8Array) => raw(bytes).match(/;[^\r\n]*/g);

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  for (const letter of whole) if (letter === part[at]) at++;
  return at === part.length;
}

test('after setValue the game reads that value, and every other pair, comment and line end is as it was', async () => {
  await fc.assert(
    fc.property(file, path, value, (bytes, keys, wanted) => {
      const edited = editText(bytes, (text) => setValue(text, keys, wanted));
      const [before, after] = [parseConfig(bytes), parseConfig(edited)];
      const [[old], [now]] = [lookUp(before, ...keys), lookUp(after, ...keys)];
      expect(now.value).toBe(wanted);
      expect(pairsOf(after, '', [now])).toEqual(pairsOf(before, '', [old]));
      expect(commentsOf(edited)).toEqual(commentsOf(bytes));
      if (old) expect(raw(editText(edited, (text) => setValue(text, keys, old.value)))).toBe(raw(bytes));
      else expect(isSubsequence(raw(bytes).replaceAll('\r', ''), raw(edited))).toBe(true);
      // Only the line of the edit may change.
      const lines = new Set(raw(edited).split(/(?<=\n)/));
      expect(
        raw(bytes)
          .split(/(?<=\n)/)
          .filter((line) => !lines.has(line)).length,
      ).toBeLessThan(2);
    }),
    { numRuns: 400 },
  );
});

test('after removeKey the game finds no copy, and every other pair and comment is as it was', async () => {
  await fc.assert(
    fc.property(file, path, (bytes, keys) => {
      const edited = editText(bytes, (text) => removeKey(text, keys));
      const before = parseConfig(bytes);
      expect(pairsOf(parseConfig(edited))).toEqual(pairsOf(before, '', lookUp(before, ...keys)));
      expect(commentsOf(edited)).toEqual(commentsOf(bytes));
    }),
    { numRuns: 400 },
  );
});

test.each([
  'Lego* {\n\tA {\n\t\tb 1 ; cut short',
  'Lego* { A { b 1 spare } }',
  'Lego* {\n A {\n  b 1 // two words\n }\n}',
])('a key added to %j is read', (text) => {
  const edited = parseConfigText(setValue(text, ['A', 'c'], '2'));
  expect([valueAt(edited, 'A', 'b'), valueAt(edited, 'A', 'c')]).toEqual(['1', '2']);
});

test.skipIf(!hasCorpus)('every real file writes back unchanged, also after an edit and its opposite', () => {
  for (const [name, bytes] of realFiles()) {
    expect(bytes.equals(encodeGameText(decodeGameText(bytes))), name).toBe(true);
    const edited = editText(bytes, (text) => `; mine\n${text}`);
    expect(bytes.equals(editText(edited, (text) => text.slice('; mine\n'.length))), name).toBe(true);
  }
});
