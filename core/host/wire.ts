// The browser host's messages: MessagePack where they may hold bytes, and else JSON, which is far quicker.
import { decode, encode } from '@msgpack/msgpack';
import type { WorkbenchEvent } from '../api';
import type { Reply } from '../problem';

export const SOCKET_PATH = '/workbench';

export interface CallMessage {
  readonly id: number;
  readonly method: string;
  readonly request: unknown;
}

export type HostMessage =
  { readonly id: number; readonly reply: Reply<unknown> } | { readonly event: WorkbenchEvent };

function holdsBytes(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    value instanceof Uint8Array || (Array.isArray(value) ? value : Object.values(value)).some(holdsBytes)
  );
}

export function encodeMessage(message: CallMessage | HostMessage): Uint8Array<ArrayBuffer> {
  if ('request' in message || holdsBytes(message)) return encode(message, { ignoreUndefined: true });
  return new TextEncoder().encode(JSON.stringify(message));
}

/** No MessagePack map starts with the byte of a brace. */
export function decodeMessage(bytes: Uint8Array): unknown {
  return bytes[0] === '{'.charCodeAt(0) ? JSON.parse(new TextDecoder().decode(bytes)) : decode(bytes);
}
