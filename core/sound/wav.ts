// Uncompressed WAV. It is read here, and not by a library, so that a fault has its place and its remedy.
import { fromBytes } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { Writer } from '../binary/writer';
import { refuse } from '../problem';
import { grouped } from '../units';
import { type Sound, toSample } from './sound';

const TAG = { integer: 1, float: 3, extensible: 0xfffe };
const RATES = { least: 1000, most: 768_000 };
const EXPORT_AGAIN = 'Export it from a sound editor as 16-bit PCM WAV.';

type ReadSample = (view: DataView, at: number) => number;

/** By tag and bits. Each gives a level on the scale of 16 bits. */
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
  const [stated, channels, sampleRate] = [
    cursor.u16('The encoding'),
    cursor.u16('The channels'),
    cursor.u32('The rate'),
  ];
  cursor.offset += 6;
  const bits = cursor.u16('The bits per sample');
  cursor.offset += 8;
  const tag = stated === TAG.extensible ? cursor.u16('The encoding') : stated;
  const read = READERS[`${tag}/${bits}`];
  if (!read)
    fail(
      cursor,
      start,
      `The sound is compressed (encoding ${tag}, ${bits} bits), and only plain samples are read.`,
    );
  if (channels === 0 || sampleRate < RATES.least || sampleRate > RATES.most) {
    fail(cursor, start + 2, `No sound has ${channels} channels at ${grouped(sampleRate)} Hz.`);
  }
  return { channels, sampleRate, size: bits / 8, read };
}

function readSamples(data: Uint8Array, { channels, sampleRate, size, read }: Encoding): Sound {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const samples = new Int16Array(Math.floor(data.length / size / channels) * channels);
  for (let index = 0; index < samples.length; index++) samples[index] = toSample(read(view, index * size));
  return { channels, sampleRate, samples };
}

export function readWav(file: string, bytes: Uint8Array): Sound {
  const cursor = new Cursor(file, fromBytes(bytes));
  if (bytes.length < 12 || cursor.paddedText('The header', 4) !== 'RIFF')
    fail(cursor, 0, 'This is not a WAV file.');
  let encoding: Encoding | undefined;
  for (cursor.offset = 12; cursor.remaining >= 8;) {
    const [id, size] = [cursor.paddedText('A chunk', 4), cursor.u32('A chunk')];
    const start = cursor.offset;
    if (id === 'fmt ') encoding = readEncoding(cursor);
    // A program that writes to a pipe cannot go back to fill in the size.
    if (id === 'data' && encoding)
      return readSamples(bytes.subarray(start, size === 0 ? undefined : start + size), encoding);
    cursor.offset = start + size + (size % 2);
  }
  fail(cursor, bytes.length, 'The file ends before its sound begins.');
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
