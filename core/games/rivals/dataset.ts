// A player's inputs as a table of numbers. See section 12 of docs/formats/rivals-replay.md.
import { LIMITS } from '../../limits';
import { itemAt, range } from '../../lists';
import { refuse } from '../../problem';
import { formatNumber } from '../../units';
import type { DatasetOptions } from './dataset-options';
import { writeNpy } from './npy';
import { BUTTON, BUTTONS, reduced, TAPS } from './replay/buttons';
import type { Inputs } from './replay/inputs';
import { FRAME_RATE } from './replay/time';

const HELD = [
  ...BUTTONS.filter(({ isTap }) => !isTap),
  ...BUTTONS.filter(({ isTap }) => isTap),
  BUTTON.stickIdle,
];

/** The older 26 columns, by the letter that sets each. The eight of the angle lie between the last two. */
const CHANGE_LETTERS = 'LERIUMDOABJSCFGXW········Z';
const FIRST_ANGLE = 17;
const ANGLES = ['Right', 'UpRight', 'Up', 'UpLeft', 'Left', 'DownLeft', 'Down', 'DownRight'];

/** Each is any of some of those columns. */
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

const pictureCount = (end: number, fps: number, offset: number): number =>
  Math.ceil(((end + 1 - offset) * fps) / FRAME_RATE);

/** A few bytes of replay can claim hours, and a high rate multiplies them. */
export function assertRowCount(
  file: string,
  end: number,
  { fps = FRAME_RATE, offset }: DatasetOptions,
): void {
  const rows = pictureCount(end, fps, offset);
  if (rows <= LIMITS.datasetRows) return;
  const message = `Its table would have ${formatNumber(rows)} rows, over the limit of ${formatNumber(LIMITS.datasetRows)}.`;
  refuse({
    code: 'too-large',
    file,
    message,
    remedy: 'Choose a lower frame rate, or leave this replay out.',
  });
}

/** The frames that have rows. */
export function framesOf(inputs: Inputs, end: number, { form, fps, offset }: DatasetOptions): number[] {
  if (fps === undefined)
    return form === 'held' ? range(1, end) : range(0, inputs.count - 1).map((group) => inputs.frameOf(group));
  const pictures = pictureCount(end, fps, offset);
  // A hair more, so that a whole number is not lost to rounding.
  return range(0, pictures - 1).map((picture) => offset + Math.floor((picture * FRAME_RATE) / fps + 1e-9));
}

const groupsWithin = (inputs: Inputs, from: number, to: number): number[] =>
  range(inputs.groupAt(from - 1) + 1, inputs.groupAt(to));

/** A tap between two pictures counts for the later, so that none is lost. */
function heldRow(inputs: Inputs, before: number, frame: number): number[] {
  const pad = inputs.padAt(frame);
  const flags = groupsWithin(inputs, before + 1, frame).reduce(
    (all, group) => all | (inputs.flagsOf(group) & TAPS),
    pad.flags,
  );
  return [...HELD.map(({ bit }) => (flags & bit ? 1 : 0)), pad.angle];
}

function changeRow(inputs: Inputs, from: number, to: number): number[] {
  const row = Array<number>(CHANGE_LETTERS.length).fill(0);
  for (const token of groupsWithin(inputs, from, to).flatMap((group) => inputs.tokensOf(group))) {
    const column = token.startsWith('y')
      ? FIRST_ANGLE + (Math.round(reduced(Number(token.slice(1))) / 45) % ANGLES.length)
      : /^[A-Zlrudabjscfgxwz]$/.test(token)
        ? CHANGE_LETTERS.indexOf(token.toUpperCase())
        : -1;
    if (column >= 0) row[column] = 1;
  }
  return row;
}

function rowAt(inputs: Inputs, before: number, frame: number, { form, fps }: DatasetOptions): number[] {
  if (form === 'held') return heldRow(inputs, before, frame);
  // The older tools label a picture with what changed up to it, and not on it.
  const changes = fps === undefined ? changeRow(inputs, frame, frame) : changeRow(inputs, before, frame - 1);
  return form === 'changes'
    ? changes
    : Object.values(CLASSES).map((columns) => Number(columns.some((column) => changes[column])));
}

export function writeTable(inputs: Inputs, end: number, options: DatasetOptions): Uint8Array {
  const [frames, columns] = [framesOf(inputs, end, options), columnsOf(options.form)];
  const values = new Int32Array(frames.length * columns.length);
  frames.forEach((frame, index) =>
    values.set([frame, ...rowAt(inputs, frames[index - 1] ?? frame, frame, options)], index * columns.length),
  );
  if (options.format === 'npy') return writeNpy(values, columns.length);
  const lines = frames.map((_, index) =>
    values.subarray(index * columns.length, (index + 1) * columns.length).join(),
  );
  return new TextEncoder().encode(`${[columns.join(), ...lines].join('\n')}\n`);
}
