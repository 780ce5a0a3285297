// Lets the page play a video from the disk. Only videos that it has asked for are served, at random URLs.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { Readable } from 'node:stream';
import { VIDEO_TYPES } from '../../core/api';
import { extensionOf } from '../../core/paths';
import { refuse } from '../../core/problem';
import type { Served } from '../bundle';
import { inspect, isFile, refuseMissing } from '../disk/stat';

/** The bytes from `start` up to `end`. A header that asks for anything but one range is ignored. */
function rangeOf(header: string, size: number): { start: number; end: number } | undefined {
  const [, first = '', last = ''] = /^bytes=(\d{0,15})-(\d{0,15})$/.exec(header) ?? [];
  if (first === '') return last === '' ? undefined : { start: Math.max(0, size - Number(last)), end: size };
  return { start: Number(first), end: last === '' ? size : Math.min(size, Number(last) + 1) };
}

export class Videos {
  readonly #offered = new Map<string, { path: string; type: string }>();

  /** Returns the video's URL, relative to the page. */
  offer(path: string): string {
    const type = VIDEO_TYPES[extensionOf(path)];
    if (!type) {
      const message = 'This is not a kind of video that can be played.';
      refuse({ code: 'not-a-video', file: path, message, remedy: 'Use MP4 or WebM.' });
    }
    if (!isFile(inspect(path))) refuseMissing(path);
    const address = `/video/${randomUUID()}`;
    this.#offered.set(address, { path, type });
    return address;
  }

  /**
   * Returns undefined unless the URL is that of a video which still exists. A range is sent whole, with its
   * length: outside HTTP, Chromium takes a shorter answer for the end of the file.
   */
  async serve(url: string, header: string | null | undefined): Promise<Served | undefined> {
    const video = this.#offered.get(url.slice(url.lastIndexOf('/video/')));
    const stats = video && (await fs.promises.stat(video.path).catch(() => undefined));
    if (!video || !stats) return undefined;
    const range = rangeOf(header ?? '', stats.size);
    const { start, end } = range ?? { start: 0, end: stats.size };
    if (end <= start) return { status: 416, headers: { 'Content-Range': `bytes */${stats.size}` }, body: '' };
    const headers = {
      'Content-Type': video.type,
      'Content-Length': String(end - start),
      'Accept-Ranges': 'bytes',
      ...(range && { 'Content-Range': `bytes ${start}-${end - 1}/${stats.size}` }),
    };
    const body = Readable.toWeb(fs.createReadStream(video.path, { start, end: end - 1 }));
    return { status: range ? 206 : 200, headers, body };
  }
}
