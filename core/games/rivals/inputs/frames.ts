// Inputs with a row for every frame, which is how they are edited, and the way back to a line.
import { FLAGS, type Pad, TAPS } from '../replay/buttons';
import { type Inputs, isKnownToken } from '../replay/inputs';

export interface Row extends Pad {
  /** The group of the old line that stood on this frame. */
  readonly group?: number;
}

/** By frame, from 0, to at least `last`. */
export function rowsOf(inputs: Inputs, last: number): Row[] {
  const rows: Row[] = [];
  let resting: Row = { flags: 0, angle: 0 };
  for (let group = 0; group < inputs.count; group++) {
    while (rows.length < inputs.frameOf(group)) rows.push(resting);
    const [flags, angle] = [inputs.flagsOf(group), inputs.angleOf(group)];
    rows.push({ flags, angle, group });
    resting = { flags: flags & ~TAPS, angle };
  }
  while (rows.length <= last) rows.push(resting);
  return rows;
}

function tokensBetween(before: Pad, after: Pad): string {
  const named = ((before.flags ^ after.flags) & ~TAPS) | (after.flags & TAPS);
  if (named === 0 && before.angle === after.angle) return '';
  const [idle = '', ...others] = FLAGS.map(({ letter, bit }) => {
    if (!(named & bit)) return '';
    return after.flags & bit ? letter : letter.toLowerCase();
  });
  return idle + (before.angle === after.angle ? '' : `y${String(after.angle).padStart(3)}`) + others.join('');
}

const isAsBefore = (old: Inputs, group: number, before: Pad, row: Pad): boolean =>
  ((before.flags ^ old.flagsOf(group - 1)) & ~TAPS) === 0 &&
  before.angle === old.angleOf(group - 1) &&
  row.flags === old.flagsOf(group) &&
  row.angle === old.angleOf(group);

/** A group of the old line that still says the right thing keeps its text, and any other its unknown letters. */
export function writeInputs(rows: readonly Row[], old?: Inputs): string {
  const groups: string[] = [];
  let before: Pad = { flags: 0, angle: 0 };
  rows.forEach((row, frame) => {
    const { group } = row;
    if (old && group !== undefined && isAsBefore(old, group, before, row)) {
      groups.push(
        frame === old.frameOf(group) ? old.textOf(group) : `${frame}${old.tokensOf(group).join('')}`,
      );
    } else {
      const unknown =
        old && group !== undefined ? old.tokensOf(group).filter((token) => !isKnownToken(token)) : [];
      const tokens = tokensBetween(before, row) + unknown.join('');
      if (tokens !== '') groups.push(`${frame}${tokens}`);
    }
    before = row;
  });
  return groups.join('');
}

/** The first frame on which two lines differ. */
export function firstDifference(a: Inputs, b: Inputs): number | undefined {
  if (a.text === b.text) return undefined;
  let group = 0;
  while (group < a.count && group < b.count && a.textOf(group) === b.textOf(group)) group++;
  const frames = [a, b].flatMap((inputs) => (group < inputs.count ? inputs.frameOf(group) : []));
  return frames.length > 0 ? Math.min(...frames) : undefined;
}
