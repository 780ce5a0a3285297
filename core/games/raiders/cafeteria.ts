// Recognises patches for the Cafeteria loader. `patches/` reads, runs and writes them.
import { readHead } from '../../binary/byte-source';
import type { Packed } from '../../formats/mod-layout';
import { findByPath, foldCase, joinPath, nameOf, parentOf } from '../../paths';
import { refuse } from '../../problem';
import { decodeText } from '../../text/text';

export const [SCRIPT, INFO] = ['script.txt', 'info.xml'];

/** Packages store this, as the home of the game's files. */
export const DATA_HOME = 'data';

/** How much of a file is read: far more than the comments that a script starts with. */
const HEAD_BYTES = 0x10000;

const textOf = ({ content }: Packed): string => decodeText(readHead(content, HEAD_BYTES)).text;

/** A patch has both files at its root. If it is in a subfolder or lacks `info.xml`, their contents identify it. */
function isPatchScript(script: Packed, files: readonly Packed[]): boolean {
  const folder = parentOf(script.path);
  const info = findByPath(files, joinPath(folder, INFO));
  if (info && (folder === '' || /<patch\b/i.test(textOf(info)))) return true;
  return /^[ \t]*(?:CFG|WAD):[a-z]/im.test(textOf(script));
}

export const patchFoldersIn = (files: readonly Packed[]): string[] =>
  files
    .filter((file) => foldCase(nameOf(file.path)) === foldCase(SCRIPT) && isPatchScript(file, files))
    .map(({ path }) => parentOf(path));

/** A patch's files reach the game only through its script, so they are never copied as those of another mod. */
export function refuseCafeteriaPatch(name: string, files: readonly Packed[]): void {
  if (patchFoldersIn(files).length === 0) return;
  const message = 'This is a Cafeteria patch, which cannot be installed as a part of another mod.';
  refuse({ code: 'cafeteria-patch', file: name, message, remedy: 'Install it by itself.' });
}
