import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { scratch } from '../../support/scratch';
import { capped, problemsOf } from './capped';

const chain = (count: number, line: (step: number) => string) => range(1, count).map(line).join('\n');

const headers = (padding: string) => ({
  'a.nrn': '#include "1.h"\n',
  '31.h': 'Stop\n',
  ...Object.fromEntries(range(1, 30).map((n) => [`${n}.h`, padding + `#include "${n + 1}.h"\n`.repeat(2)])),
});

test.each([
  [
    'pasting nested 40 deep',
    { 'a.nrn': `#define C(a) a##a\n#define D(a) C(a)\n${'D('.repeat(40)}x${')'.repeat(40)}` },
  ],
  [
    'a long token, doubled',
    {
      'a.nrn': `#define A0 ${'x'.repeat(1e6)}\n${chain(16, (n) => `#define A${n} A${n - 1} A${n - 1}`)}\nA16`,
    },
  ],
  [
    'many tokens through many macros',
    {
      'a.nrn': `#define F0(a) a\n${chain(120, (n) => `#define F${n}(a) F${n - 1}(a)`)}\nF120(${'1 '.repeat(50_000)})`,
    },
  ],
  ['one endless line', { 'a.nrn': '+'.repeat(8e6) }],
  ['30 headers that each include the next twice', headers('')],
  ['the same with long comments', headers(`/*${'x'.repeat(100_000)}*/\n`)],
])('%s is refused at its place', async (_what, files) => {
  expect(await problemsOf(scratch(files), 'nerp', 'compile', 'a.nrn')).toMatchObject({
    status: 1,
    problems: [
      { code: 'runaway-macro', file: 'a.nrn', line: expect.any(Number), remedy: expect.stringMatching(/./) },
    ],
  });
});

test('bytecode with two million faults lists the first of them, and says so', async () => {
  const { problems } = await problemsOf(
    scratch({ 'a.npl': Buffer.alloc(8e6, 'ffff0200', 'hex') }),
    'check',
    'a.npl',
  );
  expect(problems).toHaveLength(10_000);
  expect(problems.at(-1).message).toMatch(/No more of these/);
});

const COUNTER = { 'a.nrn': 'TRUE ? AddR0 1\n' };
const run = (ticks: number) => ['nerp', 'run', 'a.nrn', '--json', '--ticks', String(ticks)];

test.each([
  ['no ticks', COUNTER['a.nrn'], 0, 0],
  ['no calls', '', 2, 0],
  ['a win', 'TRUE ? SubR1 5\nTRUE ? SetLevelCompleted\n', 3, 4],
  ['a long loop', 'A:\nTRUE ? AddR0 1\nGetR0 < 6000 ? :A\n', 2, 18_000],
  ['a fault', 'A:\nTRUE ? :A\n', 1, 1000],
])('a streamed run with %s is formatted as JSON.stringify would', async (_what, script, ticks, calls) => {
  const { stdout } = await capped(scratch({ 'a.nrn': script }), run(ticks));
  const json = JSON.parse(stdout);
  expect(stdout === `${JSON.stringify(json, null, 2)}\n`).toBe(true);
  expect([json.ticks.length, json.ticks[0]?.calls.length ?? 0]).toEqual([ticks, calls]);
});

test('a run that is far larger than the heap reaches a slow reader whole', async () => {
  const [ticks, expected] = [150_000, createHash('sha256')];
  const tick = JSON.stringify(
    { calls: [['True'], ['AddR0', 1]], registers: ['N', 0, 0, 0, 0, 0, 0, 0] },
    null,
    2,
  ).replace(/^/gm, '    ');
  expected.update('{\n  "ticks": [\n');
  for (let n = 1; n <= ticks; n++)
    expected.update(tick.replace('"N"', String(n)) + (n < ticks ? ',\n' : '\n'));
  expected.update('  ],\n  "outcome": "playing",\n  "problems": []\n}\n');

  async function read(stream: Readable): Promise<string> {
    const hash = createHash('sha256');
    let count = 0;
    for await (const chunk of stream) {
      hash.update(chunk);
      if (count++ % 100 === 0) await delay(50);
    }
    return hash.digest('hex');
  }
  const { status, stdout } = await capped(scratch(COUNTER), run(ticks), { heap: 32, read });
  expect([status, stdout]).toEqual([0, expected.digest('hex')]);
});

test('a run of millions of ticks stops when its reader does', async () => {
  async function read(stream: Readable): Promise<string> {
    for await (const chunk of stream) return String(chunk);
    return '';
  }
  expect(await capped(scratch(COUNTER), run(10_000_000), { read })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\{\n {2}"ticks": \[/),
    stderr: '',
  });
});
