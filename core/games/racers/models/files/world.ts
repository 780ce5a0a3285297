// The WDB file as a scene: which files it loads, and where it places their models.
import { type Matrix, matrixOfAxes } from '../../../../geometry/matrix';
import { ORIGIN, scale, UP } from '../../../../geometry/vector';
import { range } from '../../../../lists';
import { plural } from '../../../../units';
import { axesOf } from '../../paths/rotation';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt, type TokenProblem, warningAt } from '../../tokens/problems';
import { duplicateNames, duplicateSections, outOfRange, withProblems } from './rules';

/** The key of each list of files. */
export const FILE_LISTS = {
  textures: 0x27,
  materials: 0x28,
  animation: 0x29,
  model: 0x2a,
  table: 0x2b,
  skeleton: 0x2c,
  tree: 0x2d,
  materialTracks: 0x3d,
  collision: 0x40,
};
type FileList = keyof typeof FILE_LISTS;

const FILE_KINDS: Readonly<Record<FileList, string>> = {
  textures: 'texture list',
  materials: 'material list',
  animation: 'animation file',
  model: 'model',
  table: 'material table',
  skeleton: 'skeleton',
  tree: 'visibility tree',
  materialTracks: 'material animation',
  collision: 'collision mesh',
};

export const ENTITY_LISTS = {
  withTree: 0x30,
  still: 0x2e,
  jointed: 0x2f,
  billboards: 0x37,
  cameras: 0x43,
  ambientLights: 0x48,
  directionalLights: 0x49,
  collision: 0x41,
};

export const ENTITY = {
  position: 0x31,
  axes: 0x32,
  scale: 0x36,
  clip: 0x35,
  table: 0x2b,
  animate: 0x3e,
  scroll: 0x3f,
};

/** For each key that gives a level of detail, the lists that its numbers point into. */
const LEVEL_KEYS = new Map<number, readonly (keyof Level & FileList)[]>([
  [0x2a, ['model']],
  [0x34, ['model', 'tree']],
  [0x33, ['model', 'skeleton', 'animation']],
  [0x2c, ['skeleton', 'animation']],
]);
const MAX_LEVELS = 3;
export const MAX_LIGHTS = 7;

/** The names of a level of detail's files. */
export interface Level {
  readonly token: number;
  readonly model?: string;
  readonly tree?: string;
  readonly skeleton?: string;
  readonly animation?: string;
  readonly table?: string;
}

/** A track of a MAB that drives one entry of a material list. */
export interface Binding {
  readonly token: number;
  readonly file?: string;
  readonly track: number;
  readonly entry: number;
  readonly level: number;
}

export interface Placement {
  readonly entry: Entry;
  readonly matrix: Matrix;
  /** The nearest comes first. A billboard has one, with at most a table. */
  readonly levels: readonly Level[];
  readonly bindings: readonly Binding[];
}

export interface World extends EntryFile {
  readonly names: Readonly<Record<FileList, readonly string[]>>;
  readonly models: readonly Placement[];
  readonly billboards: readonly Placement[];
}

export function matrixOfEntity(entry: Entry): Matrix {
  const axes = axesOf(entry.vector(ENTITY.axes) ?? [1, 0, 0], entry.vector(ENTITY.axes, 1) ?? UP);
  const size = entry.number(ENTITY.scale) ?? 1;
  return matrixOfAxes(
    axes.map((axis) => scale(axis, size)),
    entry.vector(ENTITY.position) ?? ORIGIN,
  );
}

class WorldReader {
  readonly problems: TokenProblem[] = [];
  readonly names: World['names'];

  constructor(private readonly top: Entry) {
    const lists = Object.entries(FILE_LISTS).map(([list, key]) => [
      list,
      top.child(key)?.stringsInside ?? [],
    ]);
    this.names = Object.fromEntries(lists) as World['names'];
  }

  /** The name that the number at a token stands for. */
  nameAt(token: number, list: FileList): string | undefined {
    const index = this.top.tokens.number(token);
    this.problems.push(...outOfRange(token, FILE_KINDS[list], index, this.names[list].length));
    return this.names[list][index];
  }

  readModel(entry: Entry): Placement {
    const keys = entry.children.filter(({ keyword }) => LEVEL_KEYS.has(keyword));
    const extra = keys[MAX_LEVELS];
    if (extra) {
      const message = `An entity has at most ${MAX_LEVELS} levels of detail, and this has ${keys.length}.`;
      this.problems.push(errorAt('list-too-long', extra.start, message, 'Remove some.'));
    }
    const tables = new Map<number, string | undefined>();
    for (const {
      first,
      numbers: [, level = 0],
    } of entry.children.filter(({ keyword }) => keyword === ENTITY.table))
      tables.set(level, this.nameAt(first, 'table'));
    const levels = keys.map(({ keyword, first }, level): Level => {
      const files = LEVEL_KEYS.get(keyword)?.map(
        (list, position) => [list, this.nameAt(first + position, list)] as const,
      );
      return { token: first, table: tables.get(level), ...Object.fromEntries(files ?? []) };
    });
    const list = entry.child(ENTITY.animate);
    const numbers = list?.numbersInside ?? [];
    const bindings = range(0, numbers.length / 4 - 1).map((index): Binding => {
      const token = (list?.open ?? 0) + 1 + 4 * index;
      const [, track = 0, material = 0, level = 0] = numbers.slice(4 * index);
      this.problems.push(
        ...outOfRange(token + 3, 'level of detail', level, levels.length, 'levels of detail'),
      );
      return { token, file: this.nameAt(token, 'materialTracks'), track, entry: material, level };
    });
    return { entry, matrix: matrixOfEntity(entry), levels, bindings };
  }

  readBillboard(entry: Entry): Placement {
    const [table, animate] = [entry.child(ENTITY.table), entry.child(ENTITY.animate)];
    const binding = animate && {
      token: animate.first,
      file: this.nameAt(animate.first, 'materialTracks'),
      track: animate.numbers[1] ?? 0,
      entry: table?.numbers[1] ?? 0,
      level: 0,
    };
    const level = { token: table?.first ?? entry.start, table: table && this.nameAt(table.first, 'table') };
    return { entry, matrix: matrixOfEntity(entry), levels: [level], bindings: binding ? [binding] : [] };
  }
}

export function readWorld(name: string, bytes: Uint8Array): World {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const reader = new WorldReader(top);
  const { withTree, still, jointed, billboards, directionalLights, collision } = ENTITY_LISTS;
  const world = {
    names: reader.names,
    models: [withTree, still, jointed].flatMap((key) =>
      top.records(key).map((entry) => reader.readModel(entry)),
    ),
    billboards: top.records(billboards).map((entry) => reader.readBillboard(entry)),
  };
  for (const key of top.records(collision).flatMap((entry) => entry.child(FILE_LISTS.collision) ?? []))
    reader.nameAt(key.first, 'collision');
  const lights = top.records(directionalLights);
  const extraLight = lights[MAX_LIGHTS];
  const problems = [
    ...duplicateSections(top, [...Object.values(FILE_LISTS), ...Object.values(ENTITY_LISTS)]),
    ...Object.values(ENTITY_LISTS).flatMap((key) => duplicateNames(top.records(key))),
    ...reader.problems,
    ...(extraLight
      ? [
          warningAt(
            'list-too-long',
            extraLight.start,
            `The scene has ${plural(lights.length, 'light')}, and the game uses at most ${MAX_LIGHTS}.`,
            'Remove some.',
          ),
        ]
      : []),
  ];
  return { ...entries, ...world, problems: withProblems(name, entries, problems) };
}
