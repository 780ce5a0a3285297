// Finds a patch in what the user chose: the patch itself, packed or not, or a download that has it somewhere inside.
import { totalSize } from '../binary/byte-source';
import type { ModDetails, Packed } from '../formats/mod-layout';
import type { Patch, PatchFormat } from '../formats/patch';
import { isInside, joinPath, relativeTo } from '../paths';
import { refuse, truncateProblems } from '../problem';
import type { Formats } from '../registry/formats';
import { homeOfArchive, type Mod } from './mod';
import { assertModSize, filesOfArchive, isGameData, notGameDataNote, type Unpacked } from './unpack';

interface Candidate {
  readonly format: PatchFormat;
  /** Its folder or archive. */
  readonly path: string;
  readonly files: readonly Packed[];
}

export const patchFormats = (formats: Formats): PatchFormat[] =>
  formats.games.flatMap(({ patches }) => patches ?? []);

export const modOfPatch = (patch: Patch): Mod => {
  const { name, version, author, description } = patch.details;
  return { name, version, author, description, files: patch.files, patch };
};

function candidatesIn(name: string, files: readonly Packed[], format: PatchFormat): Candidate[] {
  const unpacked = format.foldersIn(files).map((path) => ({
    path,
    files: files
      .filter((file) => isInside(file.path, path))
      .map((file) => ({ ...file, path: relativeTo(path, file.path) })),
  }));
  const packed = files
    .filter(
      ({ path }) =>
        homeOfArchive(path) === format.home && !unpacked.some((folder) => isInside(path, folder.path)),
    )
    .map(({ path, content }) => ({ path, files: filesOfArchive(joinPath(name, path), content) }))
    .filter((archive) => format.foldersIn(archive.files).includes(''));
  return [...unpacked, ...packed].map((found) => ({ ...found, format }));
}

/** Undefined if the files hold no patch. `isArchive` says that they are those of a game's own kind of archive. */
export function unpackPatch(
  formats: Formats,
  name: string,
  files: readonly Packed[],
  { defaults, isArchive }: { defaults: ModDetails; isArchive: boolean },
): Unpacked | undefined {
  const all = patchFormats(formats).flatMap((format) => candidatesIn(name, files, format));
  const candidates = all.filter(({ path }) => !isArchive || path === '');
  const [found] = candidates;
  if (!found) return undefined;

  const { format, path } = found;
  const beside = files.filter((file) => file.path !== path && !isInside(file.path, path));
  const rival = candidates[1]?.path ?? beside.find((file) => isGameData(file.path))?.path;
  if (rival !== undefined) {
    const message = `It holds a ${format.title}${path && `, ${path},`} and also ${rival || 'another'}, and those cannot be installed as one mod.`;
    refuse({
      code: format.refusalCode,
      file: name,
      message,
      remedy: 'Unpack it, and install each by itself.',
    });
  }
  assertModSize(name, totalSize(found.files.map(({ content }) => content)));
  const patch = format.read(joinPath(name, path), found.files, defaults);
  const leftOut = beside.map((file) => notGameDataNote(joinPath(name, file.path)));
  return { mod: modOfPatch(patch), notes: [...patch.notes, ...truncateProblems(leftOut)] };
}
