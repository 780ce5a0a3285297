// What callers rely on in the queue and in memoizing, whichever library is behind them.
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { once, memoize } from '../../core/memoize';
import { Queue } from '../../core/queue';

test('a result is cached by all of its inputs, absent ones too', () => {
  const pair = memoize((first: object, second?: object) => [first, second]);
  const [a, b] = [{}, {}];
  expect(pair(a, undefined)).toBe(pair(a, undefined));
  expect(pair(a, b)).toBe(pair(a, b));
  expect(pair(a, b)).not.toBe(pair(a, {}));
});

test('work that throws is tried again, and its first result is cached', () => {
  let tries = 0;
  const work = once(() => {
    if (++tries === 1) throw new Error('first');
    return tries;
  });
  expect(work).toThrow('first');
  expect([work(), work()]).toEqual([2, 2]);
});

test('a caller has its result before the next piece of work starts', async () => {
  const queue = new Queue();
  const order = [];
  void queue.run(() => setTimeout()).then(() => order.push('result'));
  await queue.run(() => order.push('next'));
  expect(order).toEqual(['result', 'next']);
});
