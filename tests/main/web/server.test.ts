import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startWebHost } from '../../../main/web/server';
import { scratch } from '../../support/scratch';
import { connectTo, socketAddress } from '../../support/socket-client';
import { startWorkbench } from '../../support/workbench';

async function startHost(port = 0) {
  const folder = scratch({ 'page/index.html': 'the page', 'private.html': 'private' });
  const host = await startWebHost(startWorkbench().workbench, join(folder, 'page'), port);
  onTestFinished(() => host.close());
  return host.address;
}

async function statusOf(address: string, path: string, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: new URL(address).port, path, headers }),
    'response',
  );
  response.resume();
  return response.statusCode;
}

const refusalOf = async (address: string, options = {}) =>
  (await once(new WebSocket(socketAddress(address), options), 'error'))[0].message;

test('the address is on loopback, and its token differs each run', async () => {
  const [first, second] = [new URL(await startHost()), new URL(await startHost())];
  expect(first.hostname).toBe('127.0.0.1');
  expect(first.search).not.toBe(second.search);
});

test('the workbench answers only with the token, from our own page', async () => {
  const address = await startHost();
  expect(await (await connectTo(address))('state')).toMatchObject({ ok: true });
  expect(await refusalOf(address.replace(/\?.*/, ''))).toMatch(/403/);
  expect(await refusalOf(address.replace(/.$/, '!'))).toMatch(/403/);
  expect(await refusalOf(address, { origin: 'http://other.invalid' })).toMatch(/403/);
  expect(await refusalOf(address, { headers: { Host: 'other.invalid' } })).toMatch(/403/);
});

test("only the page's own files are served, and only under our own name", async () => {
  const address = await startHost();
  expect(await statusOf(address, '/')).toBe(200);
  expect(await statusOf(address, '/', { Host: 'other.invalid' })).toBe(403);
  for (const path of ['/../private.html', '/..%2Fprivate.html', '/%', '/missing.js']) {
    expect(await statusOf(address, path)).toBe(404);
  }
});

test('a garbled message ends its connection, not the host', async () => {
  const address = await startHost();
  const socket = new WebSocket(socketAddress(address));
  await once(socket, 'open');
  socket.send(Buffer.from([0xc1]));
  await once(socket, 'close');
  expect(await (await connectTo(address))('state')).toMatchObject({ ok: true });
});

test('a port that is taken is refused with a remedy', async () => {
  const { port } = new URL(await startHost());
  await expect(startHost(Number(port))).rejects.toThrow(/another program has it\. Choose another/);
});

test.each([
  [undefined, 200, undefined, '0123456789'],
  ['bytes=2-', 206, 'bytes 2-9/10', '23456789'],
  ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
  ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
  ['bytes=-3', 206, 'bytes 7-9/10', '789'],
  ['bytes=0-1,4-5', 200, undefined, '0123456789'],
  ['bytes=10-', 416, 'bytes */10', ''],
])('a video is served for the range %s', async (range, ...expected) => {
  const address = await startHost();
  const from = join(scratch({ 'a.webm': '0123456789' }), 'a.webm');
  const { value } = await (await connectTo(address))('video', { from });
  const [response] = await once(
    get(new URL(value, address), { headers: range ? { range } : {} }),
    'response',
  );
  expect([response.statusCode, response.headers['content-range'], await text(response)]).toEqual(expected);
});
