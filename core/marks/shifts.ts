// How a step has moved the marks of a file, kept so that undo puts each one back exactly.
import * as z from 'zod';
import type { Mark } from './marks';

/** An insertion or deletion of frames. The editor reports these, because a diff cannot tell idle frames apart. */
export const FRAME_SPLICE = z.object({
  at: z.int(),
  /** Negative if the frames were deleted. */
  count: z.int(),
  slots: z.array(z.int()),
});

export const SHIFT = z.object({
  /** The versions of the file before and after the step. */
  from: z.string(),
  to: z.string(),
  splices: z.array(FRAME_SPLICE),
  marks: z.array(z.tuple([z.string(), z.number(), z.number()])),
});

export type FrameSplice = z.infer<typeof FRAME_SPLICE>;
export type Shift = z.infer<typeof SHIFT>;

export const reversedSplices = (splices: readonly FrameSplice[]): FrameSplice[] =>
  splices.map((splice) => ({ ...splice, count: -splice.count })).reverse();

export const reverseShift = ({ from, to, splices, marks }: Shift): Shift => ({
  from: to,
  to: from,
  splices: reversedSplices(splices),
  marks: marks.map(([name, before, after]) => [name, after, before]),
});

/** Looks up where a shift moved a mark. Each record is used once, because marks may be identical. */
function recordsOf({ marks }: Shift): (name: string, position: number) => number | undefined {
  const records = Map.groupBy(marks, ([name, position]) => `${position} ${name}`);
  return (name, position) => records.get(`${position} ${name}`)?.shift()?.[2];
}

/** Combines two consecutive shifts, for a step that is extended, as it is while typing. */
export function composeShifts(first: Shift, second: Shift): Shift {
  if (first.to !== second.from) return second;
  const startOf = recordsOf(reverseShift(first));
  return {
    from: first.from,
    to: second.to,
    splices: [...first.splices, ...second.splices],
    marks: second.marks.flatMap(([name, middle, end]) => {
      const start = startOf(name, middle);
      return start === undefined ? [] : [[name, start, end] as [string, number, number]];
    }),
  };
}

/** A mark on a deleted frame moves to the first frame after the deletion. */
export function splicedFrame(frame: number, slot: number | undefined, splices: readonly FrameSplice[]) {
  return splices
    .filter(({ slots }) => slot === undefined || slots.includes(slot))
    .reduce((now, { at, count }) => (now < at ? now : Math.max(at, now + count)), frame);
}

/** Each mark's position after a series of shifts, or undefined if only a comparison can find it. */
export function positionsAfter(
  marks: readonly Mark[],
  route: readonly Shift[],
  { from, to }: Pick<Shift, 'from' | 'to'>,
): (number | undefined)[] {
  const isUnbroken = [...route.map((shift) => shift.from), to].every(
    (version, index) => version === (route[index - 1]?.to ?? from),
  );
  const stages = route.map((shift) => ({ splices: shift.splices, recorded: recordsOf(shift) }));
  return marks.map(({ name, unit, position, slot }) => {
    if (unit === 'frame')
      return stages.reduce(
        (frame, { splices, recorded }) => recorded(name, frame) ?? splicedFrame(frame, slot, splices),
        position,
      );
    return stages.reduce<number | undefined>(
      (now, { recorded }) => (now === undefined ? undefined : recorded(name, now)),
      isUnbroken ? position : undefined,
    );
  });
}
