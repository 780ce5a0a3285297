// `.brickyard/` holds a game's originals, the journal and the lock, for every project and command.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { VAULT_FOLDER } from '../../core/archive/safe-names';
import { decodeText } from '../../core/binary/text';
import { note, type Problem, refuse } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { type DiskFile, onDisk, sameStamp, type Stamp } from '../../core/source/tree';
import { type Journal, mapPaths, settle } from './journal';
import { withLock } from './lock';
import { concerning } from './os-errors';
import { reading } from './reading';
import { removeFile } from './removing';
import { type Found, inspect, isFile, slashPath, statOf } from './stat';
import {
  type Checksum,
  checksumOf,
  flushFolder,
  rename,
  sameChecksum,
  saveJson,
  writeSurely,
} from './writing';

const VERSION = 1;

/** What a path was before Brickyard first wrote to it. */
export interface Kept {
  readonly was: Checksum | 'folder' | 'absent';
  /** What Brickyard last put there, and the time before, in case that last write was rolled back. */
  readonly wrote: readonly Checksum[];
  /** Of the file as Brickyard left it. While this holds, it need not be read to know that it is ours. */
  readonly stamp?: Stamp;
}

function isKept(record: Partial<Kept> | null): boolean {
  return Boolean(record?.was) && Array.isArray(record?.wrote);
}

export class Vault {
  readonly folder: string;
  readonly lock: string;
  readonly modFolder: string;
  readonly modList: string;
  readonly #manifest: string;
  readonly #journal: string;
  #records: Map<string, Kept> | undefined;

  constructor(readonly root: string) {
    this.folder = join(root, VAULT_FOLDER);
    this.lock = join(this.folder, 'lock');
    this.modFolder = join(this.folder, 'mods');
    this.modList = join(this.modFolder, 'mods.json');
    this.#manifest = join(this.folder, 'originals.json');
    this.#journal = join(this.folder, 'journal.json');
  }

  get exists(): boolean {
    return statOf(this.folder)?.isDirectory() ?? false;
  }

  /** By each target's path on disk. */
  get records(): Map<string, Kept> {
    if (this.#records) return this.#records;
    const stored = this.#load(this.#manifest) as { paths?: Record<string, Kept> } | undefined;
    const entries = Object.entries(stored?.paths ?? {});
    if (stored && !(stored.paths && entries.every(([, kept]) => isKept(kept))))
      this.#refuseRecord(this.#manifest, 'it is damaged');
    this.#records = new Map(entries.map(([path, kept]) => [this.#resolve(path), kept]));
    return this.#records;
  }

  originalPath(target: string): string {
    return join(this.folder, 'originals', slashPath(this.root, target));
  }

  /** The kept copy, once it is known to be what was kept. */
  soundOriginal(target: string): DiskFile {
    const file = inspect(this.originalPath(target));
    const was = this.records.get(target)?.was;
    if (isFile(file) && typeof was === 'object' && sameChecksum(was, checksumOf(file.path))) return file;
    refuse({
      code: 'bad-original',
      file: this.originalPath(target),
      message: 'The kept original is missing or has been changed, so it was not put back.',
      remedy: 'Copy the file there again from a backup or the game disc.',
    });
  }

  /**
   * Makes sure that replacing what is at a target loses nothing. The first sight of it is the original;
   * later, bytes that are neither that nor ours are set aside.
   */
  safeguard(target: string, found: Found, progress: Progress): Problem[] {
    const kept = this.records.get(target);
    if (!kept) {
      this.records.set(target, {
        was: isFile(found) ? this.#keepCopy(target, found, progress) : found,
        wrote: [],
      });
      return [];
    }
    if (!isFile(found)) return [];
    const isUntouched = kept.stamp && sameStamp(kept.stamp, found.stamp);
    const sum = (isUntouched ? kept.wrote.at(-1) : undefined) ?? checksumOf(target);
    this.records.set(target, {
      ...kept,
      wrote: kept.wrote.filter((ours) => sameChecksum(sum, ours)).slice(-1),
    });
    if ([kept.was, ...kept.wrote].some((known) => typeof known === 'object' && sameChecksum(sum, known)))
      return [];

    const occasion = new Date().toISOString().replaceAll(':', '-');
    const copy = join(this.folder, 'set-aside', occasion, slashPath(this.root, target));
    this.#copy(found, copy, progress);
    const message = `Another program had changed it, so that version was first copied to ${copy}.`;
    return [note({ code: 'set-aside', file: target, message, remedy: '' })];
  }

  noteWrite(target: string, sum: Checksum): void {
    const kept = this.records.get(target);
    if (kept) this.records.set(target, { was: kept.was, wrote: [...kept.wrote, sum] });
  }

  noteStamp(target: string): void {
    const [kept, found] = [this.records.get(target), inspect(target)];
    if (kept && isFile(found)) this.records.set(target, { ...kept, stamp: found.stamp });
  }

  saveRecords(): void {
    const paths = [...this.records].map(([target, kept]) => [slashPath(this.root, target), kept] as const);
    this.#save(this.#manifest, { paths: Object.fromEntries(paths) });
  }

  saveJournal(journal: Journal): void {
    this.#save(
      this.#journal,
      mapPaths(journal, (path) => slashPath(this.root, path)),
    );
  }

  closeJournal(journal: Journal): void {
    settle(journal, (next) => this.saveJournal(next));
    removeFile(this.#journal);
  }

  get isInterrupted(): boolean {
    return statOf(this.#journal) !== undefined;
  }

  /** Does work under the lock, after settling whatever a crash left unfinished. */
  locked<T>(work: () => T): T {
    return concerning(this.folder, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      return withLock(this.lock, () => {
        this.#records = undefined;
        const journal = this.#load(this.#journal) as Journal | undefined;
        if (journal) this.closeJournal(mapPaths(journal, (path) => this.#resolve(path)));
        return work();
      });
    });
  }

  #keepCopy(target: string, file: DiskFile, progress: Progress): Checksum {
    const path = this.originalPath(target);
    // A copy without a record is from a crash or a lost record, and is older than what is there now.
    return isFile(inspect(path)) ? checksumOf(path) : this.#copy(file, path, progress);
  }

  #copy(file: DiskFile, to: string, progress: Progress): Checksum {
    const draft = join(this.folder, 'copy.tmp');
    try {
      removeFile(draft);
      const sum = reading((reader) =>
        writeSurely(draft, [reader.content(file.path, onDisk(file))], progress),
      );
      fs.mkdirSync(dirname(to), { recursive: true });
      rename(draft, to);
      flushFolder(dirname(to));
      return sum;
    } finally {
      removeFile(draft);
    }
  }

  /** A vault may arrive with a downloaded folder, so its paths are not trusted to stay inside it. */
  #resolve(stored: string): string {
    if (stored.split(/[\\/]/).includes('..'))
      this.#refuseRecord(this.folder, `it points outside, to ${stored}`);
    return join(this.root, stored);
  }

  #save(path: string, record: object): void {
    saveJson(path, { version: VERSION, ...record });
    flushFolder(this.folder);
  }

  #load(path: string): unknown {
    if (!statOf(path)) return undefined;
    const { text } = decodeText(fs.readFileSync(path));
    let record: { version?: unknown } | null;
    try {
      record = JSON.parse(text) as typeof record;
    } catch {
      this.#refuseRecord(path, 'it is not JSON');
    }
    if (record?.version !== VERSION) this.#refuseRecord(path, 'another version of Brickyard wrote it');
    return record;
  }

  #refuseRecord(file: string, why: string): never {
    refuse({
      code: 'bad-vault',
      file,
      message: `The record of kept originals cannot be used: ${why}.`,
      remedy: `Update Brickyard, or copy the files in ${join(this.folder, 'originals')} back yourself and delete ${this.folder}.`,
    });
  }
}
