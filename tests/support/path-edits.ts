// Every kind of edit to a path, at random.
import * as fc from 'fast-check';
import { drag, moveStart, smooth, transform } from '../../core/games/racers/paths/move-points';
import { arcsOf } from '../../core/games/racers/paths/path';
import { insert, remove, setValues, simplify } from '../../core/games/racers/paths/point-edits';
import { redraw } from '../../core/games/racers/paths/redraw';
import { retime, setSpeed } from '../../core/games/racers/paths/speed';
import { acrossLaps, arcsInEachLap, weightsOf } from '../../core/games/racers/paths/stretches';
import { add } from '../../core/geometry/vector';
import { range } from '../../core/lists';
import { ignoreRefusal } from '../../core/problem';

const amount = (max: number) => fc.integer({ min: -100 * max, max: 100 * max }).map((value) => value / 100);
export const anEdit = fc.record({
  kind: fc.constantFrom(
    'drag',
    'drag',
    'lift',
    'insert',
    'remove',
    'smooth',
    'simplify',
    'redraw',
    'retime',
    'speed',
    'turn',
    'start',
    'room',
  ),
  at: fc.oneof(fc.nat(), fc.constantFrom('start', 'loop', 'end')),
  length: fc.nat(40),
  by: fc.tuple(amount(300), amount(300), amount(30)),
  factor: fc.integer({ min: 10, max: 600 }).map((value) => value / 100),
  falloff: fc.constantFrom(0, 30, 200),
  inAllLaps: fc.boolean(),
});

export function applyEdit(from, ground, { kind, at, length, by, factor, falloff, inAllLaps }) {
  const last = from.points.length - 1;
  const middle = { start: 0, loop: from.loop.index, end: last }[at] ?? at % last;
  const selection = range(Math.max(0, middle - (length >> 1)), Math.min(last, middle + (length >> 1)));
  const [weights, chosen] = [
    weightsOf(from, selection, { falloff, inAllLaps }),
    acrossLaps(from, selection, inAllLaps),
  ];
  const [first, end] = [selection[0], selection.at(-1)].map((index) => from.points[index].position);
  const edits = {
    drag: () => drag(from, selection, weights, [by[0], by[1], 0], ground),
    lift: () => drag(from, selection, weights, by, undefined),
    insert: () => insert(from, arcsInEachLap(from, arcsOf(from)[middle] + factor)),
    remove: () => remove(from, chosen),
    smooth: () => smooth(from, selection, chosen, ground),
    simplify: () => simplify(from, selection, chosen),
    redraw: () =>
      ignoreRefusal(() =>
        redraw(from, [first, add(first, by), end], { isWanted: () => true, inAllLaps }, ground),
      ) ?? { path: from },
    retime: () => retime(from, factor, inAllLaps ? undefined : weights),
    speed: () => setSpeed(from, 40 * factor, weights, selection),
    turn: () => transform(from, by, factor, first, ground),
    start: () => ({ path: moveStart(from, add(from.points[0].position, by), ground, factor) }),
    room: () => setValues(from, selection, chosen, { left: by[2], wheels: 0 }),
  };
  return edits[kind]().path;
}
