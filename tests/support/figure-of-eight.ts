// Made-up tracks that cross themselves, on a bridge or on the level.
import * as fc from 'fast-check';
import { writeBvb } from '../../core/games/racers/collision/bvb';
import { drive } from '../../core/games/racers/paths/drive';
import { rotationFacing } from '../../core/games/racers/paths/rotation';
import { writeRrb } from '../../core/games/racers/paths/rrb';
import { formatFloats, formatList } from '../../core/games/racers/tokens/entries';
import { closestPoints, evenRing, pointAlong } from '../../core/geometry/polyline';
import {
  distance,
  dot,
  leftOf,
  subtract,
  normalize,
  scaleAndAdd,
  scale,
  rotateZ,
  UP,
} from '../../core/geometry/vector';
import { itemAtWrapped, range } from '../../core/lists';
import { tokenFile } from './tokens';
import { after, quad, trackOf } from './tracks';

export const anEight = fc.record({
  length: fc.integer({ min: 350, max: 600 }),
  /** Of a loop, for its length. It sets the angle of the crossing, from about 55° to 110°. */
  breadth: fc.integer({ min: 26, max: 70 }).map((percent) => percent / 100),
  halfWidth: fc.integer({ min: 20, max: 40 }),
  bridge: fc.oneof(fc.integer({ min: 16, max: 60 }), fc.constant(0)),
  base: fc.integer({ min: -100, max: 100 }),
  heading: fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180),
  /** Where the finish line is, as a share of the lap from the lower pass of the crossing. */
  start: fc.oneof(
    fc.constantFrom(0, 0.5),
    fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100),
  ),
  /** Ground that runs on under the whole road. */
  hasTerrain: fc.boolean(),
});

export const STEP = 12;

/** `centre` is the middle of the road, a point every 12 units or so, from the lower pass of the crossing. */
export function eightOf({ length, breadth, halfWidth, bridge, base, heading, start, hasTerrain }) {
  const centre = evenRing(
    range(0, 399).map((step) => {
      const angle = (2 * Math.PI * step) / 400;
      const z = base + (bridge * (1 - Math.cos(angle))) / 2;
      return rotateZ([length * Math.sin(angle), breadth * length * Math.sin(2 * angle), z], heading);
    }),
    STEP,
  );
  const forwardAt = (index) =>
    normalize(subtract(itemAtWrapped(centre, index + 1), itemAtWrapped(centre, index - 1)));
  const at = (index, left = 0, up = 0) =>
    scaleAndAdd(scaleAndAdd(itemAtWrapped(centre, index), leftOf(forwardAt(index)), left), UP, up);
  const road = range(0, centre.length / 2).flatMap((pair) => {
    const [from, to] = [2 * pair, Math.min(2 * pair + 2, centre.length)];
    return from < to
      ? quad(at(from, -halfWidth), at(to, -halfWidth), at(to, halfWidth), at(from, halfWidth), 0)
      : [];
  });
  const corner = (x, y) => [1000 * x, 1000 * y, base - 0.5];
  const terrain = hasTerrain ? quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), 0) : [];

  const first = Math.round(start * centre.length);
  const stops = range(0, Math.floor(centre.length / 8) - 1).map((stop) => first + 2 + 8 * stop);
  const checkpoints = stops.map((index, stop) => {
    const [position, normal] = [at(index, 0, 3), scale(forwardAt(index), -1)];
    const plane = formatFloats([...normal, -dot(normal, position)]);
    return `k_27 { k_28 ${plane} k_29 ${(stop + 1) % stops.length} 255 255 255 k_2A ${formatFloats(position)} }`;
  });
  const sheet = (index, material) =>
    quad(
      at(index, halfWidth, -3),
      at(index, -halfWidth, -3),
      at(index, -halfWidth, 10),
      at(index, halfWidth, 10),
      material,
    );
  const sheets = [0, 0.3, 0.7].flatMap((t, zone) => sheet(first + Math.round(t * centre.length), zone));
  const zones = ['line', 'after', 'rest'];
  const course = trackOf(
    new Map([
      [
        'A.RAB',
        tokenFile(
          'k_35 "Eight" { k_2B "a.wdf" "road" "laps" k_48 "a.cpf" "" k_43 "a.tmt" k_2C "a.evf" k_41 "a.spf" }',
        ),
      ],
      [
        'A.WDB',
        tokenFile('k_40 [2] { "road" "laps" } k_41 [2] { k_41 "road" { k_40 0 } k_41 "laps" { k_40 1 } }'),
      ],
      ['ROAD.BVB', writeBvb('ROAD.BVB', ['road'], [...road, ...terrain])],
      ['LAPS.BVB', writeBvb('LAPS.BVB', zones, sheets)],
      [
        'A.TMB',
        tokenFile(
          formatList(
            0x27,
            zones.map((name, zone) => `k_27 "${name}" { k_37 k_2A ${zone + 1} }`),
          ),
        ),
      ],
      ['A.EVB', tokenFile('k_51 [3] { k_27 1 { } k_27 2 { k_37 } k_27 3 { k_36 } }')],
      ['A.CPB', tokenFile(formatList(0x27, checkpoints))],
      [
        'A.SPB',
        tokenFile(
          `k_27 [1] { k_27 1 { k_28 ${formatFloats(at(first - 3, 0, 0.5))} k_29 ${formatFloats([...forwardAt(first - 3), ...UP])} } }`,
        ),
      ],
    ]),
  );
  const ring = centre.map((_, step) => itemAtWrapped(centre, first + step));
  const pose = { position: at(first - 3, 0, 0.2), rotation: rotationFacing(forwardAt(first - 3)) };
  const path = drive({ ring, start: pose, ground: course.course.ground, topSpeed: 112 });
  const track = after(course, { files: [['R1_F_0.RRB', writeRrb(path)]] });
  return { track, path: track.routes[0].value.path, centre, at, forwardAt };
}

/** How far the worst of some places is from the stretch of road that goes their way, in height. */
export function worstHeight({ centre, forwardAt }, places) {
  const closed = [...centre, centre[0]];
  const errors = places.slice(1).map((place, before) => {
    const direction = normalize(subtract(place, places[before]));
    const own = closestPoints(closed, place)
      .map((pass) => ({ ...pass, cost: pass.distance + 200 * (1 - dot(direction, forwardAt(pass.index))) }))
      .reduce((best, pass) => (pass.cost < best.cost ? pass : best));
    return distance(place, places[before]) < 1 ? 0 : Math.abs(place[2] - pointAlong(closed, own)[2]);
  });
  return Math.max(...errors);
}
