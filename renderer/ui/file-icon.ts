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
  Waypoints,
  type LucideIcon,
} from '@lucide/svelte';
import { extensionOf } from '../../core/paths';
import { TOKEN_EXTENSIONS } from '../../core/games/racers/tokens/keywords';
import type { TreeEntry } from '../../core/source/explorer';

const BY_EXTENSION: readonly (readonly [RegExp, LucideIcon])[] = [
  [/^(txt|cfg|ini|md|json|xml|csv|ol|ptl|scenario|con)$/, FileText],
  [/^(nrn|nrm|npl|h)$/, FileCode],
  [/^(bmp|tga|png|dds|jpg)$/, FileImage],
  [/^(pcm|tun|wav|ogg|sbk)$/, FileHeadphone],
  [/^srf$/, FileType],
  [/^roa$/, Gamepad2],
  [/^(qtr|qti|vbf|obj|clb|cls)$/, Waypoints],
  [new RegExp(`^(${TOKEN_EXTENSIONS.join('|')})$`), FileBraces],
  [/^(jam|wadp?|zip)$/, FileArchive],
];

/** By name alone, since a list of files does not read them. */
export function iconFor(path: string, kind: TreeEntry['kind'] = 'file'): LucideIcon {
  if (kind !== 'file') return kind === 'folder' ? Folder : FileArchive;
  return BY_EXTENSION.find(([pattern]) => pattern.test(extensionOf(path)))?.[1] ?? File;
}
