import { type Files, readForParsing } from '../../files';
import { foldCase, nameOf, withExtension } from '../../paths';
import { type Problem, problemsOf } from '../../problem';
import { parseConfig, valueIn } from './config';
import { type LevelEntry, RaidersGame } from './game';
import { filesBeside } from './level-files';
import { type Cell, cellOf, type MapLayerFile, MAX_BLOCK_POINTERS, readLayer } from './map';
import { parseMessages, parseObjective } from './texts';

export interface LevelObject {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  /** Not on open floor, and so not counted until it is uncovered. */
  readonly isHidden: boolean;
}

/** What a script runs in. A part is undefined where its file is not at hand. */
export interface Level {
  readonly title: string;
  readonly objective?: string;
  readonly messages?: { readonly file: string; readonly lines: readonly string[] };
  readonly map?: { readonly width: number; readonly height: number; readonly cells: readonly Cell[] };
  /** Without a file, the level is known to have none. */
  readonly blockPointers?: { readonly file?: string; readonly cells: ReadonlyMap<number, readonly Cell[]> };
  readonly objects: readonly LevelObject[];
  /** Of maps that could not be read. */
  readonly problems: readonly Problem[];
  /** Of files that could not be told from their spares. */
  readonly warnings?: readonly Problem[];
}

/** Gives the path of the file for a key of the level's config block, and the number taken off each of its cells. */
type Locate = (key: string) => { readonly path: string; readonly less: number } | undefined;

/** Positions count from 1. */
export function parseObjects(bytes: Uint8Array): Omit<LevelObject, 'isHidden'>[] {
  const cellAt = (position: string | undefined): number => Math.floor(parseFloat(position ?? '') - 1);
  return (parseConfig(bytes)[0]?.children ?? []).flatMap((object) => {
    const type = valueIn(object, 'type');
    return type === undefined
      ? []
      : { type, x: cellAt(valueIn(object, 'xPos')), y: cellAt(valueIn(object, 'yPos')) };
  });
}

function assemble(files: Files, title: string, locate: Locate, entry?: LevelEntry): Level {
  const problems: Problem[] = [];
  const bytesOf = (key: string): Uint8Array | undefined => readForParsing(files, locate(key)?.path ?? '');

  function layer(key: string, like?: MapLayerFile): MapLayerFile | undefined {
    const [found, bytes] = [locate(key), bytesOf(key)];
    if (!found || !bytes) return undefined;
    try {
      const { width, height, cells } = readLayer(found.path, bytes);
      const fits = !like || (width === like.width && height === like.height);
      return fits ? { width, height, cells: cells.map((value) => value - found.less) } : undefined;
    } catch (thrown) {
      problems.push(...problemsOf(thrown));
      return undefined;
    }
  }

  const surface = layer('SurfaceMap');
  const [predug, terrain, paths, pointers] = ['PredugMap', 'TerrainMap', 'PathMap', 'BlockPointersMap'].map(
    (key) => layer(key, surface),
  );
  const { width = 0, height = 0 } = surface ?? predug ?? pointers ?? {};
  const cells = Array.from({ length: width * height }, (_, index) =>
    cellOf(
      index % width,
      Math.floor(index / width),
      predug?.cells[index] ?? 1,
      terrain?.cells[index] ?? 0,
      paths?.cells[index] ?? 0,
    ),
  );
  const byPointer = Map.groupBy(cells, (_, index) => (pointers?.cells[index] ?? 0) & 0xff);
  const valid = new Map([...byPointer].filter(([pointer]) => pointer >= 1 && pointer <= MAX_BLOCK_POINTERS));
  const hasNoPointers = entry && (entry.value('BlockPointersMap') === undefined || surface);

  const [messages, objective, objects] = ['NERPMessageFile', 'ObjectiveText', 'OListFile'].map(bytesOf);
  return {
    title,
    objective: objective && entry && parseObjective(objective, entry.name),
    messages: messages && { file: locate('NERPMessageFile')?.path ?? '', lines: parseMessages(messages) },
    map: predug && { width, height, cells },
    blockPointers:
      (pointers ?? hasNoPointers)
        ? { file: pointers && locate('BlockPointersMap')?.path, cells: valid }
        : undefined,
    objects: (objects ? parseObjects(objects) : []).map((object) => ({
      ...object,
      isHidden: cells[object.y * width + object.x]?.isFloor === false,
    })),
    problems,
  };
}

export function loadLevel(game: RaidersGame, entry: LevelEntry): Level {
  const locate: Locate = (key) => {
    const [gamePath, less = '0'] = entry.value(key)?.split(':') ?? [];
    const [path] = gamePath === undefined ? [] : game.copiesOf(gamePath);
    return path === undefined ? undefined : { path, less: Number(less) || 0 };
  };
  return assemble(game.files, entry.title, locate, entry);
}

/** The level that the config gives a script; or else what lies beside it under the usual names. */
export function levelOf(files: Files, script: string): Level {
  const game = RaidersGame.around(files, script);
  const wanted = foldCase(withExtension(game?.gamePathOf(script) ?? '', 'npl'));
  const entry = game
    ?.levels()
    .find((each) => foldCase(each.value('NERPFile') ?? '').replaceAll('\\', '/') === wanted);
  if (game && entry) return loadLevel(game, entry);

  const { paths, warnings } = filesBeside(files, script);
  const locate: Locate = (key) => {
    const path = paths.get(key);
    return path === undefined ? undefined : { path, less: 0 };
  };
  return { ...assemble(files, nameOf(script), locate), warnings };
}
