// The browser host's messages. They are JSON, which is far faster, unless they hold values that need MessagePack.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import type { WorkbenchEvent } from '../api';
import type { Reply } from '../problem';
import { preparedJsonOf } from './prepared-json';

export const SOCKET_PATH = '/workbench';

export interface CallMessage {
  readonly id: number;
  readonly method: string;
  readonly request: unknown;
}

export type HostMessage =
  { readonly id: number; readonly reply: Reply<unknown> } | { readonly event: WorkbenchEvent };

const TYPED_ARRAYS = [Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];

/** Jobs also take and return maps, sets and typed arrays. The desktop host's IPC supports those natively. */
const extensionCodec = new ExtensionCodec();
const options = { extensionCodec, ignoreUndefined: true };
const listIn = <T>(bytes: Uint8Array): T[] => decode(bytes, options) as T[];

extensionCodec.register({
  type: 0,
  encode: (value) => (value instanceof Map ? encode([...value], options) : null),
  decode: (bytes) => new Map(listIn<[unknown, unknown]>(bytes)),
});
extensionCodec.register({
  type: 1,
  encode: (value) => (value instanceof Set ? encode([...value], options) : null),
  decode: (bytes) => new Set(listIn(bytes)),
});
TYPED_ARRAYS.forEach((Typed, index) =>
  extensionCodec.register({
    type: 2 + index,
    encode: (value) =>
      value instanceof Typed ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    // A copy, since the bytes need not be aligned.
    decode: (bytes) => new Typed(new Uint8Array(bytes).buffer),
  }),
);

function isBeyondJson(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set) return true;
  return (Array.isArray(value) ? value : Object.values(value)).some(isBeyondJson);
}

/** There is room for three bytes a character, which costs nothing until it is written to. */
function encodePieces(pieces: readonly string[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(3 * pieces.reduce((total, { length }) => total + length, 0));
  const encoder = new TextEncoder();
  let end = 0;
  for (const piece of pieces) end += encoder.encodeInto(piece, bytes.subarray(end)).written;
  return bytes.subarray(0, end);
}

export function encodeMessage(message: CallMessage | HostMessage): Uint8Array<ArrayBuffer> {
  if ('reply' in message && message.reply.ok) {
    const value = preparedJsonOf(message.reply.value);
    if (value) return encodePieces([`{"id":${message.id},"reply":{"ok":true,"value":`, ...value, '}}']);
  }
  if ('request' in message || isBeyondJson(message)) return encode(message, options);
  return new TextEncoder().encode(JSON.stringify(message));
}

/** No MessagePack map starts with the byte of a brace. */
export function decodeMessage(bytes: Uint8Array): unknown {
  const isJson = bytes[0] === '{'.charCodeAt(0);
  return isJson ? JSON.parse(new TextDecoder().decode(bytes)) : decode(bytes, options);
}
