// A PatchIt! `.PiP`, which is read by line number. See section 7 of docs/formats/racers-jam.md.
import type { ForeignManifest } from '../../formats/mod-layout';
import { extensionOf, joinPath, parentOf } from '../../paths';
import { type ProblemDetails, refuse } from '../../problem';
import { decodeText } from '../../text/text';

export const piaProblem = (file: string): ProblemDetails => ({
  code: 'patchit-archive',
  file,
  message: 'A PatchIt! 1.1 archive is a compressed tar, which Brickyard does not unpack.',
  remedy: 'Unpack the .PiA beside its .PiP, with 7-Zip (twice) or "tar -xf", and install that folder.',
});

function readPatch(file: string, bytes: Uint8Array): ReturnType<ForeignManifest['read']> {
  const lines = decodeText(bytes).text.split('\n');
  const line = (number: number): string => lines[number - 1]?.trim() ?? '';
  function fail(number: number, message: string): never {
    const remedy = 'Download the mod again, or install its unpacked folder without this file.';
    refuse({ code: 'bad-patch', file, line: number, message, remedy });
  }
  const requireLine = (number: number, what: string): string =>
    line(number) || fail(number, `This line should give ${what}.`);

  if (/^\/\/ PatchIt! Patch format/i.test(line(1))) {
    const [version, author] = [line(4).replace(/^Version:\s*/i, ''), line(5).replace(/^Author:\s*/i, '')];
    const details = { name: requireLine(3, "the mod's name"), version, author, description: line(7) };
    const archive = requireLine(9, "the archive's name");
    const message = `The patch's archive, ${archive}, is not in the same folder.`;
    const remedy = 'Put both files in one folder, without renaming them.';
    const failure = { code: 'not-found', file, line: 9, message, remedy };
    return { details, archive, canUnpack: true, failure };
  }
  if (!/^\/\/ PatchIt! PiP file format V1\.1/i.test(line(1)))
    fail(1, 'This does not start like a PatchIt! patch.');
  const description = [11, 12, 13].map(line).join(' ').trim();
  const details = { name: requireLine(5, "the mod's name"), version: line(6), author: line(7), description };
  const archive = requireLine(3, "the archive's name");
  return { details, archive, canUnpack: false, failure: piaProblem(joinPath(parentOf(file), archive)) };
}

export const patchManifest: ForeignManifest = {
  title: 'PatchIt! .PiP',
  isNamed: (path) => extensionOf(path) === 'pip',
  read: readPatch,
};
