// The files of the demo's track, but for its paths and its map.
import { writeBvb } from '../../core/games/racers/collision/bvb';
import { formatFloats, formatList } from '../../core/games/racers/tokens/entries';
import { NO_LINK, flipTriangle } from '../../core/games/racers/track/checkpoints';
import { distance, dot, scaleAndAdd, scale, rotateZ, UP, type Vector } from '../../core/geometry/vector';
import { itemAt, minBy, range } from '../../core/lists';
import { type DemoFiles, tokenFile } from './files';
import { MAIN, quad, type Road, SHORTCUT, sideAt, SURFACES, trackTriangles } from './roads';

const LIST = 0x27;
const CHECKPOINT_EVERY = 9;

/** A place on a road, by the number of a point of its middle line. */
const on = (road: Road, index: number, left = 0, up = 0): Vector =>
  scaleAndAdd(scaleAndAdd(itemAt(road.line, index), sideAt(road, index), left), UP, up);
const forwardAt = (road: Road, index: number): Vector => rotateZ(sideAt(road, index), -Math.PI / 2);

function checkpointFiles(): DemoFiles {
  const main = range(0, Math.floor((MAIN.line.length - 5) / CHECKPOINT_EVERY)).map(
    (step) => step * CHECKPOINT_EVERY,
  );
  const junction = (end: number): number =>
    (minBy(MAIN.line.keys(), (index) => distance(itemAt(MAIN.line, index), SHORTCUT.line.at(end) ?? UP)) ??
      0) / CHECKPOINT_EVERY;
  const [leaves, rejoins] = [Math.floor(junction(0)), Math.ceil(junction(-1))];
  const stops = [
    ...main.map((index, step) => ({
      road: MAIN,
      index,
      reach: 44,
      next: [(step + 1) % main.length, step === leaves ? main.length : NO_LINK],
    })),
    { road: SHORTCUT, index: SHORTCUT.line.length >> 1, reach: 20, next: [rejoins, NO_LINK] },
  ];
  const records = stops.map(({ road, index, next }) => {
    const [position, normal] = [on(road, index, 0, 3), scale(forwardAt(road, index), -1)];
    return `k_27 { k_28 ${formatFloats([...normal, -dot(normal, position)])} k_29 ${next.join(' ')} 255 255 k_2A ${formatFloats(position)} }`;
  });
  const gates = stops.flatMap(({ road, index, reach }, material) => {
    const gate = quad(
      on(road, index, -reach, -4),
      on(road, index, reach, -4),
      on(road, index, reach, 20),
      on(road, index, -reach, 20),
      material,
    );
    return [...gate, ...gate.map(flipTriangle)];
  });
  return {
    'RACE.CPB': tokenFile(formatList(LIST, records)),
    'GATES.BVB': writeBvb(
      'GATES.BVB',
      stops.map((_, index) => String(index)),
      gates,
    ),
  };
}

function bricks(rows: readonly number[], whites: readonly number[]): Uint8Array {
  const coloured = rows.flatMap((index) =>
    ['2A', '2B', '2C', '2D'].map(
      (key, lane) => `k_27 { k_28 ${formatFloats(on(MAIN, index, 13 * lane - 19.5, 3.75))} k_${key} }`,
    ),
  );
  const white = [...whites.map((index) => on(MAIN, index, 20, 3.75)), on(SHORTCUT, 9, 0, 3.75)].map(
    (place) => `k_2F { k_28 ${formatFloats(place)} }`,
  );
  return tokenFile(formatList(LIST, coloured) + formatList(0x2f, white));
}

function grid(): Uint8Array {
  const slots = range(0, 5).map((slot) => {
    const [index, row] = [MAIN.line.length - 2, slot === 0 ? 2 : (slot - 1) >> 1];
    const position = scaleAndAdd(on(MAIN, index, slot % 2 ? 13 : -13), forwardAt(MAIN, index), -22 * row);
    return `k_27 ${slot} { k_28 ${formatFloats(position)} k_29 ${formatFloats([...forwardAt(MAIN, index), ...UP])} }`;
  });
  return tokenFile(formatList(LIST, slots));
}

const LAP_EVENTS = { line: 11, after: 12, rest: 13 };

const sphere = (index: number, event: number, more = ''): string =>
  `k_27 { k_29 ${formatFloats(on(MAIN, index))} k_2A (float)60 k_2B ${event} ${more} }`;

/** A sheet across the road fires the line's event, and a trigger each of the other two. */
function lapFiles(): DemoFiles {
  const sheet = quad(on(MAIN, 0, 44, -4), on(MAIN, 0, -44, -4), on(MAIN, 0, -44, 20), on(MAIN, 0, 44, 20), 0);
  const { line, after, rest } = LAP_EVENTS;
  return {
    'STARTFIN.BVB': writeBvb('STARTFIN.BVB', ['line'], sheet),
    'EVENTS.EVB': tokenFile(
      formatList(0x51, [`k_27 ${line} { }`, `k_27 ${after} { k_37 }`, `k_27 ${rest} { k_36 }`]),
    ),
    'TRIGGERS.TRB': tokenFile(
      formatList(LIST, [
        `k_27 { k_29 ${formatFloats(on(MAIN, 96))} k_2A (float)45 k_2B 2 }`,
        sphere(0, -1, 'k_2D "startfin"'),
        sphere(78, after),
        sphere(140, rest),
      ]),
    ),
  };
}

export function courseFiles(): DemoFiles {
  const materials = (names: readonly string[]): Uint8Array =>
    tokenFile(
      formatList(
        LIST,
        names.map((name) => `k_27 "${name}" { }`),
      ),
    );
  const checkpoints = checkpointFiles();
  const gateCount = Math.floor((MAIN.line.length - 5) / CHECKPOINT_EVERY) + 2;
  const launcher = `k_33 { k_37 ${formatFloats(on(MAIN, 150, 110, 30))} k_38 ${formatFloats(on(MAIN, 153))} k_39 ${formatFloats(on(MAIN, 146))} k_3A (float)40 k_3B 3 }`;
  return {
    ...checkpoints,
    ...lapFiles(),
    'KILN.RAB': tokenFile(`k_35 "Kiln Ring" {
      k_2B "collide.wdf" "collide" "startfin" k_2C "events.evf" k_48 "race.cpf" "gates" k_41 "startpos.spf" k_43 "kiln.tmt" k_3F "kiln.sbk"
      k_33 "powerup.pwf" "" "" k_39 "triggers.trf" k_44 "hazards.hzf" k_45 "local.wdf"
      k_2E "track.wdf" k_3B "smoke.wdf" k_42 "sky.skf" }`),
    'COLLIDE.WDB': tokenFile(
      'k_27 [1] { "kiln" } k_28 [2] { "kiln" "gates" } k_40 [3] { "collide" "gates" "startfin" } k_41 [3] { k_41 "collide" { k_40 0 } k_41 "gates" { k_40 1 } k_41 "startfin" { k_40 2 } }',
    ),
    'COLLIDE.BVB': writeBvb('COLLIDE.BVB', SURFACES, trackTriangles()),
    'GATES.MDB': materials([...range(0, gateCount - 1).map(String), 'line']),
    'KILN.TMB': tokenFile(
      `k_27 [3] { k_27 "grass" { k_36 (float)30 } k_27 "clay" { k_33 (float)0.2 k_34 (float)2 } k_27 "line" { k_37 k_38 k_2A ${LAP_EVENTS.line} } }`,
    ),
    'STARTPOS.SPB': grid(),
    'POWERUP.PWB': bricks([10, 62, 103, 158], [30, 85, 122, 176]),
    'POWERUP2.PWB': bricks([14, 112], [70]),
    'HAZARDS.HZB': tokenFile(formatList(LIST, [launcher])),
    'LOCAL.WDB': tokenFile('k_27 [1] { "igd_map" } k_28 [2] { "kiln" "igd_map" }'),
    'IGD_MAP.MDB': tokenFile('k_27 [1] { k_27 "map" { k_2C "igd_map" } }'),
    'IGD_MAP.TDB': tokenFile('k_27 [1] { k_27 "igd_map" { k_28 k_2A k_2C 0 0 0 } }'),
  };
}
