// Patches for the Cafeteria loader. Their files reach the game only through their script, so copying them is no install.
import { readHead } from '../../binary/byte-source';
import type { Packed } from '../../formats/mod-layout';
import { findByPath, foldCase, joinPath, nameOf, parentOf } from '../../paths';
import { refuse } from '../../problem';
import { decodeText } from '../../text/text';

const [SCRIPT, INFO] = ['script.txt', 'info.xml'];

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

export function refuseCafeteriaPatch(name: string, files: readonly Packed[]): void {
  const script = files.find(
    (file) => foldCase(nameOf(file.path)) === foldCase(SCRIPT) && isPatchScript(file, files),
  );
  if (script)
    refuse({
      code: 'cafeteria-patch',
      file: name,
      message: `This is a Cafeteria patch. It changes the game through its ${script.path}, which Brickyard cannot run yet, and copying its files would install only part of it.`,
      remedy: 'Install it with the Cafeteria loader.',
    });
}
