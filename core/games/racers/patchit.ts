// A PatchIt! `.PiP`, which is read by line number. See section 7 of docs/formats/racers-jam.md.
import type { ForeignManifest } from '../../formats/mod-layout';
import { extensionOf, joinPath, parentOf } from '../../paths';
import { type ProblemDetails, refuse } from '../../problem';
import { decodeText } from '../../text/text';

export const piaFailure = (file: string): ProblemDetails => ({
  code: 'patchit-archive',
  file,
  message: 'A PatchIt! 1.1 archive is a compressed tar, which Brickyard does not unpack.',
  remedy: 'Unpack the .PiA beside its .PiP, with 7-Zip (twice) or "tar -xf", and install that folder.',
});

const missingArchive = (file: string, archive: string): ProblemDetails => ({
  code: 'not-found',
  file,
  line: 9,
  message: `Its archive, ${archive}, is not beside it.`,
  remedy: 'Put the two in one folder, under these names.',
});

function readPatch(file: string, bytes: Uint8Array): ReturnType<ForeignManifest['read']> {
  const lines = decodeText(bytes).text.split('\n');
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
    const archive = needed(9, "the archive's name");
    return { details, archive, canUnpack: true, failure: missingArchive(file, archive) };
  }
  if (!/^\/\/ PatchIt! PiP file format V1\.1/i.test(line(1)))
    damaged(1, 'This does not start like a PatchIt! patch.');
  const description = [11, 12, 13].map(line).join(' ').trim();
  const details = { name: needed(5, "the mod's name"), version: line(6), author: line(7), description };
  const archive = needed(3, "the archive's name");
  return { details, archive, canUnpack: false, failure: piaFailure(joinPath(parentOf(file), archive)) };
}

export const patchManifest: ForeignManifest = {
  title: 'PatchIt! .PiP',
  isNamed: (path) => extensionOf(path) === 'pip',
  read: readPatch,
};
