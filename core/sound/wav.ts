// Uncompressed WAV. No library is used to read it, so that each problem can have an offset and a remedy.
import { type ByteRange, type ByteSource, fromBytes, readHead } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { decodeLatin1 } from '../binary/latin1';
import { Writer } from '../binary/writer';
import { type Problem, refuse, warning } from '../problem';
import { formatNumber } from '../units';
import { type Sound, type SoundFile, toSample } from './sound';

const TAG = { integer: 1, float: 3, extensible: 0xfffe };
const RATES = { min: 1000, max: 768_000 };
const EXPORT_AGAIN = 'Export it from a sound editor as 16-bit PCM WAV.';
const ENDS_EARLY = 'The file ends before its sound begins: it looks cut short.';
const RIFF_HEADER_SIZE = 12;

type ReadSample = (view: DataView, at: number) => number;

/** Sample readers by format tag and bits. Each returns a level on the 16-bit scale. */
const READERS: Readonly<Record<string, ReadSample>> = {
  [`${TAG.integer}/8`]: (view, at) => (view.getUint8(at) - 128) * 256,
  [`${TAG.integer}/16`]: (view, at) => view.getInt16(at, true),
  [`${TAG.integer}/24`]: (view, at) => view.getInt16(at + 1, true) + view.getUint8(at) / 256,
  [`${TAG.integer}/32`]: (view, at) => view.getInt32(at, true) / 65536,
  [`${TAG.float}/32`]: (view, at) => view.getFloat32(at, true) * 32768,
  [`${TAG.float}/64`]: (view, at) => view.getFloat64(at, true) * 32768,
};

interface Encoding extends Omit<Sound, 'samples'> {
  readonly size: number;
  readonly read: ReadSample;
}

function fail({ file }: Cursor, offset: number, message: string): never {
  refuse({ code: 'bad-wav', file, offset, message, remedy: EXPORT_AGAIN });
}

function readEncoding(cursor: Cursor): Encoding {
  const start = cursor.offset;
  const stated = cursor.u16('The encoding');
  const channels = cursor.u16('The channels');
  const sampleRate = cursor.u32('The rate');
  cursor.offset += 6;
  const bits = cursor.u16('The bits per sample');
  cursor.offset += 8;
  const tag = stated === TAG.extensible ? cursor.u16('The encoding') : stated;
  const read = READERS[`${tag}/${bits}`];
  if (!read) {
    const message = `The sound is compressed (encoding ${tag}, ${bits} bits), and only plain samples are read.`;
    fail(cursor, start, message);
  }
  if (channels === 0 || sampleRate < RATES.min || sampleRate > RATES.max) {
    fail(
      cursor,
      start + 2,
      `The header is not valid: ${channels} channels at ${formatNumber(sampleRate)} Hz.`,
    );
  }
  return { channels, sampleRate, size: bits / 8, read };
}

function readSamples(data: Uint8Array, { channels, sampleRate, size, read }: Encoding): Sound {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const samples = new Int16Array(Math.floor(data.length / size / channels) * channels);
  for (let index = 0; index < samples.length; index++) samples[index] = toSample(read(view, index * size));
  return { channels, sampleRate, samples };
}

/** A program that writes to a pipe cannot go back to fill in a size, and leaves 0 or a huge one. */
const isUnknownSize = (size: number): boolean => size === 0 || size >= 0x7fff0000;

interface WavLayout {
  readonly encoding: Encoding;
  readonly data: ByteRange;
  readonly cut?: Problem;
}

function cutShort(file: string, offset: number, detail: string): Problem {
  const message = `The file looks cut short: ${detail}.`;
  return warning({ code: 'cut-short', file, offset, message, remedy: 'Copy or export it again.' });
}

/** Whether a file starts like a WAV and is not known to be compressed. Other chunks may precede the format. */
export function isPlainWav(source: ByteSource): boolean {
  const head = decodeLatin1(readHead(source, 4096));
  const tag = /fmt [^]{4}([^])/.exec(head)?.[1]?.charCodeAt(0);
  const isPlain = tag === undefined || Object.values(TAG).some((each) => (each & 0xff) === tag);
  return 'RIFF'.startsWith(head.slice(0, 4)) && isPlain;
}

/** Reads the chunks' headers, and no samples. */
export function readWavLayout(file: string, source: ByteSource): WavLayout {
  const cursor = new Cursor(file, source);
  if (!'RIFF'.startsWith(decodeLatin1(readHead(source, 4)))) fail(cursor, 0, 'This is not a WAV file.');
  if (source.size < RIFF_HEADER_SIZE) fail(cursor, source.size, ENDS_EARLY);
  cursor.offset = 4;
  const riffSize = cursor.u32('The header');

  function withData(encoding: Encoding, offset: number, stated: number): WavLayout {
    const left = source.size - offset;
    const data = { offset, size: isUnknownSize(stated) ? left : Math.min(stated, left) };
    if (isUnknownSize(stated)) return { encoding, data };
    if (left < stated) {
      const seconds = (size: number): string =>
        (size / encoding.size / encoding.channels / encoding.sampleRate).toFixed(2);
      const detail = `it has ${formatNumber(left)} of its ${formatNumber(stated)} bytes of sound (${seconds(left)} of ${seconds(stated)} s)`;
      return { encoding, data, cut: cutShort(file, source.size, detail) };
    }
    if (isUnknownSize(riffSize) || 8 + riffSize <= source.size) return { encoding, data };
    const detail = `it has ${formatNumber(source.size)} of its ${formatNumber(8 + riffSize)} bytes, though the sound itself is whole`;
    return { encoding, data, cut: cutShort(file, source.size, detail) };
  }

  let encoding: Encoding | undefined;
  for (cursor.offset = RIFF_HEADER_SIZE; cursor.remaining >= 8;) {
    const [id, size] = [cursor.paddedText('A chunk', 4), cursor.u32('A chunk')];
    const start = cursor.offset;
    if (id === 'data' && encoding) return withData(encoding, start, size);
    if (id === 'fmt ' && size <= cursor.remaining) encoding = readEncoding(cursor);
    cursor.offset = start + size + (size % 2);
  }
  fail(cursor, source.size, ENDS_EARLY);
}

/** A file that is cut short gives the samples that it has. */
export function readWav(file: string, bytes: Uint8Array): SoundFile {
  const { encoding, data, cut } = readWavLayout(file, fromBytes(bytes));
  const sound = readSamples(bytes.subarray(data.offset, data.offset + data.size), encoding);
  return cut ? { ...sound, cut } : sound;
}

export function writeWav({ sampleRate, channels, samples }: Sound): Uint8Array {
  const writer = new Writer(44 + 2 * samples.length);
  writer.text('RIFF');
  writer.u32(36 + 2 * samples.length);
  writer.text('WAVEfmt ');
  writer.u32(16);
  writer.u16(TAG.integer);
  writer.u16(channels);
  writer.u32(sampleRate);
  writer.u32(2 * channels * sampleRate);
  writer.u16(2 * channels);
  writer.u16(16);
  writer.text('data');
  writer.u32(2 * samples.length);
  for (const sample of samples) writer.u16(sample);
  return writer.result;
}
