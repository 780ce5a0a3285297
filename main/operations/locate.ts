// Follows a path from the disk on into archives: `game/LEGO.JAM/GAMEDATA/COMMON`.
import { resolve } from 'node:path';
import type { Archive } from '../../core/archive/archive';
import { contentOf } from '../../core/archive/content';
import type { ByteSource } from '../../core/binary/byte-source';
import { ancestorsOf, findByPath, joinPath, relativeTo } from '../../core/paths';
import { refuse, refuseAll } from '../../core/problem';
import { archiveFormatNamed, archiveFormatOf, readArchive } from '../../core/registry/archives';
import type { DiskFile } from '../../core/source/tree';
import type { Reader } from '../disk/reading';
import { inAnyCase, inspect, isFile, pathAndParents, refuseMissing, slashPath, statOf } from '../disk/stat';

/** A folder or file of an archive. The empty path is all of it. */
export interface Part {
  readonly archive: Archive;
  readonly path: string;
}

export type Location =
  | { readonly kind: 'folder'; readonly name: string; readonly path: string }
  | { readonly kind: 'file'; readonly name: string; readonly source: ByteSource; readonly part?: Part }
  | { readonly kind: 'archive-folder'; readonly name: string; readonly part: Part };

/** Splits a path into the part that exists on disk, and the rest, which is inside that file. */
export function splitAddress(address: string): { found: DiskFile | 'folder'; path: string; inner: string } {
  const absolute = inAnyCase(resolve(address));
  const path = pathAndParents(absolute).find((part) => statOf(part)) ?? absolute;
  const found = inspect(path);
  const inner = slashPath(path, absolute).replaceAll('\\', '/');
  if (found === 'absent' || (inner !== '' && !isFile(found))) refuseMissing(address);
  return { found, path, inner };
}

function locateInside(name: string, source: ByteSource, inner: string): Location {
  const archive = readArchive(name, source);
  const folder = findByPath(archive.folders, inner);
  if (folder && !archive.files.some((file) => file.path === inner)) {
    const { path } = folder;
    return { kind: 'archive-folder', name: joinPath(name, path), part: { archive, path } };
  }
  for (const path of [inner, ...ancestorsOf(inner)]) {
    const file = findByPath(archive.files, path);
    if (!file) continue;
    const [fileName, content] = [joinPath(name, file.path), contentOf(archive, file)];
    if (path !== inner) return locateInside(fileName, content, relativeTo(path, inner));
    return { kind: 'file', name: fileName, source: content, part: { archive, path: file.path } };
  }
  refuseAll(archive.damage);
  const remedy = 'Run "brickyard list" on the archive to see what it holds.';
  const message = 'The archive has no such entry.';
  refuse({ code: 'not-found', file: joinPath(name, inner), message, remedy });
}

export function locate(reader: Reader, address: string): Location {
  const { found, path, inner } = splitAddress(address);
  const typed = address.replace(/(?<=.)[\\/]+$/, '');
  if (found === 'folder') return { kind: 'folder', name: typed, path };
  if (inner === '') return { kind: 'file', name: typed, source: reader.open(found) };
  const name = typed.replaceAll('\\', '/').endsWith(inner) ? typed.slice(0, -inner.length - 1) : path;
  return locateInside(name, reader.open(found), inner);
}

/** The archive, or the part of one, that an address names. */
export function locatePart(reader: Reader, address: string): Part {
  const location = locate(reader, address);
  if (location.kind === 'folder') {
    const remedy = 'Name a JAM, WAD or ZIP file.';
    refuse({ code: 'not-an-archive', file: address, message: 'This is a folder, not an archive.', remedy });
  }
  if (location.kind === 'archive-folder') return location.part;
  const { name, source, part } = location;
  const isArchive = archiveFormatOf(source) ?? archiveFormatNamed(name);
  return part && !isArchive ? part : { archive: readArchive(name, source), path: '' };
}
