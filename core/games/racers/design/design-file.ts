// The `.track.json` file, which the designer saves and people may write by hand.
import { assertSize } from '../../../binary/size-limit';
import { LIMITS } from '../../../limits';
import { type Problem, refuse, truncateProblems } from '../../../problem';
import { readJson } from '../../../text/json';
import { type JsonFields, JsonReport, readFields } from '../../../text/json-fields';
import { decodeText } from '../../../text/text';
import { capitalize } from '../../../units';
import { BRICK_COLOURS } from '../track/objects';
import {
  type BorrowedLook,
  type BrickLayout,
  type BrickRow,
  DEFAULT_POINT,
  type Design,
  DESIGN_LIMITS,
  type DesignPoint,
  type LoopPosition,
  pointTitle,
  RANGES,
  type Scenery,
  type Shortcut,
  SURFACE_NAMES,
  SURFACES,
  THEME_NAMES,
  WALLS,
} from './design';
import { nameOfSource, normalizeName, trackNameError } from './names';

const VERSION = 1;

function readPoints(owner: JsonFields, shortcut?: number): DesignPoint[] {
  let { width } = DEFAULT_POINT;
  const readPoint = (fields: JsonFields): DesignPoint => {
    const surface = fields.word('surface', SURFACE_NAMES) ?? DEFAULT_POINT.surface;
    return {
      x: fields.number('x', RANGES.x),
      y: fields.number('y', RANGES.y),
      z: fields.number('z', RANGES.z, 0),
      width: (width = fields.number('width', RANGES.width, width)),
      bank: fields.number('bank', RANGES.bank, 0),
      surface,
      grip: Math.round(fields.number('grip', RANGES.grip, SURFACES[surface].grip)),
      walls: fields.word('walls', WALLS) ?? DEFAULT_POINT.walls,
    };
  };
  return (owner.list('points', DESIGN_LIMITS.points) ?? []).map((source, index) =>
    owner.child(capitalize(pointTitle({ index, shortcut })), source, readPoint),
  );
}

/** People close a loop by repeating its first point. */
function withoutClosingPoint(points: DesignPoint[]): DesignPoint[] {
  const [first, last] = [points[0], points.at(-1)];
  const isRepeated =
    points.length > 1 && first?.x === last?.x && first?.y === last?.y && first?.z === last?.z;
  return isRepeated ? points.slice(0, -1) : points;
}

const readScenery = (fields: JsonFields): Scenery => ({
  model: fields.requiredText('model'),
  x: fields.number('x', RANGES.x),
  y: fields.number('y', RANGES.y),
  lift: fields.number('lift', RANGES.lift, 0),
  heading: fields.number('heading', RANGES.heading, 0),
  scale: fields.number('scale', RANGES.scale, 1),
});

const readLook = (fields: JsonFields): BorrowedLook => ({
  track: fields.requiredText('track'),
  road: fields.text('road'),
  wall: fields.text('wall'),
  ground: fields.text('ground'),
});

function readTop(file: string, top: JsonFields): Design {
  const version = top.number('version', { min: VERSION, max: 1e6 }, VERSION);
  if (version > VERSION) {
    const message = `The design has version ${version}, and this Brickyard reads version ${VERSION}.`;
    refuse({ code: 'newer-version', file, message, remedy: 'Update Brickyard.' });
  }
  const name = normalizeName(top.text('name') ?? nameOfSource(file));
  const nameError = trackNameError(name);
  if (nameError !== undefined) top.fail(`has a name that ${nameError}`, 'Change its "name".');

  const points = withoutClosingPoint(readPoints(top));
  const position = (fields: JsonFields, key: string, fallback?: number): LoopPosition =>
    fields.number(key, { min: 0, max: points.length }, fallback) % (points.length || 1);
  const readShortcut = (fields: JsonFields, index: number): Shortcut => ({
    from: position(fields, 'from'),
    to: position(fields, 'to'),
    points: readPoints(fields, index),
  });
  const readRow = (fields: JsonFields): BrickRow => ({
    at: position(fields, 'at'),
    colours: (fields.list('colours', DESIGN_LIMITS.bricksInRow) ?? BRICK_COLOURS.slice(0, 4)).flatMap(
      (colour) => fields.word('colours', BRICK_COLOURS, colour) ?? [],
    ),
  });
  const each = <T>(key: string, max: number, title: string, read: (fields: JsonFields, index: number) => T) =>
    top
      .list(key, max)
      ?.map((source, index) => top.child(`${title} ${index}`, source, (fields) => read(fields, index)));
  const rows = (key: BrickLayout) => each(key, DESIGN_LIMITS.rows, `In "${key}", row`, readRow);
  const textures = top.get('textures');

  return {
    name,
    points,
    start: position(top, 'start', 0),
    shortcuts: each('shortcuts', DESIGN_LIMITS.shortcuts, 'Shortcut', readShortcut) ?? [],
    bricks: rows('bricks'),
    trialBricks: rows('trialBricks'),
    theme: top.word('theme', THEME_NAMES) ?? 'meadow',
    textures: textures === undefined ? undefined : top.child('"textures"', textures, readLook),
    scatter: top.flag('scatter') ?? true,
    scenery: each('scenery', DESIGN_LIMITS.scenery, 'Scenery', readScenery) ?? [],
    like: top.text('like'),
  };
}

/** Scripts write NaN and Infinity, which JSON lacks. In quotes they are reported with the point that has them. */
const quoteNonNumbers = (text: string): string =>
  text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(-?Infinity|NaN)/g, (all, word?: string) =>
    word ? `"${word}"` : all,
  );

/** Refuses what is not a design. Whether its road can be built is for `checkDesign` to say. */
export function readDesign(file: string, bytes: Uint8Array): { design: Design; problems: Problem[] } {
  assertSize(file, bytes.length, LIMITS.textBytes);
  const source = readJson(file, new TextEncoder().encode(quoteNonNumbers(decodeText(bytes).text)));
  const report = new JsonReport(file, 'bad-design');
  const design = readFields(report, 'The design', source, (top) => readTop(file, top));
  report.refuseErrors();
  return { design, problems: truncateProblems(report.warnings) };
}

const unless = <T>(value: T, usual: T): T | undefined => (value === usual ? undefined : value);

const storedPoint = ({ x, y, z, width, bank, surface, grip, walls }: DesignPoint) => ({
  x,
  y,
  z: unless(z, 0),
  width,
  bank: unless(bank, 0),
  surface: unless(surface, DEFAULT_POINT.surface),
  grip: unless(grip, SURFACES[surface].grip),
  walls: unless(walls, DEFAULT_POINT.walls),
});

/** Each point has a line of its own, so that versions of a design compare and merge point by point. */
function format(value: unknown, indent: string): string {
  const isNested = (item: unknown): boolean => Array.isArray(item) && typeof item[0] === 'object';
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const items = entries.map(([key, item]) => (isList ? '' : `"${key}": `) + format(item, `${indent}  `));
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  if (isNested(value) || entries.some(([, item]) => isNested(item)))
    return `${open}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close}`;
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

export function writeDesign(design: Design): Uint8Array {
  const { name, theme, textures, scatter, like, start, points, shortcuts, bricks, trialBricks, scenery } =
    design;
  const stored = {
    version: VERSION,
    name,
    theme,
    textures,
    scatter,
    like,
    start,
    points: points.map(storedPoint),
    shortcuts: shortcuts.map(({ from, to, points: own }) => ({ from, to, points: own.map(storedPoint) })),
    bricks,
    trialBricks,
    scenery,
  };
  return new TextEncoder().encode(`${format(stored, '')}\n`);
}
