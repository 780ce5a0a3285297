// Turns the files of an untrusted package into a mod. Anything unsafe is refused here, before any write.
import type { ArchiveEntry } from '../archive/archive';
import { contentOf } from '../archive/content';
import { assertNotZipBomb } from '../archive/guards';
import { isJunkFile } from '../archive/junk-files';
import { isSafePath } from '../archive/safe-names';
import { type ByteSource, fromBytes, readAll, totalSize } from '../binary/byte-source';
import {
  type ForeignManifest,
  MARKER,
  type ModDetails,
  type ModFile,
  type Packed,
} from '../formats/mod-layout';
import { LIMITS } from '../limits';
import { lastOf, minBy } from '../lists';
import {
  extensionOf,
  findByPath,
  foldCase,
  isInside,
  joinPath,
  nameOf,
  parentOf,
  relativeTo,
} from '../paths';
import { error, isError, note, type Problem, refuse, refuseAll, truncateProblems, warning } from '../problem';
import { isProgram } from '../programs';
import { readIntactArchive } from '../registry/archives';
import { formatSize } from '../units';
import { readWhole } from '../whole-file';
import { type ListedFile, MANIFEST, manifestProblems, readManifest } from './manifest';
import { GAME_FOLDER, gamePathOf, homeOfArchive, type Mod, MOD_FOLDERS, MOD_LAYOUTS } from './mod';
import { isReadme } from './readme';

export interface Unpacked {
  readonly mod: Mod;
  readonly notes: readonly Problem[];
}

const DOCUMENTS = /^(read.?me|licen[cs]e|change(s|log)|credits|mod\.toml)/i;
const FOLDER_NAMES = MOD_LAYOUTS.flatMap(({ folders, unpackedArchive }) => [
  ...folders,
  ...(unpackedArchive ? [unpackedArchive.source] : []),
]);
/** Matches a path that goes through one of a game's own folders, and captures what comes before that. */
const IN_GAME_FOLDER = new RegExp(`^((?:.*?/)??)(?:${FOLDER_NAMES.join('|')})/`, 'i');

const FOREIGN_MANIFESTS = MOD_LAYOUTS.flatMap(({ foreignManifest }) => foreignManifest ?? []);

export const foreignManifestNamed = (path: string): ForeignManifest | undefined =>
  FOREIGN_MANIFESTS.find((manifest) => manifest.isNamed(path));

const isManifest = (path: string): boolean =>
  foreignManifestNamed(path) !== undefined || nameOf(path).toLowerCase() === MANIFEST;

const goesBesideProgram = (path: string): boolean =>
  MOD_LAYOUTS.some(({ besideProgram }) => besideProgram?.includes(extensionOf(path)));

export function refuseUnusablePackage(name: string, files: readonly Packed[] = []): void {
  for (const layout of MOD_LAYOUTS) layout.refusePackage?.(name, files);
}

/** Refuses a package once, with a problem for each of these names. */
function refuseNames(file: string, paths: readonly string[], why: string, remedy: string): void {
  const problemOf = (path: string) =>
    error({ code: 'unsafe-name', file, message: `The name "${path}" ${why}.`, remedy });
  refuseAll(truncateProblems(paths.map(problemOf)));
}

function refuseUnsafe(file: string, entries: readonly { path: string }[]): void {
  const paths = entries.map(({ path }) => path);
  const why = "leads out of the game's folder, is there twice, or cannot be a file's";
  refuseNames(file, paths, why, 'No legitimate mod does this. Do not install it.');
}

const isWanted = ({ path }: { path: string }): boolean => !path.split('/').some(isJunkFile);

/** Some tools start names with these prefixes, which stand for the archive's root. */
const TOP = /^(?:\.?\/)+/;

export const isGameData = (path: string): boolean =>
  IN_GAME_FOLDER.test(path) || homeOfArchive(path) !== undefined;

const isPartOfMod = (path: string): boolean =>
  isGameData(path) || isManifest(path) || goesBesideProgram(path) || DOCUMENTS.test(nameOf(path));

/** Names that start with `/` among relative ones, and match no part of a mod, are aimed outside the game. */
function assertRelative(file: string, entries: readonly ArchiveEntry[]): void {
  const rooted = entries.map(({ storedPath }) => storedPath).filter((path) => path.startsWith('/'));
  if (rooted.length === entries.length || rooted.some(isPartOfMod)) return;
  const why = "is an absolute path, and in none of the game's folders";
  refuseNames(file, rooted, why, 'If you trust the mod, unpack it and install the folder.');
}

export function filesOfArchive(name: string, source: ByteSource): Packed[] {
  const archive = readIntactArchive(name, source);
  assertNotZipBomb(archive, archive.files);
  const files = archive.files.filter(isWanted);
  assertRelative(name, files);
  // The stored path is used, because one folder may appear in two letter cases.
  const unpacked = files.map((file) => ({
    path: file.storedPath.replace(TOP, ''),
    content: contentOf(archive, file),
  }));
  const byPath = Map.groupBy(unpacked, ({ path }) => foldCase(path));
  const duplicates = [...byPath.values()].flatMap((same) => same.slice(1));
  refuseUnsafe(name, [...unpacked.filter(({ path }) => !isSafePath(path)), ...duplicates]);
  return unpacked;
}

const depthOf = (path: string): number => path.split('/').length;

/** People wrap a mod in a folder or two. The game's own folders show where it starts. */
function startOf(files: readonly Packed[]): string | undefined {
  const starts = files.flatMap(({ path }) => IN_GAME_FOLDER.exec(path)?.[1] ?? []);
  return minBy(starts, depthOf)?.slice(0, -1);
}

interface FoundFiles {
  readonly files: readonly ModFile[];
  readonly notes: readonly Problem[];
}

/** A file of a mod, with its path there and the rank of the archive or folder that it came in. */
interface Copy {
  readonly file: ModFile;
  readonly packed: string;
  readonly rank: number;
}

/** Where a mod has a file more than once, keeps the copy that the game would read. */
function winningCopies(name: string, copies: readonly Copy[]): FoundFiles {
  const notes: Problem[] = [];
  const files = [...Map.groupBy(copies, ({ file }) => foldCase(file.path)).values()].map((same) => {
    const winner = lastOf(same.toSorted((a, b) => a.rank - b.rank));
    for (const { packed } of same.filter((copy) => copy !== winner)) {
      const message = `Left out: the mod also has ${winner.packed}, which overrides it.`;
      notes.push(note({ code: 'shadowed', file: joinPath(name, packed), message, remedy: '' }));
    }
    return winner.file;
  });
  return { files, notes };
}

/** Picks the game's files out of another tool's package, which may hold anything else too. */
function pickGameFiles(name: string, given: readonly Packed[]): FoundFiles {
  const start = startOf(given) ?? '';
  const notes: Problem[] = [];
  const copies = given.flatMap(({ path: packed, content }): Copy | Copy[] => {
    const path = isInside(packed, start) ? relativeTo(start, packed) : undefined;
    const home = homeOfArchive(packed);
    if (home)
      return filesOfGameArchive(joinPath(name, packed), content, home).map((file) => {
        const inner = joinPath(packed, file.path);
        return { file, packed: inner, rank: gamePathOf(inner).rank };
      });
    const { rank, ...placed } = gamePathOf(path ?? '');
    if (goesBesideProgram(packed) && !placed.home)
      return { file: { path: nameOf(packed), home: GAME_FOLDER, content }, packed, rank };
    if (path !== undefined && !DOCUMENTS.test(path))
      return { file: { ...placed, content, isOptional: !placed.home && !path.includes('/') }, packed, rank };
    notes.push(notGameDataNote(joinPath(name, packed)));
    return [];
  });
  const { files, notes: overridden } = winningCopies(name, copies);
  return { files, notes: [...overridden, ...notes] };
}

export const notGameDataNote = (file: string): Problem =>
  note({ code: 'not-game-data', file, message: 'Left out: the game has no use for it.', remedy: '' });

export function filesOfGameArchive(name: string, source: ByteSource, home: string): ModFile[] {
  const files = filesOfArchive(name, source).filter(({ path }) => path !== MARKER);
  const topFiles = files.filter(({ path }) => depthOf(path) === 1);
  refuseUnusablePackage(name, topFiles);
  return files.map((file) => ({ ...file, home }));
}

/** The files that Brickyard's own manifest lists, plus any that were added to the package later. */
export function listedFiles(name: string, listed: ListedFile[], given: readonly Packed[]): FoundFiles {
  const unsafe = listed.filter(({ path }) => !isSafePath(path));
  refuseUnsafe(name, unsafe);
  const unlisted = new Map(given.map((file) => [foldCase(file.path), file]));
  const files = listed.map(({ deleted, ...file }): ModFile => {
    const content = unlisted.get(foldCase(file.path))?.content;
    unlisted.delete(foldCase(file.path));
    if (deleted) return file;
    if (content) return { ...file, content };
    const message = `Its manifest lists ${file.path}, which it does not hold.`;
    refuse({ code: 'incomplete-package', file: name, message, remedy: 'Get the package again.' });
  });
  const rest = pickGameFiles(
    name,
    [...unlisted.values()].filter(({ path }) => !isReadme(path)),
  );
  return { files: [...files, ...rest.files], notes: rest.notes };
}

export function assertModSize(name: string, size: number): void {
  if (size <= LIMITS.modBytes) return;
  const message = `It unpacks to ${formatSize(size)}, over the limit of ${formatSize(LIMITS.modBytes)}.`;
  const remedy = 'Check that this is the mod, and not a folder around it.';
  refuse({ code: 'bomb', file: name, message, remedy });
}

/** Reads every file, so that a damaged one is found now. */
export function assembleMod(name: string, details: ModDetails, found: FoundFiles): Unpacked {
  const programs = found.files.filter(({ path }) => isProgram(path));
  const wanted = found.files.filter(({ path }) => !isProgram(path));
  assertModSize(name, totalSize(wanted.flatMap(({ content }) => content ?? [])));
  if (wanted.length === 0) {
    const remedy = `A mod has them under ${MOD_FOLDERS}.`;
    refuse({ code: 'empty-mod', file: name, message: 'It holds no game files.', remedy });
  }
  const loaded = wanted.map((file) => ({
    ...file,
    content: file.content && fromBytes(readAll(file.content)),
  }));
  const files = [...new Map(loaded.map((file) => [foldCase(file.path), file])).values()];
  const leftOut = programs.map(({ path }) =>
    warning({
      code: 'program',
      file: joinPath(name, path),
      message: 'Left out: a mod may not add, change or delete a program.',
      remedy: 'If you trust it, copy it yourself.',
    }),
  );
  return { mod: { ...details, files }, notes: [...leftOut, ...truncateProblems(found.notes)] };
}

/** `beside` finds a file next to the manifest. The game's folders may also be there, unpacked. */
export function unpackForeign(
  manifest: ForeignManifest,
  name: string,
  content: ByteSource,
  beside: (name: string) => ByteSource | undefined,
  unpacked: readonly Packed[] = [],
): Unpacked {
  const bytes = readWhole(name, content, LIMITS.textBytes);
  const { details, archive, canUnpack, failure } = manifest.read(name, bytes);
  const archiveName = joinPath(parentOf(name), archive);
  const source = canUnpack && isSafePath(archive) && !archive.includes('/') ? beside(archive) : undefined;
  if (source)
    return assembleMod(archiveName, details, pickGameFiles(archiveName, filesOfArchive(archiveName, source)));
  if (startOf(unpacked) !== undefined)
    return assembleMod(parentOf(name), details, pickGameFiles(parentOf(name), unpacked));
  refuse(failure);
}

export function needsNoManifest(files: readonly Packed[]): boolean {
  return MOD_LAYOUTS.filter((layout) => layout.needsNoManifest).some(({ home, unpackedArchive }) => {
    const unpacked = unpackedArchive && new RegExp(`(?:^|/)${unpackedArchive.source}/`, 'i');
    return files.some(({ path }) => homeOfArchive(path) === home || unpacked?.test(path));
  });
}

/** `unnamed` gives the details of a mod that has no manifest. Without it, a manifest is required. */
export function unpackMod(name: string, all: readonly Packed[], unnamed?: ModDetails): Unpacked {
  const wanted = all.filter(isWanted);
  refuseUnusablePackage(name, wanted);
  const candidates = wanted.filter(({ path }) => isManifest(path));
  const head = minBy(candidates, ({ path }) => depthOf(path));
  if (!head && unnamed) return assembleMod(name, unnamed, pickGameFiles(name, wanted));
  if (!head) {
    const message = `It has no ${[MANIFEST, ...FOREIGN_MANIFESTS.map(({ title }) => title)].join(', and no ')}.`;
    const remedy = 'If it is a mod all the same, unpack it and install the folder.';
    refuse({ code: 'no-manifest', file: name, message, remedy });
  }
  const [file, folder] = [joinPath(name, head.path), parentOf(head.path)];
  const given = wanted
    .filter((each) => each !== head && isInside(each.path, folder))
    .map(({ path, content }) => ({ path: relativeTo(folder, path), content }));
  const foreign = foreignManifestNamed(file);
  const findBeside = (archive: string) => findByPath(given, archive)?.content;
  if (foreign) return unpackForeign(foreign, file, head.content, findBeside, given);

  const { details, files } = readManifest(file, readWhole(file, head.content));
  const problems = manifestProblems(file, details);
  refuseAll(problems.filter(isError));
  const found = files ? listedFiles(name, files, given) : pickGameFiles(name, given);
  return assembleMod(name, details, { ...found, notes: [...problems, ...found.notes] });
}
