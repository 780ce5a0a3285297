// Reads a mod from wherever the user has it, and writes one.
import { basename, dirname, join } from 'node:path';
import type { Outcome } from '../../core/api';
import { archiveFormatNamed, archiveFormatOf } from '../../core/registry/archives';
import { type ByteSource, readAll, totalSize } from '../../core/binary/byte-source';
import { RECOPY } from '../../core/binary/cursor';
import { doubtsAbout } from '../../core/mods/warnings';
import { MANIFEST } from '../../core/mods/manifest';
import { homeOfArchive, type Mod, type ModDetails, slugOf } from '../../core/mods/mod';
import { packMod } from '../../core/mods/pack';
import { isPatchName, readPatch, refusePia } from '../../core/mods/patchit';
import {
  filesOfArchive,
  filesOfGameArchive,
  finish,
  holdsWads,
  type Unpacked,
  unpackMod,
  unpackPatch,
} from '../../core/mods/unpack';
import { extensionOf, foldCase } from '../../core/paths';
import { type Problem, problemsOf, Refusal, refuse, unlessRefused } from '../../core/problem';
import { formatSize, plural } from '../../core/units';
import type { CommitOptions } from '../vault/commit';
import { type InputGuard, writeOutput } from '../vault/output-file';
import type { Reader } from '../disk/reading';
import { inAnyCase, inspect, isFile, namesIn, refuseMissing } from '../disk/stat';
import { targetOf, Vaults } from '../vault/vaults';
import { looseFilesIn } from '../operations/file-set';
import { splitAddress } from '../operations/locate';

/** For what has no manifest. */
export const detailsFrom = (path: string): ModDetails => ({
  name: slugOf(basename(path).replace(/\.(zip|jam|wadp?)$/i, '')) || 'mod',
  version: '1.0.0',
  author: '',
  description: '',
});

function sourceAt(reader: Reader, path: string): ByteSource | undefined {
  const found = inspect(inAnyCase(path));
  return isFile(found) ? reader.open(found) : undefined;
}

/** The .PiP that names an archive, since people pick either of the two. */
function patchFor(reader: Reader, archive: string): string | undefined {
  const patches = namesIn(dirname(archive))
    .filter(isPatchName)
    .map((name) => join(dirname(archive), name));
  return patches.find((patch) => {
    const source = sourceAt(reader, patch);
    const named = source && unlessRefused(() => readPatch(patch, readAll(source)).archive);
    return named !== undefined && foldCase(named) === foldCase(basename(archive));
  });
}

function unpackAt(address: string, tools: CommitOptions): Unpacked {
  const { reader } = tools;
  const { found, path, inner } = splitAddress(address);
  if (inner !== '') refuseMissing(address);
  if (found === 'folder') return unpackMod(address, looseFilesIn(path, tools), detailsFrom(path));
  if (basename(path).toLowerCase() === MANIFEST) return unpackAt(dirname(path), tools);
  if (extensionOf(path) === 'pia') refusePia(address);

  const patch = isPatchName(path) ? path : patchFor(reader, path);
  const source = sourceAt(reader, patch ?? path) ?? refuseMissing(address);
  if (patch !== undefined) {
    const isUnpacked = namesIn(dirname(patch)).some((name) => /^(GAMEDATA|MENUDATA)$/i.test(name));
    const unpacked = isUnpacked ? looseFilesIn(dirname(patch), tools) : [];
    return unpackPatch(patch, source, (name) => sourceAt(reader, join(dirname(patch), name)), unpacked);
  }
  const format = archiveFormatOf(source);
  if (!format) {
    const remedy = archiveFormatNamed(path)
      ? DOWNLOAD_AGAIN
      : 'Choose a ZIP, a PatchIt! .PiP, a JAM, a WAD or a folder. Unpack a RAR or 7z first.';
    refuse({
      code: 'not-a-package',
      file: address,
      message: 'This is not a package that Brickyard can read.',
      remedy,
    });
  }
  const home = homeOfArchive(`.${format.extensions[0] ?? ''}`);
  if (home)
    return finish(address, detailsFrom(path), {
      files: filesOfGameArchive(address, source, home),
      notes: [],
    });
  const files = filesOfArchive(address, source);
  return unpackMod(address, files, holdsWads(files) ? detailsFrom(path) : undefined);
}

const DOWNLOAD_AGAIN = 'Download the mod again.';

const forMods = (problem: Problem): Problem =>
  problem.remedy === RECOPY ? { ...problem, remedy: DOWNLOAD_AGAIN } : problem;

export function loadMod(address: string, tools: CommitOptions): Unpacked {
  try {
    const { mod, notes } = unpackAt(address, tools);
    return { mod, notes: [...doubtsAbout(mod.files).map(forMods), ...notes] };
  } catch (thrown) {
    throw new Refusal(problemsOf(thrown).map(forMods));
  }
}

const HOW_TO_USE = {
  jam: ' The game reads MOD.JAM only with a loader such as the DINPUT.dll proxy.',
  data: " Name it LegoRRn.wad, with a number above the game's own.",
  folder: '',
};

const IS_INSTALLED = ' Where it lies, it is a change to the game, which Restore undoes.';

export function writeMod(
  to: string,
  mod: Mod,
  options: CommitOptions & InputGuard,
): Outcome & { readonly files: readonly string[] } {
  const { pieces, files, notes } = packMod(to, mod);
  const isInstalled = new Vaults().owningOutput(targetOf(to)) !== undefined;
  const written = writeOutput(to, pieces, options);
  const what = `${plural(files.length, 'changed file')} into ${to} (${formatSize(totalSize(pieces))})`;
  return {
    summary: `Packed ${what}.${HOW_TO_USE[homeOfArchive(to) ?? 'folder']}${isInstalled ? IS_INSTALLED : ''}`,
    notes: [...notes, ...doubtsAbout(files), ...written],
    files: files.map(({ path }) => path),
  };
}
