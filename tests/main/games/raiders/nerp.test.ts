import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wadOf } from '../../../support/archives';
import { brickyard } from '../../../support/command';
import { readFiles } from '../../../support/folders';
import { BASE, objectList } from '../../../support/raiders';
import { scratch } from '../../../support/scratch';

const WIN = 'GetCrystalsCurrentlyStored > 4 ? SetLevelCompleted\r\n';
const CONFIG =
  'Lego* { Levels { One { FullName The_First NERPFile Levels\\One\\one.npl NERPMessageFile Levels\\One\\one.txt } } }';

test('source, preprocessed source and decompiled source all give the same bytecode', () => {
  const folder = scratch({ 'a.nrn': '#include <h.h>\r\nWIN', 'inc/H.H': `#define WIN ${WIN}` });
  for (const line of [
    'compile a.nrn -I inc',
    'preprocess a.nrn -I inc',
    'compile a.nrm -o b.npl',
    'decompile a.npl -o c.nrn',
    'compile c.nrn',
  ]) {
    expect(brickyard(folder, ['nerp', ...line.split(' ')])).toMatchObject({ status: 0, stderr: '' });
  }
  const files = readFiles(folder);
  expect([files['a.nrm'], files['a.npl'].length, files['b.npl'], files['c.npl']]).toEqual([
    WIN,
    20,
    files['a.npl'],
    files['a.npl'],
  ]);
});

test('errors stop the output, and warnings do not', () => {
  const folder = scratch({ 'bad.nrn': '\n TRUE ? Stopp', 'odd.nrn': 'TRUE ? SetR0' });
  expect(brickyard(folder, ['nerp', 'compile', 'bad.nrn'])).toMatchObject({
    status: 1,
    stderr: 'bad.nrn:2:9: error: "Stopp" is not known. Did you mean "Stop"?\n',
  });
  expect(brickyard(folder, ['nerp', 'compile', 'odd.nrn'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^odd\.nrn:1:8: warning/),
  });
  expect(fs.readdirSync(folder).sort()).toEqual(['bad.nrn', 'odd.npl', 'odd.nrn']);
});

test('run lists each call, and says how it ended', () => {
  const folder = scratch({ 'a.nrn': `TRUE ? SubR0 1\n${WIN}`, 'loop.nrn': 'a:\nTRUE ? :a' });
  const run = (...args) => brickyard(folder, ['nerp', 'run', ...args, '--ticks', '5', '--json']);
  const { json } = run('a.nrn', '--set', 'GetCrystalsCurrentlyStored=5');
  expect(json).toMatchObject({ outcome: 'won', endedAt: 4 });
  expect(json.ticks[0]).toEqual({
    calls: [['True'], ['SubR0', 1], ['GetCrystalsCurrentlyStored'], ['SetLevelCompleted']],
    registers: [-1, 0, 0, 0, 0, 0, 0, 0],
  });
  expect(run('a.nrn', '--bare', '--set', 'GetCrystalsCurrentlyStored=5').json.outcome).toBe('playing');
  expect(run('loop.nrn')).toMatchObject({
    status: 1,
    json: { outcome: 'fault', problems: [{ code: 'endless-loop', file: 'loop.nrn', line: 2 }] },
  });
});

test('test runs every scenario, and fails if one does', () => {
  const folder = scratch({
    'a.nrn': WIN,
    'a.scenario': 'at 9 set GetCrystalsCurrentlyStored = 5\nexpect won by 9',
    'b.scenario': 'script a.nrn\nexpect won by 9',
  });
  expect(brickyard(folder, ['nerp', 'test', 'b.scenario', 'a.scenario'])).toMatchObject({
    status: 1,
    stdout: 'FAILED  b.scenario\npassed  a.scenario\n',
    stderr: expect.stringMatching(/^b\.scenario:2:1: error: Expected won/),
  });
});

test('solve gives the steps, and a scenario that test passes from another folder', () => {
  const script = `GetObjectiveShowing ? Stop\r\nGetOxygenLevel < 10 ? SetLevelFail\r\n${WIN}`;
  const folder = scratch({ 'my #1/a.nrn': script });
  const nerp = (...args) => brickyard(folder, ['nerp', ...args]);
  expect(nerp('solve', 'my #1/a.nrn', '-o', 'plays/win.scenario', '--json')).toMatchObject({
    status: 0,
    json: { result: 'found', steps: ['Store 5 crystals.'], problems: [] },
  });
  expect(nerp('test', 'plays/win.scenario').status).toBe(0);
  expect(nerp('solve', 'my #1/a.nrn', '--goal', 'Line:2').stdout).toContain('1. Let the air fall to 9%.');
  expect(nerp('solve', 'my #1/a.nrn', '--goal', 'victory').status).toBe(2);
});

test('solve says why a goal is impossible, exits with 1, and writes nothing', () => {
  const folder = scratch({ 'a.nrn': 'TRUE ? SetR1 2\nGetR1 = 3 ? SetLevelCompleted' });
  expect(brickyard(folder, ['nerp', 'solve', 'a.nrn', '-o', 'a.scenario', '--json'])).toMatchObject({
    status: 1,
    json: {
      result: 'impossible',
      steps: [],
      problems: [{ code: 'goal-impossible', file: 'a.nrn', line: 2 }],
    },
  });
  expect(fs.readdirSync(folder)).toEqual(['a.nrn']);
});

test('a game is read through its WADs: levels, headers and overriding message files', () => {
  const game = scratch({
    'LegoRR1.wad': wadOf({
      'Lego.cfg': CONFIG,
      'Levels/nerpnrn.h': '#define Say(n) TRUE ? SetMessage n 0',
      'Levels/One/one.txt': 'Only one',
    }),
    'Data/Levels/One/one.nrn': '#include <nerpnrn.h>\nSay(2)',
    'Data/Levels/One/one.txt': 'One\r\nTwo',
  });
  expect(brickyard(game, ['info', '.', '--json']).json.levels).toMatchObject([
    { name: 'One', title: 'The First', script: 'Data/Levels/One/one.nrn' },
  ]);
  expect(brickyard(game, ['info', 'Data/Levels/One', '--json']).json).toMatchObject({
    format: 'level',
    name: 'The First',
    messages: 1,
  });
  expect(brickyard(game, ['check', '.', '--json']).json.problems).toMatchObject([
    { code: 'no-such-message', file: 'Data/Levels/One/one.nrn', line: 2 },
    // The block names only a script: five files, three styles and the BlockSize are missing.
    ...Array(9).fill({ code: 'level-key-missing', file: 'LegoRR1.wad/Lego.cfg' }),
    { code: 'optional-file-missing', remedy: 'Compile one.nrn, with "brickyard nerp compile".' },
    { code: 'cannot-be-completed' },
    { code: 'no-objective' },
    { code: 'shadowed', file: 'LegoRR1.wad' },
  ]);

  const before = readFiles(game);
  brickyard(game, ['nerp', 'compile', 'Data/Levels/One/one.nrn']);
  expect(fs.statSync(join(game, 'Data/Levels/One/one.npl')).size).toBe(20);
  brickyard(game, ['restore', '.']);
  expect(readFiles(game)).toEqual(before);
});

test("check passes a mod that lacks the game's header, and lints its bytecode", () => {
  const source = `#include <NERPNRN.H>\r\n${WIN}`;
  const actionWithNoCondition = Uint8Array.of(42, 0, 2, 0, 1, 0, 0, 0);
  const folder = scratch({
    'mod/a.nrn': source,
    'mod/a.npl': actionWithNoCondition,
    'unbuilt/a.nrn': source,
    'own/a.nrn': '#include "mine.h"',
    'own/a.npl': actionWithNoCondition,
  });
  const { status, json } = brickyard(folder, ['check', 'mod', '--json']);
  expect([
    status,
    json.problems.map(({ severity, code, file }) => `${severity} ${code} ${file}`).sort(),
  ]).toEqual([0, ['warning missing-include mod/a.nrn', 'warning no-condition mod/a.npl']]);
  for (const line of ['nerp compile mod/a.nrn', 'check unbuilt', 'check own'])
    expect(brickyard(folder, line.split(' ')).status).toBe(1);
});

test('anything skipped in a script or its level gives a warning, not a failure', () => {
  const folder = scratch({
    'a.nrn': `TRUE ? SetLevelCompleted\r\n// goes in Levels\\\r\n${WIN}`,
    'a.scenario': 'script A.NRN\nexpect won by 9',
    'one.ol': objectList(BASE),
    'two.ol': objectList(BASE),
  });
  for (const line of ['nerp compile a.nrn', 'nerp run a.nrn --ticks 5', 'nerp test a.scenario', 'check .']) {
    const { status, json } = brickyard(folder, [...line.split(' '), '--json']);
    expect([status, json.problems.map(({ code }) => code).sort()]).toEqual([
      0,
      ['ambiguous-level-file', 'comment-swallows-line'],
    ]);
  }
  expect(readFiles(folder)['a.npl']).toHaveLength(12);
  expect(brickyard(folder, ['nerp', 'preprocess', 'a.nrn']).stderr).toMatch(/^a\.nrn:2:18: warning/);
});

test("info keeps a long block's name apart from its title", () => {
  const game = scratch({
    'LegoRR1.wad': wadOf({ 'Lego.cfg': CONFIG.replace('One', 'Level01_TheLongPond') }),
  });
  expect(brickyard(game, ['info', '.']).stdout).toContain('  Level01_TheLongPond  The First');
});
