// Makes a mod from the differences between two sets of files, and packs a mod into a file.
import type { Draft } from '../archive/archive';
import { type ByteSource, fromBytes, sameContent } from '../binary/byte-source';
import { MARKER, type ModDetails, type ModFile, type Packed } from '../formats/mod-layout';
import type { PatchFormat } from '../formats/patch';
import { distinct, getOrInsert } from '../lists';
import { ancestorsOf, compareText, foldCase } from '../paths';
import { type Problem, refuse, refuseAll, truncateProblems, warning } from '../problem';
import { isProgram } from '../programs';
import { archiveFormatNamed } from '../registry/archives';
import { zip } from '../zip/zip';
import { detailProblems, MANIFEST, writeManifest } from './manifest';
import { defaultUid, type ExportDetails, gamePathOf, homeOfArchive, type Mod } from './mod';
import { readmeFor } from './readme';

export interface FileSet {
  /** The files, with archives open in place. */
  readonly files: readonly Packed[];
  /** The default home, for a file whose path does not show its own. */
  readonly home?: string;
}

/** Groups files by the path that the game asks for. The copy that the game reads comes first. */
function copiesIn({ files, home }: FileSet) {
  const all = files.map(({ path, content }) => ({ ...gamePathOf(path, home), at: foldCase(path), content }));
  const wanted = all.filter(({ path }) => path !== MARKER).sort((a, b) => b.rank - a.rank);
  return Map.groupBy(wanted, ({ path }) => foldCase(path));
}

export function changedFiles(
  original: FileSet,
  changed: FileSet,
  hashOf: (source: ByteSource) => string,
): ModFile[] {
  const [olds, nows] = [copiesIn(original), copiesIn(changed)];
  const files = distinct([...olds.keys(), ...nows.keys()]).flatMap((key): ModFile[] => {
    const [before, after] = [olds.get(key) ?? [], nows.get(key) ?? []];
    // The user means the changed copy, even if another copy overrides it.
    const now = after.find(
      ({ at, content }) => !before.some((old) => old.at === at && sameContent(old.content, content)),
    );
    const [old] = before;
    const isUnchanged = now ? old && sameContent(old.content, now.content) : after.length > 0;
    const file = old ?? now;
    if (isUnchanged || !file) return [];
    const content = now && { content: now.content };
    const hash = old ? hashOf(old.content) : null;
    return [
      { path: file.path, home: file.home ?? now?.home, ...content, original: hash, before: old?.content },
    ];
  });
  return files.sort((a, b) => compareText(a.path, b.path));
}

function draftOf(files: readonly Packed[]): Draft {
  // Each folder gets one letter case, because an archive could not distinguish two.
  const spellings = new Map<string, string>([['', '']]);
  const enter = (folder: string, name: string): string => {
    const asGiven = folder === '' ? name : `${folder}/${name}`;
    return getOrInsert(spellings, foldCase(asGiven), () => asGiven);
  };
  const unified = files.map(({ path, content }) => ({ content, path: path.split('/').reduce(enter, '') }));
  return { files: unified, folders: distinct(unified.flatMap(({ path }) => ancestorsOf(path))) };
}

const contentsOf = (files: readonly ModFile[]): Packed[] =>
  files.flatMap(({ path, content }) => (content ? { path, content } : []));

export const withManifest = (mod: Mod): Packed[] => [
  { path: MANIFEST, content: fromBytes(writeManifest(mod)) },
  ...contentsOf(mod.files),
];

export const packageName = ({ name, version }: ModDetails): string =>
  `${name}-v${version.replaceAll('.', '-')}.zip`;

function leftOutWarning({ path, content }: ModFile): Problem {
  const unfit = content
    ? 'the game does not look for it in this kind of archive'
    : 'this kind of archive cannot delete a file';
  const why = isProgram(path) ? 'a mod may not hold a program' : unfit;
  return warning({ code: 'left-out', file: path, message: `Left out: ${why}.`, remedy: '' });
}

export interface PackedMod {
  readonly pieces: readonly ByteSource[];
  readonly files: readonly ModFile[];
  readonly notes: readonly Problem[];
}

/** The files that can go into a kind of package, with a warning for each of the others. */
function selectFiles(name: string, all: readonly ModFile[], fits: (file: ModFile) => boolean) {
  const isTaken = (file: ModFile): boolean => !isProgram(file.path) && fits(file);
  const files = all.filter(isTaken);
  if (files.length === 0) {
    const [why, remedy] =
      all.length === 0
        ? ['Nothing differs from the original', 'Change a game file first.']
        : ['None of the changes can go into this kind of file', 'Export them as a .zip.'];
    refuse({ code: 'empty-mod', file: name, message: `${why}, so nothing was written.`, remedy });
  }
  return { files, notes: truncateProblems(all.filter((file) => !isTaken(file)).map(leftOutWarning)) };
}

function builderFor(name: string): (entries: readonly Packed[]) => ByteSource[] {
  const build = archiveFormatNamed(name)?.build;
  if (build) return (entries) => build(name, draftOf(entries));
  const message = 'The file extension is not that of a mod package.';
  refuse({ code: 'unknown-format', file: name, message, remedy: 'End it in .zip, .JAM, .wad or .wadp.' });
}

/** The name's extension selects a package, or a JAM or WAD that overrides the game's own. */
export function packMod(name: string, mod: Mod, hasReadme = false): PackedMod {
  const [build, isPackage, home] = [builderFor(name), archiveFormatNamed(name) === zip, homeOfArchive(name)];
  if (isPackage) refuseAll(detailProblems(name, mod));
  const fits = (file: ModFile): boolean =>
    isPackage || (file.content !== undefined && (file.home ?? home) === home);
  const { files, notes } = selectFiles(name, mod.files, fits);
  const packed = { ...mod, files };
  const entries = isPackage
    ? [...withManifest(packed), ...(hasReadme ? readmeFor(packed) : [])]
    : contentsOf(files);
  return { pieces: build(entries), files, notes };
}

export function packPatch(name: string, format: PatchFormat, mod: Mod & ExportDetails): PackedMod {
  const { priority = '1', dependency = '', incompatible = '' } = mod;
  const details = {
    ...mod,
    uid: mod.uid?.trim() ? mod.uid : defaultUid(mod),
    priority,
    dependency,
    incompatible,
  };
  const selected = selectFiles(name, mod.files, ({ home = format.home }) => home === format.home);
  const { entries, files, notes } = format.write(name, details, selected.files);
  return { pieces: builderFor(name)(entries), files, notes: [...selected.notes, ...notes] };
}
