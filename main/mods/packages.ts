// Reads a mod in any supported form, and writes one.
import { basename, dirname, join, parse } from 'node:path';
import { type ByteSource, readAll, totalSize } from '../../core/binary/byte-source';
import { RECOPY } from '../../core/binary/cursor';
import type { ModDetails, Packed } from '../../core/formats/mod-layout';
import { patchFormats, unpackPatch } from '../../core/mods/find-patch';
import { MANIFEST } from '../../core/mods/manifest';
import {
  type ExportDetails,
  homeOfArchive,
  layoutOfArchive,
  layoutOfPatch,
  type Mod,
  MOD_LAYOUTS,
  slugOf,
} from '../../core/mods/mod';
import { packMod, packPatch } from '../../core/mods/pack';
import {
  filesOfArchive,
  filesOfGameArchive,
  assembleMod,
  foreignManifestNamed,
  needsNoManifest,
  refuseUnusablePackage,
  type Unpacked,
  unpackForeign,
  unpackMod,
} from '../../core/mods/unpack';
import { modWarnings } from '../../core/mods/warnings';
import { extensionOf, findName, foldCase } from '../../core/paths';
import { type Outcome, type Problem, problemsOf, Refusal, refuse, ignoreRefusal } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf, WRITABLE_EXTENSIONS } from '../../core/registry/archives';
import { formatSize, plural } from '../../core/units';
import type { Reader } from '../disk/reading';
import { inAnyCase, inspect, isFile, namesIn, refuseMissing } from '../disk/stat';
import { looseFilesIn } from '../operations/file-set';
import { splitAddress } from '../operations/locate';
import type { FormatTools } from '../operations/tools';
import { type InputGuard, writeOutput } from '../vault/output-file';
import { targetOf, Vaults } from '../vault/vaults';

/** The default details of a mod that has no manifest. */
export const detailsFrom = (path: string): ModDetails => ({
  name: slugOf(WRITABLE_EXTENSIONS.includes(extensionOf(path)) ? parse(path).name : basename(path)) || 'mod',
  version: '1.0.0',
  author: '',
  description: '',
});

function sourceAt(reader: Reader, path: string): ByteSource | undefined {
  const found = inspect(inAnyCase(path));
  return isFile(found) ? reader.open(found) : undefined;
}

/** Finds another tool's manifest that names this archive, since users pick either of the two files. */
function manifestFor(reader: Reader, archive: string): string | undefined {
  return namesIn(dirname(archive))
    .map((name) => join(dirname(archive), name))
    .find((file) => {
      const manifest = foreignManifestNamed(file);
      const source = manifest && sourceAt(reader, file);
      const named = source && ignoreRefusal(() => manifest.read(file, readAll(source)).archive);
      return named !== undefined && foldCase(named) === foldCase(basename(archive));
    });
}

function unpackAt(address: string, tools: FormatTools): Unpacked {
  const { reader } = tools;
  const { found, path, inner } = splitAddress(address);
  if (inner !== '') refuseMissing(address);
  const patchIn = (files: readonly Packed[], isArchive = false) =>
    unpackPatch(tools.formats, address, files, { defaults: detailsFrom(path), isArchive });
  if (found === 'folder') {
    const loose = looseFilesIn(path, tools);
    return patchIn(loose) ?? unpackMod(address, loose, detailsFrom(path));
  }
  if (basename(path).toLowerCase() === MANIFEST) return unpackAt(dirname(path), tools);
  refuseUnusablePackage(address);

  const file = foreignManifestNamed(path) ? path : (manifestFor(reader, path) ?? path);
  const source = sourceAt(reader, file) ?? refuseMissing(address);
  const manifest = foreignManifestNamed(file);
  if (manifest) {
    const { folders = [] } = MOD_LAYOUTS.find(({ foreignManifest }) => foreignManifest === manifest) ?? {};
    const isUnpacked = folders.some((name) => findName(namesIn(dirname(file)), name));
    const unpacked = isUnpacked ? looseFilesIn(dirname(file), tools) : [];
    const openSibling = (name: string) => sourceAt(reader, join(dirname(file), name));
    return unpackForeign(manifest, file, source, openSibling, unpacked);
  }
  const format = archiveFormatOf(source);
  if (!format) {
    const remedy = archiveFormatNamed(path)
      ? DOWNLOAD_AGAIN
      : 'Choose a ZIP, a PatchIt! .PiP, a JAM, a WAD, a .wadp or a folder. Unpack a RAR or 7z first.';
    const message = 'This is not a package that Brickyard can read.';
    refuse({ code: 'not-a-package', file: address, message, remedy });
  }
  const home = homeOfArchive(`.${format.extensions[0] ?? ''}`);
  const files = filesOfArchive(address, source);
  const patch = patchIn(files, home !== undefined);
  if (patch) return patch;
  if (home)
    return assembleMod(address, detailsFrom(path), {
      files: filesOfGameArchive(address, source, home),
      notes: [],
    });
  return unpackMod(address, files, needsNoManifest(files) ? detailsFrom(path) : undefined);
}

const DOWNLOAD_AGAIN = 'Download the mod again.';

const forMods = (problem: Problem): Problem =>
  problem.remedy === RECOPY ? { ...problem, remedy: DOWNLOAD_AGAIN } : problem;

export function loadMod(address: string, tools: FormatTools): Unpacked {
  try {
    const { mod, notes } = unpackAt(address, tools);
    return { mod, notes: [...modWarnings(tools.formats, mod.files).map(forMods), ...notes] };
  } catch (thrown) {
    throw new Refusal(problemsOf(thrown).map(forMods));
  }
}

const IS_INSTALLED = 'In this folder it is a change to the game, which Restore undoes.';

export function writeMod(
  to: string,
  mod: Mod & ExportDetails,
  options: FormatTools & InputGuard & { readonly hasReadme?: boolean },
): Outcome & { readonly files: readonly string[] } {
  const patches = patchFormats(options.formats).find(({ home }) => home === layoutOfPatch(to)?.home);
  const { pieces, files, notes } = patches
    ? packPatch(to, patches, mod)
    : packMod(to, mod, options.hasReadme);
  const isInstalled = new Vaults().ownerOfOutput(targetOf(to)) !== undefined;
  const written = writeOutput(to, pieces, options);
  const what = `${plural(files.length, 'changed file')} into ${to} (${formatSize(totalSize(pieces))})`;
  const sentences = [
    `Packed ${what}.`,
    !patches && layoutOfArchive(to)?.overlay.howToUse,
    isInstalled && IS_INSTALLED,
  ];
  return {
    summary: sentences.filter(Boolean).join(' '),
    notes: [...notes, ...modWarnings(options.formats, files), ...written],
    files: files.map(({ path }) => path),
  };
}
