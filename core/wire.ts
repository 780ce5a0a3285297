// The browser host's messages, as MessagePack, which carries bytes as they are.
import { decode, encode } from '@msgpack/msgpack';
import type { WorkbenchEvent } from './api';
import type { Reply } from './problem';

export const SOCKET_PATH = '/workbench';

export interface CallMessage {
  readonly id: number;
  readonly method: string;
  readonly request: unknown;
}

export type HostMessage =
  { readonly id: number; readonly reply: Reply<unknown> } | { readonly event: WorkbenchEvent };

export const encodeMessage = (message: CallMessage | HostMessage): Uint8Array<ArrayBuffer> =>
  encode(message, { ignoreUndefined: true });

export const decodeMessage = (bytes: Uint8Array): unknown => decode(bytes);
