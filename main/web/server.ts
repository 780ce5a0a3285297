// The browser host. The page's own files are public; the workbench is behind a token, on loopback only.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod';
import { decodeMessage, encodeMessage, SOCKET_PATH } from '../../core/host/wire';
import { LIMITS } from '../../core/limits';
import { refuse } from '../../core/problem';
import { serveBundle } from '../bundle';
import { codeOf } from '../disk/os-errors';
import type { Workbench } from '../workbench/workbench';

const LOOPBACK = '127.0.0.1';
const UNSUPPORTED_DATA = 1003;
const CALL = z.object({ id: z.number(), method: z.unknown(), request: z.unknown() });

/** Checks `Host` and `Origin`. A foreign `Host` is a site that has pointed its own name at this machine. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort ?? 0}`);
  return host !== undefined && hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function hasToken(request: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(request.url ?? ''), Buffer.from(`${SOCKET_PATH}?token=${token}`)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

function connect(socket: WebSocket, workbench: Workbench): void {
  async function answer(data: Buffer): Promise<void> {
    const { id, method, request } = CALL.parse(decodeMessage(data));
    socket.send(encodeMessage({ id, reply: await workbench.call(method, request) }));
  }
  const stopListening = workbench.listen((event) => socket.send(encodeMessage({ event })));
  socket.on('close', stopListening);
  socket.on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    answer(data).catch(() => socket.close(UNSUPPORTED_DATA));
  });
}

/** The `address` that this returns includes the token. */
export async function startWebHost(workbench: Workbench, renderer: string, port: number) {
  const token = randomBytes(24).toString('base64url');
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * LIMITS.editedFileBytes });
  const server = createServer((request, response) => {
    if (!isOwn(request)) {
      response.writeHead(403).end('Forbidden.');
      return;
    }
    const url = request.url ?? '/';
    const serving = workbench.videos
      .serve(url, request.headers.range)
      .then((video) => video ?? serveBundle(renderer, url));
    void serving.then(({ status, headers, body }) => {
      response.writeHead(status, { ...headers, 'X-Frame-Options': 'DENY', 'Referrer-Policy': 'no-referrer' });
      // A video player disconnects whenever it seeks, which closes the file and is not an error.
      if (body instanceof ReadableStream) pipeline(Readable.fromWeb(body), response, () => undefined);
      else response.end(body);
    });
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (isOwn(request) && hasToken(request, token)) {
      sockets.handleUpgrade(request, socket, head, (client) => connect(client, workbench));
    } else {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  await once(server.listen(port, LOOPBACK), 'listening').catch((thrown: unknown) => {
    const why = codeOf(thrown) === 'EADDRINUSE' ? 'another program has it' : 'the system refused';
    const message = `Port ${port} cannot be used: ${why}.`;
    refuse({ code: 'port', file: '', message, remedy: 'Choose another, or leave --port out.' });
  });
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const client of sockets.clients) client.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
