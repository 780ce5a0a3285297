import { expect, test } from 'vitest';
import { recordFiles } from '../../../core/file-snapshot';
import { loadTest } from '../../../core/games/raiders/nerp/run/scenario-test';
import { filesOf } from '../../../core/source/tree-files';
import { startWorkbench } from '../../support/workbench';

const SCRIPT = new TextEncoder().encode('TRUE ? AddR1 1\n'.repeat(200));

/** A request to test a scenario that lasts for so many ticks. */
function testOf(ticks: number, key = 'one') {
  const text = `script a.nrn\nexpect playing at tick ${ticks}\n`;
  const { files, snapshot } = recordFiles(filesOf(['a.nrn'], () => SCRIPT));
  loadTest(files, 'a.scenario', text);
  const input = { files: snapshot, path: 'a.scenario', text };
  return { key, title: 'Testing', job: { game: 'raiders', name: 'test' }, input };
}

const VERY_LONG = 10_000_000;

test('a long job shows its progress, and Cancel stops it', async () => {
  const { call, refusal, events } = startWorkbench();
  const running = refusal('runJob', testOf(VERY_LONG));
  const shown = () => events.findLast(({ kind }) => kind === 'tasks')?.tasks[0];
  await expect.poll(() => shown()?.fraction, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(shown()).toMatchObject({ title: 'Testing' });
  const { id } = shown();
  expect(await call('cancel', { task: id })).toBe(true);
  expect(await running).toMatchObject([{ code: 'cancelled' }]);
  expect(shown()).toBeUndefined();
  expect(await call('cancel', { task: id })).toBe(false);
});

test('a job that ends without noticing its Cancel is still cancelled', async () => {
  const { call, refusal } = startWorkbench();
  // A test of one tick never reports progress, and the worker has yet to start.
  const [late] = await Promise.all([refusal('runJob', testOf(1)), call('dropJob', { key: 'one' })]);
  expect(late).toMatchObject([{ code: 'cancelled' }]);
});

test('a job takes the place of the one under its key, and of no other', async () => {
  const { call, refusal } = startWorkbench();
  const [stale, other] = [refusal('runJob', testOf(VERY_LONG)), call('runJob', testOf(20_000, 'other'))];
  expect(await call('runJob', testOf(10))).toMatchObject({ hasPassed: true });
  expect(await stale).toMatchObject([{ code: 'cancelled' }]);
  expect(await other).toMatchObject({ hasPassed: true });

  const dropped = refusal('runJob', testOf(VERY_LONG));
  await call('dropJob', { key: 'one' });
  expect(await dropped).toMatchObject([{ code: 'cancelled' }]);
});

test.each([
  ['rivals', 'zipReplays'],
  ['raiders', 'constructor'],
  ['chess', 'test'],
])('a page cannot run %s %s, which is no pure job', async (game, name) => {
  const problems = await startWorkbench().refusal('runJob', { ...testOf(1), job: { game, name } });
  expect(problems).toMatchObject([{ code: 'bad-request' }]);
});
