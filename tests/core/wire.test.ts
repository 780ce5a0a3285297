import { expect, test } from 'vitest';
import { withJsonList } from '../../core/host/prepared-json';
import { decodeMessage, encodeMessage } from '../../core/host/wire';

const bytes = Uint8Array.of(1, 2, 3);

test.each([[bytes], [{ name: 'a', bytes }], [[{}, { sides: [{ bytes }] }]], [{ name: 'no bytes' }]])(
  'a reply arrives as it was sent, wherever it holds bytes: %j',
  (value) => {
    const message = { id: 1, reply: { ok: true, value } } as const;
    expect(decodeMessage(encodeMessage(message))).toEqual(message);
  },
);

test('maps, sets and typed arrays arrive as they were sent, both ways', () => {
  const numbers = new Float64Array([0, NaN, 1.5]).subarray(1);
  const value = {
    files: new Map([['a', { bytes }]]),
    odd: bytes,
    numbers,
    faces: Uint32Array.of(7),
    named: new Set([3]),
  };
  for (const message of [
    { id: 1, reply: { ok: true, value } },
    { id: 1, method: 'runJob', request: value },
  ] as const)
    expect(decodeMessage(encodeMessage(message))).toEqual(message);
});

test.each([[[]], [[{ name: 'é 🧱 "' }]], [[1, { a: [2] }, null]]])(
  'a list that is already JSON arrives through either host: %j',
  (list) => {
    const value = withJsonList(
      { title: 'ü' },
      'list',
      list.map((item) => JSON.stringify(item)),
    );
    const arrived = decodeMessage(encodeMessage({ id: 1, reply: { ok: true, value } }));
    expect(arrived).toEqual({ id: 1, reply: { ok: true, value: { title: 'ü', list } } });
    expect(structuredClone(value)).toEqual({ title: 'ü', list });
  },
);
