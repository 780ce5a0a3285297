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

/** The level that a script runs in. A part is undefined if its file is missing. */
export interface Level {
  readonly title: string;
  readonly objective?: string;
  readonly messages?: { readonly file: string; readonly lines: readonly string[] };
  readonly map?: { readonly width: number; readonly height: number; readonly cells: readonly Cell[] };
  /** If `file` is undefined, the level is known to have no block pointers. */
  readonly blockPointers?: { readonly file?: string; readonly cells: ReadonlyMap<number, readonly Cell[]> };
  readonly objects: readonly LevelObject[];
  /** Errors from maps that could not be read. */
  readonly problems: readonly Problem[];
  /** Warnings about files that could not be told apart from their backups. */
  readonly warnings?: readonly Problem[];
}

/** Returns the file for a key of the level's config block, and the number to subtract from each cell. */
type Locate = (key: string) => { readonly path?: string; readonly offset: number };

/** Positions count from 1. */
export function parseObjects(bytes: Uint8Array): Omit<LevelObject, 'isHidden'>[] {
  const cellAt = (position: string | undefined): number => Math.floor(parseFloat(position ?? '') - 1);
  return (parseConfig(bytes)[0]?.children ?? []).flatMap((object) => {
    const type = valueIn(object, 'type');
    const [x, y] = [cellAt(valueIn(object, 'xPos')), cellAt(valueIn(object, 'yPos'))];
    return type === undefined ? [] : { type, x, y };
  });
}

function assemble(files: Files, title: string, locate: Locate, entry?: LevelEntry): Level {
  const problems: Problem[] = [];
  const bytesOf = (key: string): Uint8Array | undefined => readForParsing(files, locate(key).path ?? '');

  function layer(key: string, like?: MapLayerFile): MapLayerFile | undefined {
    const [found, bytes] = [locate(key), bytesOf(key)];
    if (found.path === undefined || !bytes) return undefined;
    try {
      const { width, height, cells } = readLayer(found.path, bytes);
      const fits = !like || (width === like.width && height === like.height);
      return fits ? { width, height, cells: cells.map((value) => value - found.offset) } : undefined;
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
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return cellOf(x, y, predug?.cells[index] ?? 1, terrain?.cells[index] ?? 0, paths?.cells[index] ?? 0);
  });
  const byPointer = Map.groupBy(cells, (_, index) => (pointers?.cells[index] ?? 0) & 0xff);
  const valid = new Map([...byPointer].filter(([pointer]) => pointer >= 1 && pointer <= MAX_BLOCK_POINTERS));
  const arePointersKnown = pointers ?? (entry && (entry.value('BlockPointersMap') === undefined || surface));
  const pointerFile = pointers && locate('BlockPointersMap').path;

  const [messages, objective, objects] = ['NERPMessageFile', 'ObjectiveText', 'OListFile'].map(bytesOf);
  return {
    title,
    objective: objective && entry && parseObjective(objective, entry.name),
    messages: messages && { file: locate('NERPMessageFile').path ?? '', lines: parseMessages(messages) },
    map: predug && { width, height, cells },
    blockPointers: arePointersKnown ? { file: pointerFile, cells: valid } : undefined,
    objects: (objects ? parseObjects(objects) : []).map((object) => ({
      ...object,
      isHidden: cells[object.y * width + object.x]?.isFloor === false,
    })),
    problems,
  };
}

function loadLevel(game: RaidersGame, entry: LevelEntry): Level {
  const locate: Locate = (key) => {
    const [gamePath, offset] = entry.value(key)?.split(':') ?? [];
    return {
      path: gamePath === undefined ? undefined : game.copyToEdit(gamePath),
      offset: Number(offset) || 0,
    };
  };
  return assemble(game.files, entry.title, locate, entry);
}

/** Loads the level that the config assigns to a script, or else the default-named files beside the script. */
export function levelOf(files: Files, script: string): Level {
  const game = RaidersGame.around(files, script);
  const wanted = foldCase(withExtension(game?.gamePathOf(script) ?? '', 'npl'));
  const entry = game
    ?.levels()
    .find((each) => foldCase(each.value('NERPFile') ?? '').replaceAll('\\', '/') === wanted);
  if (game && entry) return loadLevel(game, entry);

  const { paths, warnings } = filesBeside(files, script);
  return { ...assemble(files, nameOf(script), (key) => ({ path: paths.get(key), offset: 0 })), warnings };
}
