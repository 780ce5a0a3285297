// What the checklist finds in a level. Its rows are numbered as in docs/formats/rock-raiders-levels.md.
import type { FilesEdit } from '../../../formats/loader';
import { error, note, type Place, type Problem, type ProblemDetails, warning } from '../../../problem';
import { plural } from '../../../units';
import { lookUp, placeIn } from '../config';
import type { LevelEntry } from '../game';
import type { Cave, Mission } from '../mission/mission';
import { MissionWriter, saveCave } from '../mission/saving';
import { type CellValues, type LayerId, LAYERS, positionOf, withCells } from '../terrain/grid';

/** The row of each code, and how serious it is. Several codes may share a row, and a few checks have none. */
export const CHECKLIST = {
  'level-key-missing': [1, error],
  'level-file-missing': [1, error],
  'level-key-invalid': [1, error],
  'map-damaged': [2, error],
  'map-size': [2, error],
  'optional-map-size': [3, warning],
  'optional-file-missing': [4, warning],
  'map-value-overflows': [5, error],
  'map-value-unknown': [6, warning],
  'dug-border': [7, note],
  'wall-falls': [8, note],
  'cavern-touches-floor': [9, note],
  'terrain-misplaced': [10, warning],
  'buried-in-vain': [11, note],
  'path-lost': [12, note],
  'too-many-cells': [13, warning],
  'monster-group': [14, warning],
  'monster-exit': [15, note],
  'landslide-in-vain': [16, note],
  'object-count': [17, error],
  'object-key-missing': [17, error],
  'object-type-unknown': [17, error],
  'too-many-events': [17, error],
  'object-name-shared': [18, warning],
  'no-such-vehicle': [18, warning],
  'object-in-rock': [19, warning],
  'bad-footprint': [20, warning],
  'camera-count': [21, warning],
  'lost-at-once': [22, error],
  'no-tool-store': [23, note],
  'event-missing': [24, warning],
  'cannot-be-completed': [25, warning],
  'goal-out-of-reach': [26, error],
  'goal-needs-script': [26, warning],
  'goal-needs-vehicles': [27, note],
  'quota-out-of-reach': [27, note],
  'no-objective': [28, warning],
  'title-has-percent': [undefined, warning],
  'message-line-ends': [undefined, warning],
} as const;

export type Code = keyof typeof CHECKLIST;

export interface Fix {
  readonly label: string;
  edit(): FilesEdit;
}

export function fixBy(mission: Mission, label: string, write: (writer: MissionWriter) => MissionWriter): Fix {
  return { label, edit: () => write(new MissionWriter(mission)).finish(label) };
}

export const fixOfCave = (mission: Mission, label: string, change: () => Partial<Cave>): Fix => ({
  label,
  edit: () => saveCave(mission, label, change()),
});

export interface Finding {
  readonly row?: number;
  readonly problem: Problem;
  /** Where it is on the map. */
  readonly cells: readonly number[];
  readonly fix?: Fix;
}

export type Where = Place & { readonly file: string };

type Details = Omit<ProblemDetails, 'code' | 'fix'> & {
  readonly cells?: readonly number[];
  readonly fix?: Fix;
};

export function finding(code: Code, { cells = [], fix, ...details }: Details): Finding {
  const [row, withSeverity] = CHECKLIST[code];
  return { row, problem: withSeverity({ ...details, code, fix: fix && { label: fix.label } }), cells, fix };
}

/** A fix needs the level editor, so it is left out. */
export const withoutFixes = (findings: readonly Finding[]): Problem[] =>
  findings.map(({ problem }) => ({ ...problem, fix: undefined }));

/** The place of a key in a level's block, or else of the block. */
export function placeOfKey({ config, name }: LevelEntry, ...keys: string[]): Where {
  const [property] = [keys, []].flatMap((path) => lookUp(config.properties, 'Levels', name, ...path));
  return placeIn(config, property?.keyAt ?? 0);
}

/** The file of a key if it exists, and else the level's block or any of its files. */
export function whereIs({ paths, entry }: Mission, key: string): Where {
  const [own, [anyFile = '']] = [paths.get(key), paths.values()];
  return own === undefined && entry ? placeOfKey(entry, key) : { file: own ?? anyFile };
}

interface CellDetails {
  /** It is given their number, as "3 cells", and a way to choose between the singular and the plural. */
  readonly message: (cells: string, has: (one: string, many: string) => string) => string;
  readonly remedy: string;
  /** The label of a fix, and the values that it gives each cell. */
  readonly fix?: readonly [label: string, change: (cell: number) => Partial<CellValues>];
}

/** One finding for all the cells that have the same fault, placed at the first. */
export function cellFindings(
  mission: Mission,
  code: Code,
  layer: LayerId,
  cells: readonly number[],
  { message, remedy, fix }: CellDetails,
): Finding[] {
  const [first] = cells;
  if (first === undefined) return [];
  const { x, y } = positionOf(mission.grid, first);
  return [
    finding(code, {
      ...whereIs(mission, LAYERS[layer].key),
      cell: [x, y],
      message: message(plural(cells.length, 'cell'), (one, many) => (cells.length === 1 ? one : many)),
      remedy,
      cells,
      fix: fix && fixOfCave(mission, fix[0], () => ({ grid: withCells(mission.grid, cells, fix[1]) })),
    }),
  ];
}
