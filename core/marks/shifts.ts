// How a step has moved the marks of a file, kept so that undo puts each one back exactly.
import * as z from 'zod';
import type { Mark } from './marks';

/** Idle frames are all alike, so no comparison could tell where some were inserted. The editor says. */
export const FRAME_SPLICE = z.object({
  at: z.int(),
  /** Negative if they were deleted. */
  count: z.int(),
  slots: z.array(z.int()),
});

export const SHIFT = z.object({
  /** The versions of the file that it leads from and to. */
  from: z.string(),
  to: z.string(),
  splices: z.array(FRAME_SPLICE),
  marks: z.array(z.tuple([z.string(), z.number(), z.number()])),
});

export type FrameSplice = z.infer<typeof FRAME_SPLICE>;
export type Shift = z.infer<typeof SHIFT>;

export const reversedSplices = (splices: readonly FrameSplice[]): FrameSplice[] =>
  splices.map((splice) => ({ ...splice, count: -splice.count })).reverse();

export const reversed = ({ from, to, splices, marks }: Shift): Shift => ({
  from: to,
  to: from,
  splices: reversedSplices(splices),
  marks: marks.map(([name, before, after]) => [name, after, before]),
});

/** Gives where a shift took a mark, if it knew of it. Each record answers once, since marks may be alike. */
function recordsOf({ marks }: Shift): (name: string, position: number) => number | undefined {
  const records = Map.groupBy(marks, ([name, position]) => `${position} ${name}`);
  return (name, position) => records.get(`${position} ${name}`)?.shift()?.[2];
}

/** For a step that goes on, as typing does. */
export function composed(first: Shift, second: Shift): Shift {
  if (first.to !== second.from) return second;
  const startOf = recordsOf(reversed(first));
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

/** A mark on a deleted frame goes to the first frame after those. */
export function splicedFrame(frame: number, slot: number | undefined, splices: readonly FrameSplice[]) {
  return splices
    .filter(({ slots }) => slot === undefined || slots.includes(slot))
    .reduce((now, { at, count }) => (now < at ? now : Math.max(at, now + count)), frame);
}

/** Where shifts, one after another, take each mark; or nothing for one that only a comparison can place. */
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
