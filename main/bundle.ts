import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { extensionOf } from '../core/paths';

const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  png: 'image/png',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
};

export interface Served {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | string;
}

/** Serves a file of the built page, for either host. It never serves anything outside that folder. */
export async function serveBundle(folder: string, url: string): Promise<Served> {
  try {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const file = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const type = TYPES[extensionOf(file)];
    if (type && file.startsWith(folder + sep)) {
      const headers = { 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' };
      return { status: 200, headers, body: await readFile(file) };
    }
  } catch {
    // A malformed address and a missing file get the same answer.
  }
  return { status: 404, headers: { 'Content-Type': 'text/plain' }, body: 'Not found.' };
}
