import { expect, test } from 'vitest';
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
