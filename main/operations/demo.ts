import type { Draft, DraftFile } from '../../core/archive/archive';
import { ancestorsOf, isInside, relativeTo } from '../../core/paths';
import { type Problem, refuseAll } from '../../core/problem';
import { archiveFormatNamed } from '../../core/registry/archives';
import { onDisk } from '../../core/source/tree';
import { isFile, namesIn } from '../disk/stat';
import { walk } from '../disk/walk';
import type { CommitOptions } from '../vault/commit';
import { writeFolder } from '../vault/output-folder';
import { buildArchive } from './pack';

function draftInside({ files, folders }: Draft, top: string): Draft {
  return {
    files: files
      .filter(({ path }) => isInside(path, top))
      .map((file) => ({ ...file, path: relativeTo(top, file.path) })),
    folders: folders.filter((path) => isInside(path, top)).map((path) => relativeTo(top, path)),
  };
}

/**
 * Copies the demo, packing each folder that is named like an archive. With `keepExisting`, only the
 * parts that are not there yet are written, so that the user's changes to the others stay.
 */
export async function writeDemo(
  from: string,
  to: string,
  keepExisting: boolean,
  options: CommitOptions,
): Promise<Problem[]> {
  const existing = keepExisting ? namesIn(to) : [];
  const files: DraftFile[] = [];
  const folders: string[] = [];
  const { entries, unreadable } = walk(from, options.progress, (_name, path) => existing.includes(path));
  refuseAll(unreadable);
  for (const [path, entry] of entries) {
    if (isFile(entry)) files.push({ path, content: options.reader.content(path, onDisk(entry)) });
    else folders.push(path);
  }

  const archives = folders.filter((path) => archiveFormatNamed(path));
  const isLoose = (path: string): boolean =>
    ![...ancestorsOf(path), path].some((part) => archives.includes(part));
  const packed = archives.map((path) => ({
    path,
    pieces: buildArchive(path, draftInside({ files, folders }, path), undefined),
  }));
  const loose = files.flatMap(({ path, content }) => (isLoose(path) ? { path, pieces: [content] } : []));
  return writeFolder(to, { folders: folders.filter(isLoose), files: [...loose, ...packed] }, options);
}
