// A folder whose files change atomically, by means of a lock and a journal inside it.
import { basename, join } from 'node:path';
import { isOurs } from '../../core/archive/safe-names';
import { type Problem, refuse, warning } from '../../core/problem';
import { withLock } from '../disk/lock';
import { blameFile } from '../disk/os-errors';
import { removeFile } from '../disk/removing';
import { slashPath, statOf } from '../disk/stat';
import { rename, timeAsName } from '../disk/writing';
import { type Journal, mapPaths, settle } from './journal';
import {
  BAD_VAULT,
  type Fields,
  isChecksum,
  isFields,
  isInnerPath,
  loadRecord,
  saveRecord,
} from './stored-record';

const isTemporary = (value: unknown): boolean => isInnerPath(value) && isOurs(basename(value));

function isStep(step: unknown): boolean {
  if (!isFields(step) || !isInnerPath(step.target)) return false;
  if (step.action === 'remove') return isTemporary(step.backup);
  if (step.action !== 'write') return step.action === 'mkdir' || step.action === 'rmdir';
  return (
    isTemporary(step.staged) &&
    typeof step.replaces === 'boolean' &&
    (step.backup === undefined || isTemporary(step.backup)) &&
    (step.wrote === undefined || isChecksum(step.wrote))
  );
}

const isJournal = (fields: Fields): fields is Fields & Journal =>
  ['preparing', 'switching', 'done'].some((stage) => stage === fields.stage) &&
  Array.isArray(fields.steps) &&
  fields.steps.every(isStep);

const DAMAGED = 'A write was interrupted here, and its journal is damaged, so it cannot be rolled back.';

export class JournaledFolder {
  constructor(
    readonly root: string,
    readonly lock = join(root, '.brickyard-lock'),
    protected readonly journal = join(root, '.brickyard-journal.json'),
  ) {}

  get isInterrupted(): boolean {
    return (statOf(this.journal) ?? statOf(this.lock)) !== undefined;
  }

  /** Does work under the lock, after finishing or rolling back whatever a crash left unfinished. */
  locked<T>(work: (wasRolledBack: boolean) => T): T {
    return blameFile(this.root, () =>
      withLock(this.lock, () => {
        removeFile(`${this.journal}.new`);
        const journal = loadRecord(this.journal, isJournal);
        if (journal === 'damaged') {
          const remedy =
            'Run "brickyard restore" on the folder, or delete this file and write the files again.';
          refuse({ code: BAD_VAULT, file: this.journal, message: DAMAGED, remedy });
        }
        if (journal) this.closeJournal(mapPaths(journal, (path) => join(this.root, path)));
        return work(journal !== undefined && journal.stage !== 'done');
      }),
    );
  }

  saveJournal(journal: Journal): void {
    const portable = mapPaths(journal, (path) => slashPath(this.root, path));
    saveRecord(this.journal, portable);
  }

  closeJournal(journal: Journal): void {
    this.settle(journal);
    removeFile(`${this.journal}.new`);
    removeFile(this.journal);
  }

  /** Restore calls this, since it puts every file right whatever the journal said. */
  setAsideDamagedJournal(): Problem[] {
    if (loadRecord(this.journal, isJournal) !== 'damaged') return [];
    const keptAt = `${this.journal}.damaged-${timeAsName()}`;
    blameFile(this.journal, () => withLock(this.lock, () => rename(this.journal, keptAt)));
    const remedy = 'Files named .brickyard-*.tmp may be left over from it.';
    return [warning({ code: 'damaged-journal', file: this.journal, message: DAMAGED, remedy, keptAt })];
  }

  protected settle(journal: Journal): void {
    settle(journal, (next) => this.saveJournal(next));
  }
}
