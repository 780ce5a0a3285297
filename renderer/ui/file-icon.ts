import {
  File,
  FileArchive,
  FileBraces,
  FileCode,
  FileHeadphone,
  FileImage,
  FileText,
  FileType,
  Folder,
  Gamepad2,
  type LucideIcon,
  Waypoints,
} from '@lucide/svelte';
import type { FileKind, Game } from '../../core/formats/game';
import { GAMES } from '../../core/games';
import { extensionOf } from '../../core/paths';
import type { TreeEntry } from '../../core/source/explorer';

const ICONS: Readonly<Record<FileKind, LucideIcon>> = {
  text: FileText,
  code: FileCode,
  data: FileBraces,
  strings: FileType,
  picture: FileImage,
  sound: FileHeadphone,
  mesh: Waypoints,
  replay: Gamepad2,
  archive: FileArchive,
};

const COMMON_KINDS: Game['fileKinds'] = {
  text: ['txt', 'cfg', 'ini', 'md', 'json', 'xml', 'csv'],
  picture: ['bmp', 'tga', 'png', 'dds', 'jpg'],
  sound: ['wav', 'ogg'],
  mesh: ['obj'],
  archive: ['zip'],
};

const BY_EXTENSION = new Map(
  [COMMON_KINDS, ...GAMES.map(({ fileKinds }) => fileKinds)]
    .flatMap((kinds = {}) => Object.entries(kinds))
    .flatMap(([kind, extensions]) =>
      extensions.map((extension) => [extension, ICONS[kind as FileKind]] as const),
    ),
);

/** Chooses by name alone, since a list of files does not read their contents. */
export function iconFor(path: string, kind: TreeEntry['kind'] = 'file'): LucideIcon {
  if (kind !== 'file') return kind === 'folder' ? Folder : FileArchive;
  return BY_EXTENSION.get(extensionOf(path)) ?? File;
}
