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
