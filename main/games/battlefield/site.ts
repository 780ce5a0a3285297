// Loads a level from the disk, with the objects and settings of its mod.
import { parse, resolve } from 'node:path';
import type { Files } from '../../../core/files';
import { terrainOf, type Site } from '../../../core/games/battlefield/generate/meshing';
import { levelRootOf } from '../../../core/games/battlefield/level/folders';
import { Level } from '../../../core/games/battlefield/level/level';
import type { MapName } from '../../../core/games/battlefield/level/settings';
import { exportedScene } from '../../../core/games/battlefield/map/scene3d';
import { loadObjects, summarizeMissing } from '../../../core/games/battlefield/objects/level-objects';
import { isAtOrInside, joinPath, nameOf, relativeTo } from '../../../core/paths';
import { asWarning, refuse } from '../../../core/problem';
import type { Reader } from '../../disk/reading';
import { assertFolder } from '../../disk/stat';
import { DiskFiles } from '../../operations/disk-files';
import { writeModel } from '../../operations/models';
import type { CommitOptions } from '../../vault/commit';

const NAME_THE_GAME = 'Name the folder that has mods in it, or the folder of a mod.';

/** The same files, but with `inner` seen at a folder. */
export const withFolder = (files: Files, folder: string, inner: Files): Files => ({
  list: (path) => (isAtOrInside(path, folder) ? inner.list(relativeTo(folder, path)) : files.list(path)),
  read: (path) => (isAtOrInside(path, folder) ? inner.read(relativeTo(folder, path)) : files.read(path)),
});

export interface LevelOnDisk {
  /** The level's drive, and `files` is that with any edits. */
  readonly disk: DiskFiles;
  readonly files: Files;
  readonly path: string;
  /** The folder of a game or a mod, as the user typed it. */
  readonly game?: string;
}

/** A game on another drive gets paths that start with its letter. */
function withGame(reader: Reader, { disk, files, game }: LevelOnDisk): { files: Files; folder?: string } {
  if (game === undefined) return { files };
  assertFolder(game, NAME_THE_GAME);
  const drive = parse(resolve(game)).root;
  if (disk.isOn(drive)) return { files, folder: disk.pathOf(game) };
  const [other, prefix] = [new DiskFiles(reader, game), drive.replace(/[\\/]+$/, '')];
  return { files: withFolder(files, prefix, other), folder: joinPath(prefix, other.pathOf(game)) };
}

export function loadSite(reader: Reader, onDisk: LevelOnDisk): Site {
  const { files, folder } = withGame(reader, onDisk);
  const level = new Level(files, onDisk.path, folder);
  if (onDisk.game !== undefined && level.server !== undefined && !level.mounts.mod)
    refuse({
      code: 'not-a-game',
      file: onDisk.game,
      message: 'This is not the folder of Battlefield 2 or of a mod.',
      remedy: NAME_THE_GAME,
    });
  const objects = loadObjects(level);
  const problems = [...objects.problems, ...onDisk.disk.damage.map(asWarning)];
  return { level, objects: { ...objects, problems }, settings: level.allSettings };
}

export const titleOf = ({ server = '' }: Level): string => nameOf(levelRootOf(server));

/** Writes the terrain and the objects as glTF or OBJ. */
export async function exportSite({ level, objects }: Site, map: MapName, to: string, options: CommitOptions) {
  const scene = exportedScene(terrainOf(level), objects, map);
  const { notes, ...written } = await writeModel({ title: titleOf(level), scene, problems: [] }, to, options);
  return {
    ...written,
    notes: [...summarizeMissing(objects, 'Export again once they can be found.'), ...notes],
  };
}
