// Converts the game's files to text, PNG and WAV on extraction, and back again for packing.
import { join } from 'node:path';
import type { Archive, DraftFile } from '../../core/archive/archive';
import { ORIGINALS_FOLDER } from '../../core/archive/safe-names';
import { concatenate, fromBytes } from '../../core/binary/byte-source';
import { findIn } from '../../core/files';
import { ancestorsOf, extensionOf, foldCase, joinPath } from '../../core/paths';
import {
  asWarning,
  error,
  isError,
  type Problem,
  problemsOf,
  refuseAll,
  truncateProblems,
} from '../../core/problem';
import { exportsOf, importsOf, isConvertedInBulk, loadConvert } from '../../core/registry/conversions';
import { filesOf } from '../../core/source/tree-files';
import { readWhole } from '../../core/whole-file';
import type { CommitOptions } from '../vault/commit';
import type { OutputFile, OutputTree } from '../vault/output-folder';
import { DiskFiles } from './disk-files';

/** `A.BMP` becomes `A.BMP.png`. With `keepsOriginals`, `pack` can reproduce unedited files byte for byte. */
export async function convertTree(
  { files, folders }: OutputTree,
  keepsOriginals: boolean,
  base: string,
  { progress }: CommitOptions,
): Promise<{ tree: OutputTree; notes: Problem[] }> {
  const convert = await loadConvert();
  const taken = new Set([...files.map(({ path }) => path), ...folders].map(foldCase));
  const originals: OutputFile[] = [];
  const notes: Problem[] = [];
  const inBase = files.map(({ path }) => joinPath(base, path));
  const neighbours = filesOf(new Set(inBase.flatMap((path) => [...ancestorsOf(path), path])));
  progress.begin(files.length);
  const converted = files.map((file) => {
    progress.advance();
    const [extension] = isConvertedInBulk(file.path) ? exportsOf(file.path) : [];
    const path = `${file.path}.${extension ?? ''}`;
    if (extension === undefined || taken.has(foldCase(path))) return file;
    try {
      const origin = { files: neighbours, path: joinPath(base, file.path) };
      const { bytes, notes: own } = convert(file.path, concatenate(file.pieces), { name: path, origin });
      notes.push(...own.filter(({ code }) => code === 'cut-short'));
      if (keepsOriginals) originals.push({ ...file, path: joinPath(ORIGINALS_FOLDER, file.path) });
      return { path, pieces: [fromBytes(bytes)] };
    } catch (thrown) {
      const remedy = 'It is extracted as it is.';
      notes.push(...problemsOf(thrown).map((problem) => asWarning({ ...problem, remedy })));
      return file;
    }
  });
  const ownFolders = new Set(originals.flatMap(({ path }) => ancestorsOf(path)));
  const tree = { files: [...converted, ...originals], folders: [...folders, ...ownFolders] };
  return { tree, notes: truncateProblems(notes) };
}

/** Turns each `A.BMP.png` back into `A.BMP`, unless the archive itself had a file of that name. */
export async function convertBack(
  folder: string,
  files: readonly DraftFile[],
  layout: Archive | undefined,
  { reader, progress }: CommitOptions,
): Promise<{ files: DraftFile[]; notes: Problem[] }> {
  const convert = await loadConvert();
  const disk = new DiskFiles(reader, folder);
  const top = disk.pathOf(folder);
  const asStored = new Set(layout?.files.map(({ path }) => foldCase(path)));
  const targetOf = (path: string): string | undefined => {
    const target = path.replace(/\.[^./]*$/, '');
    const isConverted = isConvertedInBulk(target) && importsOf(target).includes(extensionOf(path));
    return isConverted && !asStored.has(foldCase(path)) ? target : undefined;
  };

  const byTarget = Map.groupBy(files, ({ path }) => foldCase(targetOf(path) ?? path));
  const made = new Map<string, Uint8Array>();
  const neighbours = filesOf(
    new Set(files.flatMap(({ path }) => [...ancestorsOf(path), targetOf(path) ?? path])),
    (path) => made.get(path) ?? disk.read(joinPath(top, path)),
  );
  const problems: Problem[] = [];

  function restoreFormat(file: DraftFile): DraftFile {
    progress.advance();
    const [path, name] = [targetOf(file.path), join(folder, file.path)];
    if (path === undefined) return file;
    const duplicate = byTarget.get(foldCase(path))?.find((other) => other !== file);
    if (duplicate) {
      const message = `Both this and ${duplicate.path} would be packed as ${path}.`;
      const remedy = 'Delete the one that you do not want.';
      problems.push(error({ code: 'name-collision', file: name, message, remedy }));
      return file;
    }
    try {
      const original = findIn(disk, joinPath(top, ORIGINALS_FOLDER), path);
      const like = original === undefined ? undefined : disk.read(original);
      const target = { name: path, like, site: { files: neighbours, path }, keepsErrors: true };
      const { bytes, notes } = convert(name, readWhole(name, file.content), target);
      problems.push(...notes);
      made.set(path, bytes);
      return { path, content: fromBytes(bytes) };
    } catch (thrown) {
      problems.push(...problemsOf(thrown));
      return file;
    }
  }

  progress.begin(files.length);
  // Text goes first, since the lists of pictures say which colour is transparent.
  const textFiles = files.filter(({ path }) => extensionOf(path) === 'txt');
  const texts = new Map(textFiles.map((file) => [file, restoreFormat(file)]));
  const result = files.map((file) => texts.get(file) ?? restoreFormat(file));
  refuseAll(truncateProblems(problems.filter(isError)));
  return { files: result, notes: truncateProblems(problems) };
}
