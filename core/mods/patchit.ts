// A PatchIt! `.PiP`, which is read by line number. See section 7 of docs/formats/racers-jam.md.
import { decodeTyped } from '../text/csv';
import { extensionOf } from '../paths';
import { refuse } from '../problem';
import type { ModDetails } from './mod';

export interface Patch {
  readonly details: ModDetails;
  /** The name of the archive that lies beside it. */
  readonly archive: string;
  readonly isLegacy: boolean;
}

export const isPatchName = (path: string): boolean => extensionOf(path) === 'pip';

export function readPatch(file: string, bytes: Uint8Array): Patch {
  const lines = decodeTyped(bytes).split(/\r\n|\r|\n/);
  const line = (number: number): string => lines[number - 1]?.trim() ?? '';
  const damaged = (at: number, message: string): never =>
    refuse({
      code: 'bad-patch',
      file,
      line: at,
      message,
      remedy: 'Get the mod again, or install its unpacked folder without this file.',
    });
  const needed = (number: number, what: string): string =>
    line(number) || damaged(number, `This line should give ${what}.`);

  if (/^\/\/ PatchIt! Patch format/i.test(line(1))) {
    const [version, author] = [line(4).replace(/^Version:\s*/i, ''), line(5).replace(/^Author:\s*/i, '')];
    const details = { name: needed(3, "the mod's name"), version, author, description: line(7) };
    return { details, archive: needed(9, "the archive's name"), isLegacy: true };
  }
  if (!/^\/\/ PatchIt! PiP file format V1\.1/i.test(line(1)))
    damaged(1, 'This does not start like a PatchIt! patch.');
  const description = [11, 12, 13].map(line).join(' ').trim();
  const details = { name: needed(5, "the mod's name"), version: line(6), author: line(7), description };
  return { details, archive: needed(3, "the archive's name"), isLegacy: false };
}

export function refusePia(file: string): never {
  refuse({
    code: 'patchit-archive',
    file,
    message: 'A PatchIt! 1.1 archive is a compressed tar, which Brickyard does not unpack.',
    remedy: 'Unpack the .PiA beside its .PiP, with 7-Zip (twice) or "tar -xf", and install that folder.',
  });
}
