// Lets the page play a video from the disk. Only one that it has asked for is served, under a name that nobody can guess.
import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { VIDEO_TYPES } from '../../core/api';
import { extensionOf } from '../../core/paths';
import { refuse } from '../../core/problem';
import type { Served } from '../bundle';
import { inspect, isFile, refuseMissing } from '../disk/stat';

/** A player asks for the rest of the file, and then again for whatever it did not get. */
const MOST_BYTES = 2 ** 22;

export class Videos {
  readonly #offered = new Map<string, { path: string; type: string }>();

  /** Gives its address, from the page's own. */
  offer(path: string): string {
    const type = VIDEO_TYPES[extensionOf(path)];
    if (!type)
      refuse({
        code: 'not-a-video',
        file: path,
        message: 'This is not a kind of video that can be played.',
        remedy: 'Use MP4 or WebM.',
      });
    if (!isFile(inspect(path))) refuseMissing(path);
    const address = `/video/${randomUUID()}`;
    this.#offered.set(address, { path, type });
    return address;
  }

  /** Nothing, unless the address is that of a video which can still be read. */
  async serve(url: string, range: string | null | undefined): Promise<Served | undefined> {
    const video = this.#offered.get(url.slice(url.lastIndexOf('/video/')));
    const file = video && (await open(video.path).catch(() => undefined));
    if (!video || !file) return undefined;
    try {
      const { size } = await file.stat();
      const [, first = '0', last = ''] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range ?? '') ?? [];
      const start = Number(first);
      const length = Math.min(size, start + MOST_BYTES, last === '' ? size : Number(last) + 1) - start;
      if (length <= 0) return { status: 416, headers: { 'Content-Range': `bytes */${size}` }, body: '' };
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, start);
      const headers = {
        'Content-Type': video.type,
        'Accept-Ranges': 'bytes',
        'Content-Range': `bytes ${start}-${start + bytesRead - 1}/${size}`,
      };
      return { status: 206, headers, body: buffer.subarray(0, bytesRead) };
    } catch {
      return undefined;
    } finally {
      await file.close();
    }
  }
}
