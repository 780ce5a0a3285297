import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Files } from '../../../core/files';
import { stackMods } from '../../../core/mods/stack';
import { wadOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { readFiles } from '../../support/folders';
import { formats } from '../../support/formats';
import { writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';

const NOTES = 'Data/notes.txt';
const lines = (changed: Record<number, string> = {}) =>
  [0, 1, 2, 3].map((line) => `${changed[line] ?? 'old'} ${line}\n`).join('');

function gameWith(original: Record<string, string> = { [NOTES]: lines() }) {
  const [folder, game] = [scratch(), scratch({ ...original, 'LegoRR0.wad': wadOf({ x: 'x' }) })];
  const run = (...args: string[]) => brickyard(folder, ['mod', ...args, game]);
  const install = (name: string, files: Record<string, string>, ...preferred: string[]) =>
    run(
      'install',
      '--json',
      ...preferred.flatMap((each) => ['--prefer', each]),
      writePackage(folder, name, files),
    );
  return { game, run, install, read: (path = NOTES) => readFiles(game)[path] };
}

test('a mod that changes another line is not blamed, and cannot win', () => {
  const { run, install, read } = gameWith();
  install('a', { [NOTES]: lines({ 0: 'a' }) });
  install('b', { [NOTES]: lines({ 2: 'b' }) });
  const c = { [NOTES]: lines({ 0: 'c' }) };
  expect(install('c', c, 'b').json.problems).toMatchObject([
    {
      severity: 'error',
      message: 'a and c clash in 1 place. In line 1, c has c 0 instead of a 0.',
      remedy: 'Choose the winner with --prefer "a" or --prefer "c".',
    },
  ]);
  install('c', c, 'A');
  expect(read()).toBe(lines({ 0: 'a', 2: 'b' }));
  expect(run('list').stdout).toContain(': a and c clash, and a wins');
  run('enable', '--prefer', 'c', 'c');
  expect(read()).toBe(lines({ 0: 'c', 2: 'b' }));
});

test('each --prefer counts, in one file or in several, and the choices outlast a rebuild', () => {
  const { run, install, read } = gameWith({ [NOTES]: lines(), 'Data/more.txt': 'old' });
  install('a', { [NOTES]: lines({ 0: 'a' }) });
  install('b', { [NOTES]: lines({ 2: 'b' }), 'Data/more.txt': 'b' });
  const c = { [NOTES]: lines({ 0: 'c', 2: 'c', 3: 'c' }), 'Data/more.txt': 'c' };
  expect(install('c', c, 'b').json.problems).toMatchObject([{ message: expect.stringMatching(/^a and c/) }]);
  install('c', c, 'a', 'b');
  expect(run('move', '--to', '2', 'c').status).toBe(0);
  expect([read(), read('Data/more.txt')]).toEqual([lines({ 0: 'a', 2: 'b', 3: 'c' }), 'b']);
});

test('a clash that version 0.1.0 recorded is listed, and corrected by the next change', () => {
  const { game, run, install, read } = gameWith();
  install('a', { [NOTES]: lines({ 0: 'a' }) });
  install('c', { [NOTES]: lines({ 0: 'c' }) }, 'a');
  const list = join(game, '.brickyard', 'mods', 'mods.json');
  const asReleased = (key: string, value: unknown) =>
    ['contests', 'against'].includes(key) ? undefined : value;
  fs.writeFileSync(list, JSON.stringify(JSON.parse(fs.readFileSync(list, 'utf8')), asReleased));
  expect(run('list').stdout).toContain('a and c clash, and a wins');
  expect(install('b', { [NOTES]: lines({ 2: 'b' }) }).status).toBe(0);
  expect(read()).toBe(lines({ 0: 'a', 2: 'b' }));
});

function stack(
  path: string,
  original: string,
  versions: Record<string, string | undefined>,
  chosen: string[],
) {
  const encode = (text?: string) => (text === undefined ? undefined : new TextEncoder().encode(text));
  const game: Files = { read: (name) => (name === path ? encode(original) : undefined), list: () => [] };
  const offers = Object.entries(versions).map(([mod, text]) => ({ path, mod, bytes: encode(text) }));
  const { files, overlaps, winners } = stackMods(formats, offers, {}, () => game, { [path]: chosen });
  expect(stackMods(formats, offers, winners, () => game).files).toEqual(files);
  return {
    text: new TextDecoder().decode(files.get(path) ?? encode(original)),
    contests: overlaps[0]?.contests ?? [],
  };
}

test('a mod that loses the whole file leaves the changes of a third mod', () => {
  const versions = { a: lines({ 0: 'a' }), b: lines({ 2: 'b' }), deleter: undefined };
  expect(stack(NOTES, lines(), versions, ['a']).text).toBe(lines({ 0: 'a', 2: 'b' }));
});

test('scripts that would not compile together leave a third mod out of it', () => {
  const script = (label: string, value: number, end = '') =>
    `${label}:\nStop\nTRUE ? SetR0 ${value}\nStop\n${end}`;
  const versions = { rename: script('New', 1), value: script('Old', 2), jump: script('Old', 1, ':Old\n') };
  expect(stack('a.nrn', script('Old', 1), versions, ['rename'])).toEqual({
    text: script('New', 2),
    contests: [{ mods: ['rename', 'jump'], clashes: 1, winner: 'rename' }],
  });
});

test('whatever is chosen, each line has the value of the winner that is shown for it', () => {
  const names = ['a', 'b', 'c', 'd'];
  const edits = fc.array(fc.constantFrom('old', 'old', 'x', 'y', 'z'), { minLength: 4, maxLength: 4 });
  const law = fc.property(fc.tuple(edits, edits, edits, edits), fc.shuffledSubarray(names), (all, chosen) => {
    const valueOf = (name: string, line: number) => all[names.indexOf(name)][line];
    const versions = Object.fromEntries(names.map((name, index) => [name, lines(all[index])]));
    const { text, contests } = stack(NOTES, lines(), versions, chosen);
    let clashes = 0;
    const expected = [0, 1, 2, 3].map((line) => {
      const mods = names.filter((name) => valueOf(name, line) !== 'old');
      const winner = chosen.findLast((name) => mods.includes(name)) ?? mods.at(-1);
      if (new Set(mods.map((name) => valueOf(name, line))).size > 1) {
        expect(contests).toContainEqual({ mods, winner, clashes: expect.any(Number) });
        clashes++;
      }
      return winner ? valueOf(winner, line) : 'old';
    });
    expect([text, contests.reduce((sum, each) => sum + each.clashes, 0)]).toEqual([lines(expected), clashes]);
  });
  return fc.assert(law, { numRuns: 100 });
});
