// Archives may hold names that no file system should be given. Layout files and projects refer to
// entries by the paths made here, so these rules are part of those formats and must not change.
import { foldCase, joinPath } from '../paths';
import { hexDigits } from '../units';
import type { ArchiveEntry } from './archive';

export const LAYOUT_FILE = '.brickyard-layout.json';
export const LAYOUT_BYTES_FILE = '.brickyard-layout.bin';
/** The folder, beside converted files, that holds the files that they were converted from. */
export const ORIGINALS_FOLDER = '.brickyard-originals';
export const VAULT_FOLDER = '.brickyard';

/** Matches Brickyard's own files and folders, which are never part of a source. */
export const isOurs = (name: string): boolean => /^\.brickyard(?:$|-)/i.test(name);

// eslint-disable-next-line no-control-regex -- Windows forbids control characters
const FORBIDDEN = /[\x00-\x1f<>:"/\\|?*]|[. ]$/g;
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;
const SUSPECT = new RegExp(`^$|^\\.brickyard|${FORBIDDEN.source}|${DEVICE.source}`, 'i');

/** Fits the 255 bytes of any file system, even at three bytes a character. */
const ALWAYS_FITS = 80;
const MAX_BYTES = 240;

const percentEncode = (character: string): string => `%${hexDigits(character.charCodeAt(0), 2)}`;

function shorten(name: string): string {
  if (name.length <= ALWAYS_FITS || new TextEncoder().encode(name).length <= MAX_BYTES) return name;
  return `${name.slice(0, 50)}~${name.slice(-20)}`.toWellFormed();
}

/** Escapes a name that Windows, macOS or Linux would refuse or treat specially. Others are unchanged. */
export function escapeName(name: string): string {
  if (!SUSPECT.test(name)) return shorten(name);
  if (name === '') return '%00';
  const escaped = name.replace(FORBIDDEN, percentEncode);
  const reserved = DEVICE.test(escaped) || isOurs(escaped);
  return shorten(reserved ? percentEncode(escaped) + escaped.slice(1) : escaped);
}

export const isSafePath = (path: string): boolean =>
  path.split('/').every((part) => escapeName(part) === part);

export function withNumber(name: string, number: number): string {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? `${name.slice(0, dot)}~${number}${name.slice(dot)}` : `${name}~${number}`;
}

/** An entry being read, whose paths are filled in once its whole folder is known. */
export interface NamedEntry {
  readonly name: string;
  path: string;
  storedPath: string;
}

export const TOP: ArchiveEntry = { path: '', storedPath: '' };

/**
 * Gives the entries of one folder safe paths that differ in more than case. Among duplicates, the first for
 * which `isPreferred` is true keeps the name. An escaped name never takes another entry's real name.
 */
export function assignPaths(
  folder: ArchiveEntry,
  entries: readonly NamedEntry[],
  isPreferred: (name: string) => boolean = () => true,
): void {
  const taken = new Set<string>();
  const storedPrefix = folder.path === '' ? '' : `${folder.storedPath}/`;

  function claim(entry: NamedEntry, name: string): boolean {
    const key = foldCase(name);
    if (taken.has(key)) return false;
    taken.add(key);
    entry.path = joinPath(folder.path, name);
    const asStored = name === entry.name && folder.path === folder.storedPath;
    entry.storedPath = asStored ? entry.path : storedPrefix + entry.name;
    return true;
  }
  const keepsName = (entry: NamedEntry): boolean =>
    escapeName(entry.name) === entry.name && claim(entry, entry.name);

  const others = entries.filter((entry) => !(isPreferred(entry.name) && keepsName(entry)));
  const lastNumbers = new Map<string, number>();
  for (const entry of others.filter((other) => !keepsName(other))) {
    const escaped = escapeName(entry.name);
    let number = lastNumbers.get(foldCase(escaped)) ?? 1;
    let name = escaped;
    while (!claim(entry, name)) name = withNumber(escaped, ++number);
    lastNumbers.set(foldCase(escaped), number);
  }
}
