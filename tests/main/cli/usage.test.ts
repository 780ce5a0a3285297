import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isRecentEnough } from '../../../bin/modern-node.cjs';
import { jamOf, joined, patched, u32, wadOf } from '../../support/archives';
import { brickyard, startServer } from '../../support/command';
import { RACERS_INSTALL } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { connectTo } from '../../support/socket-client';
import { zipOf } from '../../support/zip-builder';

const JAM = jamOf({ 'DATA/A.TXT': 'one\r\ntwo', 'DATA/EMPTY/': '', 'B.BIN': '\0\0' });

test.each([
  'serve',
  'demo',
  'list',
  'extract',
  'pack',
  'info',
  'check',
  'restore',
  'nerp compile',
  'nerp preprocess',
  'nerp decompile',
  'nerp run',
  'path sample',
  'path retime',
  'path render',
  'navmesh recover',
  'navmesh build',
  'replay state',
  'replay find',
  'replay sort',
  'replay export',
  'replay anonymise',
  'nerp test',
])('%s has help with an example', (name) => {
  expect(brickyard('.', [...name.split(' '), '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Example:\n  brickyard ${name} `),
  });
});

test.each(['list', 'list a b', 'pack --nope a b', 'serve --port many', 'extrat', 'extrat a b'])(
  '"%s" is wrong usage',
  (line) => {
    expect(brickyard(scratch(), line.split(' '))).toMatchObject({ status: 2, stdout: '' });
  },
);

test('list prints one JSON value and nothing else', () => {
  const { json, stderr } = brickyard(scratch({ 'a.jam': JAM }), ['list', 'a.jam', '--json']);
  const files = [
    { path: 'B.BIN', size: 2 },
    { path: 'DATA/A.TXT', size: 8 },
  ];
  expect([json, stderr]).toEqual([{ files, folders: ['DATA', 'DATA/EMPTY'] }, '']);
});

test('control characters in names are escaped', () => {
  expect(brickyard(scratch({ 'a.jam': jamOf({ '\x1b[2J': '' }) }), ['list', 'a.jam']).stdout).toContain(
    '\\x1B[2J',
  );
});

test.each([
  ['a.jam', { format: 'jam', files: 2, folders: 2 }],
  ['A.JAM/data/a.txt', { format: 'text', size: 8, lineEnds: 'CRLF' }],
  ['a.jam/DATA/', { format: 'folder', files: 1 }],
  ['mod.zip/in/a.jam/B.BIN', { format: 'binary', size: 2 }],
  ['.', { format: 'folder', game: 'racers' }],
])('info follows the path %s', (path, facts) => {
  const folder = scratch({ ...RACERS_INSTALL, 'a.jam': JAM, 'mod.zip': zipOf({ 'in/a.jam': JAM }) });
  expect(brickyard(folder, ['info', path, '--json']).json).toMatchObject(facts);
});

describe('check', () => {
  test('passes with warnings, and names their files relative to the working directory', () => {
    const folder = scratch({
      'game/a.jam': jamOf({ 'bat.dat': 'b' }),
      'game/b.wad': wadOf({ 'empty.txt': '' }),
    });
    const { status, json, stderr } = brickyard(folder, ['check', 'game/', '--json']);
    expect(status).toBe(0);
    expect(json.problems).toMatchObject([
      { severity: 'warning', code: 'lower-case-name', file: 'game/a.jam/bat.dat' },
      { severity: 'warning', code: 'empty-entry', file: 'game/b.wad/empty.txt' },
    ]);
    expect(stderr).toMatch(/^game\/a\.jam\/bat\.dat: warning: /);
  });

  test('fails on an error', () => {
    const { status, json } = brickyard(scratch({ 'a.jam': JAM.subarray(0, -1) }), [
      'check',
      'a.jam',
      '--json',
    ]);
    expect([status, json.problems]).toMatchObject([1, [{ severity: 'error', code: 'past-end' }]]);
  });
});

describe.each([
  ['cut short', JAM.subarray(0, 30), /^bad\.jam at 0x\w+: error: .*cut short/],
  ['with a wild count', patched(JAM, 4, u32(0xffffffff)), /^bad\.jam at 0x4: error: The file count/],
  [
    'with a table cycle',
    joined('LJAM', u32(0, 1), 'LOOP\0\0\0\0\0\0\0\0', u32(4)),
    /^bad\.jam at 0xC: error: .*to the table of another folder/,
  ],
  ['that is empty', '', /^bad\.jam at 0x0: error: .*it is empty/],
])('an archive %s', (_name, bytes, message) => {
  test.each([['list'], ['info'], ['extract', 'out']])(
    'is refused by %s with its place',
    (command, ...rest) => {
      const folder = scratch({ 'bad.jam': bytes });
      const { status, stdout, stderr } = brickyard(folder, [command, 'bad.jam', ...rest]);
      expect({ status, stdout, stderr }).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
      expect(fs.readdirSync(folder)).toEqual(['bad.jam']);
    },
  );
});

test.each(['list no.jam', 'info a.jam/NO', 'check no', 'restore no', 'pack no a.wad', 'serve no', 'no.jam'])(
  '"%s" says what is missing',
  (line) => {
    const folder = scratch({ 'a.jam': JAM });
    const { status, stderr } = brickyard(folder, line.split(' '), { BRICKYARD_HOME: folder });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^\S+: error: [^\n]*no such[^\n]*\n$/)]);
  },
);

test('the demo is valid', () => {
  const folder = scratch();
  expect(brickyard(folder, ['demo', 'demo']).status).toBe(0);
  // Old_Quarry has no bots on purpose.
  expect(brickyard(folder, ['check', 'demo', '--json']).json.problems).toMatchObject([
    { code: 'no-navmesh', severity: 'note' },
  ]);
  expect(brickyard(folder, ['info', 'demo/LEGO.JAM', '--json']).json.format).toBe('jam');
  expect(brickyard(folder, ['nerp', 'test', 'demo/Data/Levels/ClayPit/ClayPit.scenario']).status).toBe(0);
});

test('without a display, brickyard says so and serves the workbench', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Only Linux can be without a display.');
  const folder = scratch({ 'a.jam': JAM });
  // With no PATH there is no opener, so no browser is started.
  const server = await startServer(folder, [join(folder, 'a.jam')], {
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    PATH: '',
  });
  const { value } = await (await connectTo(server.address))('state');
  expect(await server.stop('SIGINT')).toEqual([0, null]);
  expect(value.source.title).toBe('a.jam');
  expect(server.errors()).toMatch(/^There is no display, so Brickyard serves/);
});

test('the launcher hands over below Node 22.12', () => {
  expect(['20.20.2', '22.11.0', '22.12.0', '23.0.0'].map(isRecentEnough)).toEqual([false, false, true, true]);
});
