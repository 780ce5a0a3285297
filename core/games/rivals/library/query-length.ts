// The value of `length:` in a replay query: `>2:30`, `<90s`, `1m..2m`.
import { FRAME_RATE } from '../replay/time';
import { ambiguousTerm, refuseQuery, type Warn } from './query-terms';
import type { Test } from './query-texts';

const USAGE = 'Write it as in length:>2:30, length:<90s or length:1m..3m.';
const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
const CLOCK = /^(?:(\d+):)?(\d+):([0-5]\d)$/;
const WITH_UNITS = new RegExp(`^(?:${NUMBER} ?m(?:in(?:ute)?s?)? ?)?(?:${NUMBER} ?(s(?:ec(?:ond)?s?)?)?)?$`);
const FRAMES = /^(\d+) ?f(?:rames?)?$/;
/** No match is timed beyond this many minutes, and few are shorter than this many seconds. */
const MAX_BARE_MINUTES = 15;

/** A length stands for every length that a clock of its precision would show as it: `2m` is 2:00 to 2:59. */
interface Length {
  readonly frames: number;
  readonly precision: number;
}

const inSeconds = (seconds: number, precision = 1): Length => ({
  frames: Math.round(seconds * FRAME_RATE),
  precision: precision * FRAME_RATE,
});

function parseLength(text: string, warn: Warn): Length {
  const [, frames] = FRAMES.exec(text) ?? [];
  if (frames !== undefined) return { frames: Number(frames), precision: 1 };
  const clock = CLOCK.exec(text)
    ?.slice(1)
    .map((part: string | undefined) => Number(part ?? 0));
  if (clock) return inSeconds(clock.reduce((total, part) => 60 * total + part));

  const [, minutes, seconds, unit] = WITH_UNITS.exec(text) ?? [];
  const numberIn = (digits = '0'): number => Number(digits.replace(',', '.'));
  if (minutes !== undefined) {
    const isWhole = seconds === undefined && Number.isInteger(numberIn(minutes));
    return inSeconds(60 * numberIn(minutes) + numberIn(seconds), isWhole ? 60 : 1);
  }
  if (seconds === undefined) refuseQuery(`"${text}" is not a length.`, USAGE);
  if (unit !== undefined) return inSeconds(numberIn(seconds));
  const [guess, word] = numberIn(seconds) <= MAX_BARE_MINUTES ? ['m', 'minutes'] : ['s', 'seconds'];
  warn(ambiguousTerm(`The length ${text} has no unit, and is taken as ${word}.`, USAGE));
  return parseLength(text + guess, warn);
}

export function lengthTest(value: string, warn: Warn): Test {
  const between =
    (min: number, max: number): Test =>
    ({ lengthFrames }) =>
      lengthFrames >= min && lengthFrames <= max;
  const sameSecond = ({ frames, precision }: Length): number => frames + Math.min(precision, FRAME_RATE) - 1;

  const [, from, to] = /^(.+?) ?(?:\.{2,3}|-) ?(.+)$/.exec(value) ?? [];
  if (from !== undefined && to !== undefined) {
    // In `1..3m`, one unit does for both ends.
    const sharedUnit = /^[\d.,]+$/.test(from) ? (/^[\d.,]+ ?([a-z]+)$/.exec(to)?.[1] ?? '') : '';
    const [first, last] = [parseLength(from + sharedUnit, warn), parseLength(to, warn)];
    if (first.frames > last.frames)
      refuseQuery(`The range ${value} runs backwards.`, `Write length:${to}..${from}.`);
    return between(first.frames, sameSecond(last));
  }

  const [, sign = '', rest = ''] = /^([<>]?=?) ?(.*)$/.exec(value) ?? [];
  const length = parseLength(rest, warn);
  if (sign.startsWith('<')) return between(0, sign === '<' ? length.frames - 1 : sameSecond(length));
  if (sign.startsWith('>')) return between(sign === '>' ? sameSecond(length) + 1 : length.frames, Infinity);
  return between(length.frames, length.frames + length.precision - 1);
}
