// Converts between an input line and one row per frame, which is the form in which inputs are edited.
import { FLAGS, type Pad, TAPS } from '../replay/buttons';
import { type Inputs, isKnownToken } from '../replay/inputs';

export interface Row extends Pad {
  /** The index of the original line's group on this frame, if it had one. */
  readonly group?: number;
}

/** The rows are indexed by frame, from 0 to at least `last`. */
export function rowsOf(inputs: Inputs, last: number): Row[] {
  const rows: Row[] = [];
  let held: Row = { flags: 0, angle: 0 };
  for (let group = 0; group < inputs.count; group++) {
    while (rows.length < inputs.frameOf(group)) rows.push(held);
    const [flags, angle] = [inputs.flagsOf(group), inputs.angleOf(group)];
    rows.push({ flags, angle, group });
    held = { flags: flags & ~TAPS, angle };
  }
  while (rows.length <= last) rows.push(held);
  return rows;
}

function tokensBetween(before: Pad, after: Pad): string {
  const toWrite = ((before.flags ^ after.flags) & ~TAPS) | (after.flags & TAPS);
  if (toWrite === 0 && before.angle === after.angle) return '';
  const [idle = '', ...others] = FLAGS.map(({ letter, bit }) => {
    if (!(toWrite & bit)) return '';
    return after.flags & bit ? letter : letter.toLowerCase();
  });
  return idle + (before.angle === after.angle ? '' : `y${String(after.angle).padStart(3)}`) + others.join('');
}

const isUnchanged = (old: Inputs, group: number, before: Pad, row: Pad): boolean =>
  ((before.flags ^ old.flagsOf(group - 1)) & ~TAPS) === 0 &&
  before.angle === old.angleOf(group - 1) &&
  row.flags === old.flagsOf(group) &&
  row.angle === old.angleOf(group);

/** An unchanged group of the old line keeps its exact text. A changed group keeps its unknown letters. */
export function writeInputs(rows: readonly Row[], old?: Inputs): string {
  const groups: string[] = [];
  let before: Pad = { flags: 0, angle: 0 };
  rows.forEach((row, frame) => {
    const { group } = row;
    if (old && group !== undefined && isUnchanged(old, group, before, row)) {
      const hasMoved = frame !== old.frameOf(group);
      groups.push(hasMoved ? `${frame}${old.tokensOf(group).join('')}` : old.textOf(group));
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
