// PCM effects and TUN music: an optional header, and ADPCM. See docs/formats/racers-assets.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor, RECOPY } from '../../../binary/cursor';
import { startsWithText } from '../../../binary/latin1';
import { Writer } from '../../../binary/writer';
import { LIMITS } from '../../../limits';
import { extensionOf } from '../../../paths';
import { type Problem, warning } from '../../../problem';
import type { Sound, SoundFile } from '../../../sound/sound';
import { readWav } from '../../../sound/wav';
import { formatNumber } from '../../../units';
import { decodeAdpcm, encodeAdpcm } from './adpcm';

export const MUSIC_RATE = 22_050;
export const DEFAULT_EFFECT_RATE = 11_025;
const [SHORT_HEADER, LONG_HEADER] = [16, 20];
/** The game reads an effect's data four bytes at a time. */
const EFFECT_UNIT = 4;

export interface AlpHeader {
  readonly headerBytes: number;
  readonly channels: number;
  readonly sampleRate: number;
  readonly frames: number;
  /** The rate in the header, which the game ignores for music. */
  readonly statedRate?: number;
}

export const isMusic = (name: string): boolean => extensionOf(name) === 'tun';

function readFields(cursor: Cursor): Pick<AlpHeader, 'headerBytes' | 'channels' | 'statedRate'> {
  cursor.offset = 4;
  const headerBytes = cursor.u32('The header size') + 8;
  cursor.offset = 15;
  const channels = cursor.u8('The channel count');
  if (channels !== 1 && channels !== 2)
    cursor.fail('bad-header', `A sound has 1 or 2 channels, and this has ${channels}.`, 15);
  const statedRate = headerBytes > SHORT_HEADER ? cursor.u32('The sample rate') : undefined;
  if (headerBytes < SHORT_HEADER || headerBytes > cursor.offset + cursor.remaining) {
    cursor.fail('bad-header', `The header gives an invalid data offset, ${formatNumber(headerBytes)}.`, 4);
  }
  return { headerBytes, channels, statedRate };
}

/** Without a valid header, the game reads the whole file as mono data. */
export function readAlpHeader(name: string, bytes: Uint8Array): AlpHeader {
  const cursor = new Cursor(name, fromBytes(bytes));
  const hasHeader = startsWithText(bytes, 'ALP ') && startsWithText(bytes.subarray(8), 'ADPC');
  const { headerBytes, channels, statedRate } = hasHeader
    ? readFields(cursor)
    : { headerBytes: 0, channels: 1 };
  const sampleRate = isMusic(name) ? MUSIC_RATE : (statedRate ?? DEFAULT_EFFECT_RATE);
  if (sampleRate === 0 || sampleRate > 2 ** 20)
    cursor.fail('bad-header', `The sample rate, ${formatNumber(sampleRate)} Hz, is invalid.`, 16);
  const unit = isMusic(name) ? channels : EFFECT_UNIT;
  const samples = 2 * unit * Math.floor((bytes.length - headerBytes) / unit);
  if (samples > LIMITS.samples)
    cursor.fail('too-large', `The sound has over ${formatNumber(LIMITS.samples)} samples.`, headerBytes);
  return { headerBytes, channels, sampleRate, frames: samples / channels, statedRate };
}

/** The data has no length or end marker, so truncation shows only if it leaves no samples or a partial header. */
export function checkTruncation(file: string, bytes: Uint8Array, { frames }: AlpHeader): Problem | undefined {
  const hasPartOfHeader = bytes.length < SHORT_HEADER && startsWithText(bytes, 'ALP ');
  if (frames > 0 && !hasPartOfHeader && bytes.length >= EFFECT_UNIT) return undefined;
  const message = 'The file ends before its sound begins: it looks cut short.';
  return warning({ code: 'cut-short', file, offset: bytes.length, message, remedy: RECOPY });
}

export function readAlp(name: string, bytes: Uint8Array): SoundFile {
  const header = readAlpHeader(name, bytes);
  const { headerBytes, channels, sampleRate, frames } = header;
  const data = bytes.subarray(headerBytes, headerBytes + (frames * channels) / 2);
  const cut = checkTruncation(name, bytes, header);
  return { channels, sampleRate, samples: decodeAdpcm(data, channels), cut };
}

/** A WAV that was renamed to PCM or TUN is still read as a WAV, so that importing it repairs it. */
export function readSound(name: string, bytes: Uint8Array): SoundFile {
  const isWav = extensionOf(name) === 'wav' || startsWithText(bytes, 'RIFF');
  return isWav ? readWav(name, bytes) : readAlp(name, bytes);
}

export function writeAlp(name: string, { channels, sampleRate, samples }: Sound): Uint8Array {
  const headerBytes = isMusic(name) ? SHORT_HEADER : LONG_HEADER;
  const data = encodeAdpcm(samples, channels, isMusic(name) ? channels : EFFECT_UNIT);
  const writer = new Writer(headerBytes + data.length);
  writer.text('ALP ');
  writer.u32(headerBytes - 8);
  writer.text('ADPCM', 7);
  writer.bytes(Uint8Array.of(channels));
  if (headerBytes === LONG_HEADER) writer.u32(sampleRate);
  writer.bytes(data);
  return writer.result;
}
