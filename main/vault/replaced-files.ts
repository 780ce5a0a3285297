// Keeps the files that outputs replace, in the user's data folder, for a time.
import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { LIMITS } from '../../core/limits';
import { note, type Problem, Refusal } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import type { DiskFile } from '../../core/source/tree';
import { plural } from '../../core/units';
import { defaultHome, REPLACED_FOLDER } from '../disk/data-folder';
import { explain } from '../disk/os-errors';
import { removeTree } from '../disk/removing';
import { canonical, commonFolder, pathAndParents, namesIn, statOf } from '../disk/stat';
import { assertClosed, copyVerified, makeFolder, timeAsName } from '../disk/writing';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Above this many files, one note covers them all. */
const MAX_NAMED = 5;

/** `TIME-BYTESb-RANDOM`. With the size in the name, the limit is checked without looking inside. */
const BATCH_NAME = /^\d{4}-[\d.T-]+Z-(\d+)b-\w+$/;

/** A hard link costs nothing, but is no backup of a file with other links, and cannot cross drives. */
function linkOrCopy(file: DiskFile, to: string): void {
  try {
    assertClosed(file.path);
    if (fs.statSync(file.path).nlink === 1) {
      fs.linkSync(canonical(file.path), to);
      return;
    }
  } catch {
    // It is copied instead.
  }
  copyVerified(file, to, NO_PROGRESS);
}

function keptNote(file: string, words: string, keptAt: string): Problem {
  const message = `${words} ${keptAt} for up to ${LIMITS.replacedDays} days.`;
  return note({ code: 'replaced', file, message, remedy: '', keptAt });
}

const storeFolder = (): string => join(defaultHome(), REPLACED_FOLDER);

/** Returns notes that locate the latest copies of replaced files with this name, from any folder. */
export function replacedVersionsOf(file: string): Problem[] {
  const batches = namesIn(storeFolder()).sort().reverse();
  // A batch starts at the folder that its files shared, which may be any above this one.
  const paths = pathAndParents(dirname(file)).map((folder) => relative(folder, file));
  return batches
    .flatMap((batch) => paths.map((path) => join(storeFolder(), batch, path)))
    .filter((copy) => statOf(copy)?.isFile())
    .slice(0, MAX_NAMED)
    .map((copy) => keptNote(file, 'A file of this name that was replaced is kept as', copy));
}

/** The files that one write replaces or removes. */
export class ReplacedFiles {
  readonly #store = storeFolder();
  #batch: string | undefined;

  /** Returns notes that say where the copies are. */
  keep(files: readonly { file: DiskFile; isRemoved: boolean }[]): Problem[] {
    if (files.length === 0) return [];
    const top = commonFolder(files.map(({ file }) => file.path));
    const bytes = files.reduce((total, { file }) => total + file.size, 0);
    try {
      makeFolder(this.#store);
      const batch = (this.#batch = fs.mkdtempSync(join(this.#store, `${timeAsName()}-${bytes}b-`)));
      const notes = files.map(({ file, isRemoved }) => {
        const keptAt = join(batch, relative(top, file.path));
        makeFolder(dirname(keptAt));
        linkOrCopy(file, keptAt);
        const verb = isRemoved ? 'removed' : 'replaced';
        return keptNote(file.path, `The file that was ${verb} is kept as`, keptAt);
      });
      const all = `The ${plural(notes.length, 'file')} that were replaced or removed are kept in`;
      return notes.length <= MAX_NAMED ? notes : [keptNote(top, all, batch)];
    } catch (thrown) {
      const lead = 'Nothing was replaced, since no copy could be kept here.';
      const remedy =
        'Choose a name that is not taken, free some space, or set BRICKYARD_HOME to another folder.';
      const problems = explain(thrown, this.#store);
      throw new Refusal(problems.map((each) => ({ ...each, message: `${lead} ${each.message}`, remedy })));
    }
  }

  /** Removes the copies after a write that failed. */
  discard(): void {
    if (this.#batch !== undefined) removeTree(this.#batch);
  }

  /** Removes expired batches, and the oldest ones over the size limit. This write's batch always stays. */
  prune(): void {
    if (this.#batch === undefined) return;
    const oldest = Date.now() - LIMITS.replacedDays * DAY_MS;
    let total = 0;
    for (const name of namesIn(this.#store).sort().reverse()) {
      const [batch, bytes] = [join(this.#store, name), BATCH_NAME.exec(name)?.[1]];
      if (bytes === undefined) continue;
      total += Number(bytes);
      const isKept = total <= LIMITS.replacedBytes && (statOf(batch)?.mtimeMs ?? 0) >= oldest;
      if (!isKept && batch !== this.#batch) removeTree(batch);
    }
  }
}
