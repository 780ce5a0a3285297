import { basename, dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { extensionOf, joinPath, withoutFolders } from '../../core/paths';
import type { Source } from '../../core/source/tree';
import { slashPath } from '../disk/stat';
import { splitAddress } from '../operations/locate';
import { Project } from '../project/project';
import { SOURCE_KEY } from '../project/summary';
import { targetOf } from '../vault/vaults';
import { Documents } from './session/documents';
import { locationOf } from './session/source-state';
import { listZipsToUpgrade, upgradeZipPaths } from './session/zip-upgrade';
import type { Tasks } from './tasks';

const FILE_NAME = /^(?!\.\.$)[^\\/]+$/;
const SOURCE = z.object({ folder: z.string(), only: z.string().regex(FILE_NAME).optional() });

export interface Destination {
  readonly source: Source;
  /** Set if a project file was named, rather than its source. */
  readonly project?: string;
  /** A file to show, by its path in the source. */
  readonly reveal?: string;
}

/** A file on disk that the user opens. */
export interface OpenedFile {
  readonly file: string;
  /** The file has been worked on by itself before, and should open that way again. */
  readonly hasOwnProject: boolean;
  readonly hasProject: (source: Source) => boolean;
}

export const storedSource = (stored: unknown): Source | undefined => SOURCE.safeParse(stored).data;

function sourceOfProject(file: string): Source {
  const project = new Project(file);
  const stored = storedSource(project.meta(SOURCE_KEY));
  project.close();
  // A project that has lost its source, or has another system's path, asks to be pointed at its game.
  if (stored && isAbsolute(stored.folder)) return stored;
  return { ...stored, folder: join(file, withoutFolders(stored?.folder ?? 'game')) };
}

/** What a path leads to: a folder, a file, a file inside an archive, or a project. */
export function destinationOf(
  address: string,
  open: Documents | undefined,
  hasProject: (source: Source) => boolean,
  folderToOpen: (opened: OpenedFile) => string | undefined,
): Destination {
  const { found, path, inner } = splitAddress(address);
  const target = targetOf(path);
  if (found === 'folder') return { source: { folder: target } };
  if (extensionOf(target) === 'brickyard') {
    return { source: open?.project.file === target ? open.source : sourceOfProject(target), project: target };
  }
  const alone = { folder: dirname(target), only: basename(target) };
  const folder = folderToOpen({ file: target, hasOwnProject: hasProject(alone), hasProject });
  return folder === undefined
    ? { source: alone, reveal: joinPath(alone.only, inner) }
    : { source: { folder }, reveal: joinPath(slashPath(folder, target), inner) };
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
    listZipsToUpgrade(project, source);
    const scan = await scanning;
    if (!scan) throw new Error('A first scan has nothing to be the same as.');
    await upgradeZipPaths(project, scan, tasks);
    return new Documents(source, project, tasks, scan, ignored);
  } catch (thrown) {
    project.close();
    throw thrown;
  }
}
