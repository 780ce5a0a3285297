// Reads and writes `originals.json`, and recovers from one that is lost or out of date.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isExportName } from '../../core/export-names';
import { ancestorsOf, foldCase, isAtOrInside } from '../../core/paths';
import { refuse, ignoreRefusal } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { readArchive } from '../../core/registry/archives';
import { isReadBy } from '../../core/registry/installs';
import type { Stamp } from '../../core/source/tree';
import { gameAt } from '../disk/game-folder';
import { bestEffort } from '../disk/os-errors';
import { withReader } from '../disk/reading';
import { PathCases } from '../disk/path-cases';
import { inspect, isFile, slashPath, statOf } from '../disk/stat';
import { walk } from '../disk/walk';
import { type Checksum, checksumOf, sameChecksum } from '../disk/writing';
import {
  BAD_VAULT,
  type Fields,
  isChecksum,
  isFields,
  isInnerPath,
  loadRecord,
  saveRecord,
  VAULT_VERSION,
} from './stored-record';
import type { VaultPaths } from './vault-paths';

/** What a path was before Brickyard changed it. */
export interface OriginalRecord {
  readonly was: Checksum | 'folder' | 'absent';
  /** What Brickyard last put there, and the time before, in case that last write was rolled back. */
  readonly wrote: readonly Checksum[];
  /** The file's stamp as Brickyard left it. While that matches, the file is known to be ours without reading it. */
  readonly stamp?: Stamp;
  /** The copy's path under `originals/`, if that differs from the file's own path. */
  readonly copy?: string;
  /** The original is back. Whatever another program puts there from now on is the new original. */
  readonly isRestored?: boolean;
  /** A command or an export wrote it, so no project or mod holds those bytes. */
  readonly isOutput?: boolean;
  /** Another file beside it differs from it only in letter case, as some systems allow. */
  readonly hasTwin?: boolean;
  /** The path, under `set-aside/`, of a backup of the version that another program wrote over our modified file. */
  readonly setAside?: string;
}

interface Stored {
  readonly paths: Readonly<Record<string, OriginalRecord>>;
  /** Records without this flag also list exports, and do not mark what has been restored. */
  readonly changesOnly?: boolean;
}

/** Keyed by path: as stored, from the root with `/`; or once loaded, by the path on disk. */
type Records = Map<string, OriginalRecord>;

const isOriginalRecord = (kept: unknown): boolean =>
  isFields(kept) &&
  (kept.was === 'folder' || kept.was === 'absent' || isChecksum(kept.was)) &&
  Array.isArray(kept.wrote) &&
  kept.wrote.every(isChecksum) &&
  (kept.stamp === undefined || (Array.isArray(kept.stamp) && kept.stamp.length > 0)) &&
  [kept.copy, kept.setAside].every((path) => path === undefined || isInnerPath(path));

const isStored = (fields: Fields): fields is Fields & Stored =>
  isFields(fields.paths) &&
  Object.entries(fields.paths).every(([path, kept]) => isInnerPath(path) && isOriginalRecord(kept));

/** The files that enabled mods put into the game, inside archives or not. */
function moddedPaths({ modLayer }: VaultPaths): string[] {
  const file = inspect(modLayer);
  if (!isFile(file)) return [];
  const layer = ignoreRefusal(() => withReader((reader) => readArchive(modLayer, reader.open(file))));
  return layer?.files.map(({ path }) => path) ?? [];
}

function upgrade(records: Records, paths: VaultPaths): void {
  const [game, modded] = [gameAt(paths.root), new Set(moddedPaths(paths))];
  for (const [path, kept] of records) {
    const isExport = game && isExportName(path) && !isReadBy(game, path) && !modded.has(path);
    if (kept.was === 'absent' && isExport) records.delete(path);
    if (typeof kept.was === 'object' && kept.stamp && sameChecksum(kept.was, kept.wrote.at(-1)))
      records.set(path, { ...kept, isRestored: true });
  }
}

/** Rebuilds records from the kept copies. Nothing shows which files were added. */
function addLostRecords(records: Records, paths: VaultPaths): void {
  const known = new Set([...records].map(([path, { copy = path }]) => foldCase(copy)));
  const copies = statOf(paths.copies) ? walk(paths.copies, NO_PROGRESS, () => false).entries : [];
  for (const [path, entry] of copies) {
    if (isFile(entry) && !known.has(foldCase(path)))
      records.set(path, { was: checksumOf(entry.path), wrote: [] });
  }
}

/** The games ignore letter case, so a file whose name has changed only in case is still the same file. */
function followLetterCase(records: Records, root: string): Map<string, OriginalRecord> {
  const cases = new PathCases(root);
  const byTarget = new Map<string, OriginalRecord>();
  for (const [path, kept] of records) {
    const stored = join(root, path);
    const target = kept.hasTwin ? join(cases.of(dirname(stored)), basename(stored)) : cases.of(stored);
    const found = slashPath(root, target);
    const isOwnRename = [...ancestorsOf(found), found].some(
      (part) => !isAtOrInside(path, part) && records.has(part),
    );
    if (target === stored || isOwnRename || byTarget.has(target)) byTarget.set(stored, kept);
    else byTarget.set(target, { ...kept, copy: kept.copy ?? path });
  }
  return byTarget;
}

/** `isGuessed` is true if no record was left, so that added files are not known. */
export function loadOriginals(paths: VaultPaths): { records: Records; isGuessed: boolean } {
  const main = loadRecord(paths.records, isStored);
  if (main === 'damaged') {
    const message = 'The record of kept originals is damaged.';
    const remedy = 'Delete this file. Brickyard then rebuilds it from its spare copy and the kept originals.';
    refuse({ code: BAD_VAULT, file: paths.records, message, remedy });
  }
  const either = main ?? loadRecord(paths.spareRecords, isStored);
  const stored = either === 'damaged' ? undefined : either;
  const records = new Map(Object.entries(stored?.paths ?? {}));
  if (stored && !stored.changesOnly) upgrade(records, paths);
  if (!main?.changesOnly) addLostRecords(records, paths);
  const isGuessed = !stored && (records.size > 0 || statOf(paths.modLayer) !== undefined);
  return { records: followLetterCase(records, paths.root), isGuessed };
}

export function saveOriginals(paths: VaultPaths, records: ReadonlyMap<string, OriginalRecord>): void {
  const entries = [...records].map(([target, kept]) => [slashPath(paths.root, target), kept] as const);
  const stored: Stored = { changesOnly: true, paths: Object.fromEntries(entries) };
  saveRecord(paths.records, stored);
  bestEffort(() =>
    fs.writeFileSync(paths.spareRecords, JSON.stringify({ version: VAULT_VERSION, ...stored })),
  );
}
