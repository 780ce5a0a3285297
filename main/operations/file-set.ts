// All the files of a folder, an archive or a part of one, for comparing with another.
import { basename, join } from 'node:path';
import { contentOf } from '../../core/archive/content';
import { assertNotZipBomb } from '../../core/archive/guards';
import { isJunkFile } from '../../core/archive/junk-files';
import { ORIGINALS_FOLDER } from '../../core/archive/safe-names';
import type { ByteSource } from '../../core/binary/byte-source';
import type { Packed } from '../../core/formats/mod-layout';
import { GAME_FOLDER, homeOfArchive } from '../../core/mods/mod';
import type { FileSet } from '../../core/mods/pack';
import { isInside, joinPath, relativeTo } from '../../core/paths';
import { refuseAll } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf, readArchive } from '../../core/registry/archives';
import { onDisk } from '../../core/source/tree';
import { gameAt } from '../disk/game-folder';
import { inspect, isFile } from '../disk/stat';
import { walk } from '../disk/walk';
import type { CommitOptions } from '../vault/commit';
import { walkAfterRecovery } from '../vault/recovery-walk';
import { layoutIn, renamedSinceExtraction } from './layout';
import { locate, type Part } from './locate';

function filesOfPart({ archive, path: top }: Part): Packed[] {
  const files = archive.files.filter(({ path }) => isInside(path, top));
  refuseAll(archive.damage);
  assertNotZipBomb(archive, files);
  return files.map((file) => ({ path: relativeTo(top, file.path), content: contentOf(archive, file) }));
}

const filesOfWhole = (name: string, source: ByteSource): Packed[] =>
  filesOfPart({ archive: readArchive(name, source), path: '' });

/** Is called with the relative path of each loose file. */
type LeaveOut = (path: string) => boolean;

/** Leaves out junk files, and does not open archives. */
export function looseFilesIn(folder: string, tools: CommitOptions, leaveOut?: LeaveOut): Packed[] {
  const { reader, progress } = tools;
  const { entries, unreadable } = walkAfterRecovery(folder, () => walk(folder, progress, isJunkFile));
  refuseAll(unreadable);
  return [...entries].flatMap(([path, entry]) =>
    isFile(entry) && !leaveOut?.(path) ? { path, content: reader.content(path, onDisk(entry)) } : [],
  );
}

/** Files that were extracted as text, PNG and WAV are converted back first. */
async function filesOfFolder(folder: string, tools: CommitOptions, leaveOut?: LeaveOut): Promise<Packed[]> {
  const loose = looseFilesIn(folder, tools, leaveOut);
  if (inspect(join(folder, ORIGINALS_FOLDER)) === 'folder') {
    const { convertBack } = await import('./converted-folder');
    return (await convertBack(folder, loose, layoutIn(tools.reader, folder), tools)).files;
  }
  return loose.flatMap((file) => {
    const isArchive = archiveFormatNamed(file.path) && archiveFormatOf(file.content);
    const found = isArchive ? inspect(join(folder, file.path)) : 'absent';
    if (!isFile(found)) return file;
    const entries = filesOfWhole(found.path, tools.reader.open(found));
    return entries.map(({ path, content }) => ({ path: joinPath(file.path, path), content }));
  });
}

/** Renames files so that a folder which the first release extracted still matches its ZIP. */
function underCurrentNames(folder: string, files: Packed[], { reader }: CommitOptions): Packed[] {
  const renamed = renamedSinceExtraction(reader, folder).filter(({ isFolder }) => !isFolder);
  if (renamed.length === 0) return files;
  const moves = new Map(renamed.map(({ first, current }) => [first, current]));
  const staying = new Set(files.flatMap(({ path }) => (moves.has(path) ? [] : path)));
  return files.map((file) => {
    const path = moves.get(file.path);
    return path === undefined || staying.has(path) ? file : { ...file, path };
  });
}

export async function fileSetAt(
  address: string,
  tools: CommitOptions,
  leaveOut?: LeaveOut,
): Promise<FileSet & { isOneFile?: boolean }> {
  const location = locate(tools.reader, address);
  if (location.kind === 'folder')
    return {
      files: underCurrentNames(location.path, await filesOfFolder(location.path, tools, leaveOut), tools),
      home: gameAt(location.path) && GAME_FOLDER,
    };
  if (location.kind === 'archive-folder') return { files: filesOfPart(location.part) };
  const { name, source } = location;
  const format = archiveFormatOf(source);
  if (!format && !archiveFormatNamed(name))
    return { files: [{ path: basename(name), content: source }], isOneFile: true };
  return { files: filesOfWhole(name, source), home: homeOfArchive(`.${format?.extensions[0] ?? ''}`) };
}
