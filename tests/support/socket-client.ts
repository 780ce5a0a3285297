import { once } from 'node:events';
import { WebSocket } from 'ws';
import { decodeMessage, encodeMessage, SOCKET_PATH } from '../../core/host/wire';

export function socketAddress(address: string): string {
  const { host, search } = new URL(address);
  return `ws://${host}${SOCKET_PATH}${search}`;
}

/** Talks to a browser host as its page does. If the host dies, calls resolve to undefined. */
export async function connectTo(address: string) {
  // A page takes answers of any size, and a large replay library is over this client's default limit.
  const socket = new WebSocket(socketAddress(address), { maxPayload: 0 });
  await once(socket, 'open');
  const waiting = new Map();
  const closed = new Promise((resolve) =>
    socket.on('close', () => resolve(undefined)).on('error', () => undefined),
  );
  socket.on('message', (data) => {
    const { id, reply } = decodeMessage(data);
    waiting.get(id)?.(reply);
  });

  return function call(method: string, request: object = {}) {
    const id = waiting.size + 1;
    const answered = new Promise((resolve) => waiting.set(id, resolve));
    socket.send(encodeMessage({ id, method, request }));
    return Promise.race([answered, closed]);
  };
}
