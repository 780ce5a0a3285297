import { basename, dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { MATES, WORLD } from '../../core/games/battlefield/level/folders';
import { isBytecode, isScenario, isSource } from '../../core/games/raiders/nerp/names';
import { extensionOf, foldCase, joinPath, withExtension } from '../../core/paths';
import { isTrackFile } from '../../core/games/racers/track/folders';
import type { Source } from '../../core/source/tree';
import { gameAt } from '../disk/game-folder';
import { lineage, namesIn, slashPath } from '../disk/stat';
import { targetOf } from '../vault/vaults';
import { splitAddress } from '../operations/locate';
import { Project } from '../project/project';
import { SOURCE_KEY } from '../project/summary';
import { Documents } from './session/documents';
import { locationOf } from './session/source-state';
import type { Tasks } from './tasks';
import { upgradeZipPaths } from './session/zip-upgrade';

const SOURCE = z.object({
  folder: z.string(),
  only: z
    .string()
    .regex(/^(?!\.\.$)[^\\/]+$/)
    .optional(),
});

export interface Destination {
  readonly source: Source;
  /** Set if a project file was named, rather than its source. */
  readonly project?: string;
  /** A file to show, by its path in the source. */
  readonly reveal?: string;
}

export const storedSource = (stored: unknown): Source | undefined => SOURCE.safeParse(stored).data;

function sourceOfProject(file: string): Source {
  const project = new Project(file);
  const stored = storedSource(project.meta(SOURCE_KEY));
  project.close();
  // One that has lost this, or whose path is of another system, asks to be pointed at its game.
  return stored && isAbsolute(stored.folder)
    ? stored
    : { ...stored, folder: join(file, stored?.folder.replace(/^.*[\\/]/, '') ?? 'game') };
}

/** The folder that has the rest of a Battlefield level, or at least the other half of a mesh's pair. */
function levelFolderOf(file: string): string | undefined {
  const has = (folder: string, name: string): boolean =>
    namesIn(folder).some((each) => foldCase(each) === foldCase(name));
  const [name, folder, mate] = [basename(file), dirname(file), MATES[extensionOf(file)]];
  if (/^(server|client)\.zip$/i.test(name))
    return has(folder, 'server.zip') && has(folder, 'client.zip') ? folder : undefined;
  if (mate === undefined) return undefined;
  return (
    lineage(folder)
      .slice(0, 3)
      .find((each) => has(each, WORLD)) ?? (has(folder, withExtension(name, mate)) ? folder : undefined)
  );
}

/** What a path leads to: a folder, a file, a file inside an archive, or a project. */
export function destinationOf(
  address: string,
  open: Documents | undefined,
  hasProject: (source: Source) => boolean,
): Destination {
  const { found, path, inner } = splitAddress(address);
  const target = targetOf(path);
  if (found === 'folder') return { source: { folder: target } };
  if (extensionOf(target) === 'brickyard') {
    return { source: open?.project.file === target ? open.source : sourceOfProject(target), project: target };
  }
  // A scenario needs its script, unless there is work on it alone.
  const needsScript = isScenario(target) && !hasProject({ folder: dirname(target), only: basename(target) });
  if (isSource(target) || isBytecode(target) || needsScript) {
    // A script is nothing without its header, its level and its other forms.
    const folder = lineage(dirname(target)).find((each) => gameAt(each)?.id === 'raiders') ?? dirname(target);
    return { source: { folder }, reveal: slashPath(folder, target) };
  }
  const only = basename(target);
  const folder = dirname(target);
  // A track's file is shown with the rest of its track, unless there is work on it alone.
  const isOfTrack = isTrackFile(only) && namesIn(folder).some((name) => extensionOf(name) === 'rab');
  // So is a replay whose folder has been opened, as the library does, so that its edits are in one project.
  const isOfFolder = isOfTrack || (extensionOf(only) === 'roa' && hasProject({ folder }));
  const whole = isOfFolder ? folder : levelFolderOf(target);
  if (whole !== undefined && !hasProject({ folder, only }))
    return { source: { folder: whole }, reveal: joinPath(slashPath(whole, target), inner) };
  return { source: { folder, only }, reveal: joinPath(only, inner) };
}

export async function openDocuments(
  source: Source,
  projectFile: string,
  tasks: Tasks,
  workingFiles: readonly string[],
): Promise<Documents> {
  const ignored = [...workingFiles, projectFile, `${projectFile}-wal`];
  const scanning = tasks.run(`Opening ${basename(locationOf(source))}`, 'scan', { source, ignored });
  // The project is opened while the worker reads. If that fails, nobody awaits the scan.
  scanning.catch(() => undefined);
  const project = new Project(projectFile);
  try {
    if (project.meta(SOURCE_KEY) === undefined) project.setMeta(SOURCE_KEY, source);
    const scan = await scanning;
    if (!scan) throw new Error('A first scan has nothing to be the same as.');
    await upgradeZipPaths(project, source, scan, tasks);
    return new Documents(source, project, tasks, scan, ignored);
  } catch (thrown) {
    project.close();
    throw thrown;
  }
}
