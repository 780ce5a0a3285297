// Two stretches of inputs, laid over each other from their first frames.
import { range, runsOf } from '../../../lists';
import { bitsOf, type Button, BUTTONS, isTilted, type Pad, wrapAngle } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import { FRAME_RATE, type Span } from '../replay/time';

/** The frames that are shown before a stretch, and after it. */
const LEAD = 6;
const TAIL = 14;
/** A longer stretch is cut short, since single frames could no longer be told apart. */
export const MAX_OVERLAY_FRAMES = 4 * FRAME_RATE;

export interface Clip {
  readonly title: string;
  /** The length of the stretch itself, in frames. */
  readonly length: number;
  /** The controller on each frame that an overlay can show. */
  readonly pads: readonly Pad[];
}

export function clipOf(title: string, inputs: Inputs, { from, to }: Span): Clip {
  const pads = range(from - LEAD, from + MAX_OVERLAY_FRAMES + TAIL).map((frame) => inputs.padAt(frame));
  return { title, length: Math.min(MAX_OVERLAY_FRAMES, to - from + 1), pads };
}

const MIRRORED_PAIRS = [
  bitsOf('left', 'right'),
  bitsOf('hardLeft', 'hardRight'),
  bitsOf('strongLeft', 'strongRight'),
];

/** Swaps left and right, so that an attempt to one side can be compared with one to the other. */
export function mirrored(clip: Clip): Clip {
  const swap = (flags: number, pair: number): number =>
    [0, pair].includes(flags & pair) ? flags : flags ^ pair;
  const pads = clip.pads.map(({ flags, angle }) => ({
    flags: MIRRORED_PAIRS.reduce(swap, flags),
    angle: wrapAngle(180 - angle),
  }));
  return { ...clip, pads };
}

/** Frames count from 0 at the start of each stretch. Each list has an item for each clip. */
export interface Overlay extends Span {
  /** A button that neither clip has is left out. */
  readonly lanes: readonly { readonly button: Button; readonly holds: readonly (readonly Span[])[] }[];
  /** The stick's angle on each frame, or null while it is at rest. */
  readonly angles: readonly (readonly (number | null)[])[];
}

export function overlayOf(given: readonly Clip[], mirrorsSecond = false): Overlay {
  const clips = given.map((clip, index) => (mirrorsSecond && index > 0 ? mirrored(clip) : clip));
  const to = Math.max(...clips.map(({ length }) => length)) - 1 + TAIL;
  const shown = clips.map(({ pads }) => pads.slice(0, LEAD + to + 1));
  const holdsIn = (pads: readonly Pad[], { bit }: Button): Span[] =>
    runsOf(pads.flatMap(({ flags }, index) => (flags & bit ? index - LEAD : []))).map(([first, last]) => ({
      from: first,
      to: last,
    }));
  const lanes = BUTTONS.map((button) => ({ button, holds: shown.map((pads) => holdsIn(pads, button)) }));
  return {
    from: -LEAD,
    to,
    lanes: lanes.filter(({ holds }) => holds.some(({ length }) => length > 0)),
    angles: shown.map((pads) => pads.map((pad) => (isTilted(pad) ? wrapAngle(pad.angle) : null))),
  };
}
