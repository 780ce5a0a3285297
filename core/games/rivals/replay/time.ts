import { formatNumber, formatTime, parseNumber } from '../../../units';

export const FRAME_RATE = 60;
export const FRAMES_PER_MINUTE = 60 * FRAME_RATE;
/** The number of frames before a player can first act. */
export const COUNTDOWN = 125;

/** A range of frames, including both ends. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const spanBetween = (a: number, b: number): Span => ({ from: Math.min(a, b), to: Math.max(a, b) });

export const framesIn = ({ from, to }: Span): number => to - from + 1;

/** The match's clock, which is negative during the countdown. */
export const clockAt = (frame: number): string =>
  (frame < COUNTDOWN ? '−' : '') + formatTime(Math.abs(frame - COUNTDOWN) / FRAME_RATE);

/** The length of a match, as `1:05`. */
export const formatLength = (frames: number): string =>
  formatTime(Math.floor(frames / FRAME_RATE)).slice(0, -3);

/** The time that many matches took, with units, since `48:27` could be hours. */
export function formatTimePlayed(frames: number): string {
  const [seconds, minutes] = [Math.floor(frames / FRAME_RATE), Math.floor(frames / FRAMES_PER_MINUTE)];
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${formatNumber(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** `900` is a frame. `1:05.5`, `12.5` and `12s` are times on the match's clock. */
export function parseFrame(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  if (/^f? *(?:\d+|\d{1,3}(?:[, ]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ''));
  const [, sign, minutes = '0', rest] = /^([-−]?)(?:(\d+):)?([\d.,]+) *s?$/.exec(text) ?? [];
  const seconds = 60 * Number(minutes) + (parseNumber(rest ?? '') ?? NaN);
  return Number.isNaN(seconds) ? undefined : COUNTDOWN + Math.round((sign ? -seconds : seconds) * FRAME_RATE);
}

/** A time in a video that is known to show a certain replay frame. */
export interface Anchor {
  readonly frame: number;
  readonly seconds: number;
}

/** Replay frames per second of video. A second anchor corrects drift, unless the two contradict each other. */
function rateOf([first, second]: readonly Anchor[]): number {
  const rate = first && second ? (second.frame - first.frame) / (second.seconds - first.seconds) : NaN;
  return rate > 0 && Number.isFinite(rate) ? rate : FRAME_RATE;
}

const UNANCHORED: Anchor = { frame: 1, seconds: 0 };

export function videoTimeAt(anchors: readonly Anchor[], frame: number): number {
  const [anchor = UNANCHORED] = anchors;
  return anchor.seconds + (frame - anchor.frame) / rateOf(anchors);
}

/** Keeps at most two anchors. A new anchor replaces the anchor at its frame, or else the nearer of the two. */
export function withAnchor(anchors: readonly Anchor[], anchor: Anchor): Anchor[] {
  const away = ({ frame }: Anchor): number => Math.abs(frame - anchor.frame);
  const [farthest] = anchors.filter((each) => away(each) > 0).sort((a, b) => away(b) - away(a));
  return [anchor, ...(farthest ? [farthest] : [])].sort((a, b) => a.frame - b.frame);
}
