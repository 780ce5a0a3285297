// A player's inputs as a table of numbers. See section 12 of docs/formats/rivals-replay.md.
import { LIMITS } from '../../limits';
import { itemAt, range } from '../../lists';
import { refuse } from '../../problem';
import { formatNumber } from '../../units';
import type { DatasetOptions } from './dataset-options';
import { writeNpy } from './npy';
import { BUTTON, BUTTONS, wrapAngle, TAPS } from './replay/buttons';
import type { Inputs } from './replay/inputs';
import { FRAME_RATE } from './replay/time';

const HELD = [
  ...BUTTONS.filter(({ isTap }) => !isTap),
  ...BUTTONS.filter(({ isTap }) => isTap),
  BUTTON.stickIdle,
];

/** The 26 columns of the 2018 tools, by the letter that sets each. The dots stand for the eight angles. */
const CHANGE_LETTERS = 'LERIUMDOABJSCFGXW········Z';
const FIRST_ANGLE = 17;
const ANGLES = ['Right', 'UpRight', 'Up', 'UpLeft', 'Left', 'DownLeft', 'Down', 'DownRight'];

/** A class is set if any of the listed change columns is. */
const CLASSES = {
  left: [0, 1, 13, 20, 22],
  right: [2, 3, 14, 18, 24],
  up: [4, 5, 15, 18, 20],
  down: [6, 7, 16, 22, 24],
  attack: [8],
  special: [9],
  jump: [10],
  dodge: [11],
  strong: [12, 13, 14, 15, 16],
};

export function columnsOf(form: DatasetOptions['form']): string[] {
  if (form === 'held') return ['frame', ...HELD.map(({ name }) => name), 'angle'];
  if (form === 'classes') return ['frame', ...Object.keys(CLASSES)];
  const nameOf = (letter: string, index: number): string =>
    HELD.find((button) => button.letter === letter)?.name ?? `angle${itemAt(ANGLES, index - FIRST_ANGLE)}`;
  return ['frame', ...Array.from(CHANGE_LETTERS, nameOf)];
}

const videoFrameCount = (end: number, { fps = FRAME_RATE, offset }: DatasetOptions): number =>
  Math.ceil(((end + 1 - offset) * fps) / FRAME_RATE);

/** A tiny replay can claim to last hours, and a high frame rate multiplies its rows. */
export function assertRowCount(file: string, end: number, options: DatasetOptions): void {
  const rows = videoFrameCount(end, options);
  if (rows <= LIMITS.datasetRows) return;
  const message = `Its table would have ${formatNumber(rows)} rows, over the limit of ${formatNumber(LIMITS.datasetRows)}.`;
  const remedy = 'Choose a lower frame rate, or leave this replay out.';
  refuse({ code: 'too-large', file, message, remedy });
}

/** The replay frames that get a row. */
export function framesOf(inputs: Inputs, end: number, options: DatasetOptions): number[] {
  const { form, fps, offset } = options;
  if (fps === undefined)
    return form === 'held' ? range(1, end) : range(0, inputs.count - 1).map((group) => inputs.frameOf(group));
  const count = videoFrameCount(end, options);
  // The epsilon keeps a rounding error from pushing a whole number down.
  return range(0, count - 1).map((index) => offset + Math.floor((index * FRAME_RATE) / fps + 1e-9));
}

const groupsWithin = (inputs: Inputs, from: number, to: number): number[] =>
  range(inputs.groupAt(from - 1) + 1, inputs.groupAt(to));

/** A tap between two video frames counts for the later one, so that no tap is lost. */
function heldRow(inputs: Inputs, before: number, frame: number): number[] {
  const pad = inputs.padAt(frame);
  let { flags } = pad;
  for (const group of groupsWithin(inputs, before + 1, frame)) flags |= inputs.flagsOf(group) & TAPS;
  return [...HELD.map(({ bit }) => (flags & bit ? 1 : 0)), pad.angle];
}

function changeRow(inputs: Inputs, from: number, to: number): number[] {
  const row = Array<number>(CHANGE_LETTERS.length).fill(0);
  for (const token of groupsWithin(inputs, from, to).flatMap((group) => inputs.tokensOf(group))) {
    const column = token.startsWith('y')
      ? FIRST_ANGLE + (Math.round(wrapAngle(Number(token.slice(1))) / 45) % ANGLES.length)
      : /^[A-Zlrudabjscfgxwz]$/.test(token)
        ? CHANGE_LETTERS.indexOf(token.toUpperCase())
        : -1;
    if (column >= 0) row[column] = 1;
  }
  return row;
}

function rowAt(inputs: Inputs, before: number, frame: number, { form, fps }: DatasetOptions): number[] {
  if (form === 'held') return heldRow(inputs, before, frame);
  // The 2018 tools label a video frame with the changes before it, leaving out those on the frame itself.
  const changes = fps === undefined ? changeRow(inputs, frame, frame) : changeRow(inputs, before, frame - 1);
  return form === 'changes'
    ? changes
    : Object.values(CLASSES).map((columns) => Number(columns.some((column) => changes[column])));
}

export function writeTable(inputs: Inputs, end: number, options: DatasetOptions): Uint8Array {
  const [frames, columns] = [framesOf(inputs, end, options), columnsOf(options.form)];
  const width = columns.length;
  const values = new Int32Array(frames.length * width);
  frames.forEach((frame, index) =>
    values.set([frame, ...rowAt(inputs, frames[index - 1] ?? frame, frame, options)], index * width),
  );
  if (options.format === 'npy') return writeNpy(values, width);
  const lines = frames.map((_, index) => values.subarray(index * width, (index + 1) * width).join());
  return new TextEncoder().encode(`${[columns.join(), ...lines].join('\n')}\n`);
}
