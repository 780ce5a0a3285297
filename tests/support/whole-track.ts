// A figure of eight with all that a race needs: gates, their materials, a full grid and a ghost.
import * as fc from 'fast-check';
import { readBvb, writeBvb } from '../../core/games/racers/collision/bvb';
import { formatFloats, formatList, formatRecord } from '../../core/games/racers/tokens/entries';
import { flipTriangle } from '../../core/games/racers/track/checkpoints';
import { copyPath, ghostOfPath } from '../../core/games/racers/track/edits';
import { mapCorners } from '../../core/games/racers/track/wdb';
import { add, leftOf, scaleAndAdd, UP } from '../../core/geometry/vector';
import { range } from '../../core/lists';
import { eightOf } from './figure-of-eight';
import { tokenFile } from './tokens';
import { after, quad } from './tracks';

export const EIGHT = {
  length: 450,
  breadth: 0.45,
  halfWidth: 30,
  bridge: 30,
  base: 0,
  heading: 0,
  start: 0.2,
  hasTerrain: false,
};

/** What fires the lap events: sheets in the gate mesh, in an entity of their own or in the main mesh, or spheres. */
export const LAP_COUNTERS = ['gates', 'entity', 'main', 'spheres'] as const;
export const aLapCounter = fc.constantFrom(...LAP_COUNTERS);

const ZONES = ['line', 'after', 'rest'];
const ENTITY_AT = [40, -70, 5];

export function wholeTrackOf(shape = EIGHT, lapCounter = 'gates') {
  const eight = eightOf(shape);
  const { course } = eight.track;
  const first = Math.round(shape.start * eight.centre.length);
  const sheetAt = (position, forward, material) => {
    const corner = (side, up) =>
      add(scaleAndAdd(position, leftOf(forward), side * (shape.halfWidth + 4)), [0, 0, up]);
    return quad(corner(1, -4), corner(-1, -4), corner(-1, 11), corner(1, 11), material);
  };
  const gates = course.checkpoints.value.all.flatMap(({ position, normal }, index) => {
    const front = sheetAt(add(position, [0, 0, -3]), normal, index);
    return [...front, ...front.map(flipTriangle)];
  });
  const numbers = course.checkpoints.value.all.map((_, index) => String(index));
  // The other two zones are midway between checkpoints.
  const stops = [0, ...[0.3, 0.7].map((share) => 6 + 8 * Math.round(share * numbers.length))].map(
    (step) => first + step,
  );
  const sheetsFrom = (material) =>
    stops.flatMap((stop, zone) => sheetAt(eight.at(stop), eight.forwardAt(stop), material + zone));
  const meshWith = (name, materials, triangles, hasSheets) =>
    hasSheets
      ? writeBvb(
          name,
          [...materials, ...ZONES],
          [...triangles, ...sheetsFrom(materials.length)],
          undefined,
          true,
        )
      : writeBvb(name, materials, triangles, undefined, true);
  const ownSheets = sheetsFrom(0).map((each) =>
    mapCorners(each, (corner) => scaleAndAdd(corner, ENTITY_AT, -1)),
  );
  const triggers = stops.flatMap((stop, zone) => {
    const sphere = `k_29 ${formatFloats(eight.at(stop))} k_2A ${formatFloats([shape.halfWidth + (lapCounter === 'entity' ? 15 : 1)])}`;
    const keys = { entity: 'k_2B -1 k_2D "laps"', spheres: `k_2B ${zone + 1}` }[lapCounter];
    return keys ? `k_27 { ${sphere} ${keys} }` : [];
  });
  const slots = range(0, 5).map((slot) => {
    const [row, side] = [first - 3 - 2 * Math.floor(((slot + 5) % 6) / 2), slot % 2 ? 0 : 9];
    return `k_27 ${slot} { k_28 ${formatFloats(eight.at(row, side, 0.5))} k_29 ${formatFloats([...eight.forwardAt(row), ...UP])} }`;
  });
  const laps = lapCounter === 'entity' ? `k_41 "laps" { k_40 2 k_31 ${formatFloats(ENTITY_AT)} }` : undefined;
  const entities = ['k_41 "road" { k_40 0 }', 'k_41 "gates" { k_40 1 }', laps ?? []].flat();
  const camera = `k_29 ${formatFloats(eight.at(first - 10, 0, 25))} k_28 ${formatFloats([...eight.forwardAt(first), 0, 0, -1])}`;
  const files = {
    'A.RAB': tokenFile(
      `k_35 "Eight" { k_2B "a.wdf" "road" "gates" k_48 "a.cpf" "gates" k_43 "a.tmt" k_2C "a.evf" k_41 "a.spf" k_39 "a.trf" ${camera} }`,
    ),
    'A.WDB': tokenFile(`k_28 [1] { "a" } k_40 [3] { "road" "gates" "laps" } ${formatList(0x41, entities)}`),
    'A.MDB': tokenFile(
      formatList(
        0x27,
        ['road', ...numbers, ...ZONES].map((name) => formatRecord(name, '')),
      ),
    ),
    'ROAD.BVB': meshWith(
      'ROAD.BVB',
      ['road'],
      readBvb('ROAD.BVB', eight.track.files.read('ROAD.BVB')).triangles,
      lapCounter === 'main',
    ),
    'GATES.BVB': meshWith('GATES.BVB', numbers, gates, lapCounter === 'gates'),
    'LAPS.BVB': writeBvb('LAPS.BVB', ZONES, ownSheets),
    'A.TRB': tokenFile(formatList(0x27, triggers)),
    'A.SPB': tokenFile(formatList(0x27, slots)),
  };
  let track = after(eight.track, { files: Object.entries(files) });
  track = after(track, copyPath(track, track.routes[0], { slot: 4, letter: 'S' }));
  return { ...eight, first, track: after(track, ghostOfPath(track, track.routes[0])) };
}
