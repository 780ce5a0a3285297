import type { Method, Request, Result, WorkbenchEvent } from '../../core/api';
import { BRIDGE } from '../../core/host/channels';
import { decodeMessage, encodeMessage, type HostMessage, SOCKET_PATH } from '../../core/host/wire';
import { error, type Reply } from '../../core/problem';
import type { Host } from './host';

export const DISCONNECTED = 'disconnected';

const LOST: Reply<never> = {
  ok: false,
  problems: [
    error({ code: DISCONNECTED, file: '', message: 'Brickyard is not running.', remedy: 'Start it again.' }),
  ],
};

function connectSocket(): Host {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?token=${encodeURIComponent(token)}`);
  socket.binaryType = 'arraybuffer';
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  const listeners: ((event: WorkbenchEvent) => void)[] = [];
  let lastId = 0;

  const openedOrClosed = new Promise((resolve) => {
    socket.addEventListener('open', resolve);
    socket.addEventListener('close', resolve);
  });
  socket.addEventListener('close', () => {
    for (const answer of waiting.values()) answer(LOST);
  });
  socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
    const message = decodeMessage(new Uint8Array(data)) as HostMessage;
    if ('event' in message) {
      for (const listener of listeners) listener(message.event);
    } else {
      waiting.get(message.id)?.(message.reply);
      waiting.delete(message.id);
    }
  });

  async function call<M extends Method>(method: M, request: Request<M>): Promise<Reply<Result<M>>> {
    await openedOrClosed;
    if (socket.readyState !== WebSocket.OPEN) return LOST;
    const id = ++lastId;
    socket.send(encodeMessage({ id, method, request }));
    return new Promise<Reply<unknown>>((resolve) => waiting.set(id, resolve));
  }

  return {
    call,
    listen: (listener) => listeners.push(listener),
    onLost: (listener) => socket.addEventListener('close', listener),
  };
}

export function connectHost(): Host {
  return (window as { [BRIDGE]?: Host })[BRIDGE] ?? connectSocket();
}
