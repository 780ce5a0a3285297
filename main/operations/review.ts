// What the user's own changes would break, for Apply to show first.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import { checkFile } from '../../core/registry/formats';
import { joinPath } from '../../core/paths';
import { abridge, isError, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { FEWER_STRINGS } from '../../core/games/racers/strings/srf';
import { VALUE_COUNT } from '../../core/games/racers/tokens/check';
import { MISSING_FILE } from '../../core/formats/references';
import type { PortableContent } from '../../core/source/tree';
import type { Reader } from '../disk/reading';
import { type Edited, editedFiles } from './edited-files';

export interface ReviewRequest extends Edited {
  /** The files to look at, each with its original if it has one that differs. */
  readonly files: ReadonlyMap<string, PortableContent | undefined>;
}

/** Only warnings when a file is looked at alone, but likely slips when an edit has caused them. */
const GRAVE_WARNINGS = [MISSING_FILE, VALUE_COUNT, FEWER_STRINGS];

/** Places move with an edit, so problems are told apart by their words, and counted. */
function beyond(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  const known = Map.groupBy(before, ({ message }) => message);
  return after.filter(({ message }) => known.get(message)?.pop() === undefined);
}

export function review(reader: Reader, request: ReviewRequest, progress: Progress): Problem[] {
  const { files, disk, top } = editedFiles(reader, request);
  progress.begin(request.files.size);
  const introduced = [...request.files].flatMap(([name, content]) => {
    progress.advance();
    const path = joinPath(top, name);
    const original = content ? readAll(reader.content(name, content)) : disk.read(path);
    function faultsOf(bytes: Uint8Array | undefined, among: Files): Problem[] {
      const problems = bytes
        ? checkFile(name, fromBytes(bytes), progress, { files: among, path, original })
        : [];
      return problems.filter((problem) => isError(problem) || GRAVE_WARNINGS.includes(problem.code));
    }
    const now = faultsOf(files.read(path), files);
    return now.length === 0 ? [] : beyond(faultsOf(original, disk), now);
  });
  return abridge(introduced);
}
