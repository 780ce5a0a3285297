import type Database from 'better-sqlite3';
import { fromBytes } from '../../core/binary/byte-source';
import type { Version } from '../../core/source/attachments';
import { commonEnds } from '../../core/text/text';
import { hashOf } from '../disk/hash';
import { refuseDamaged } from './schema';

interface BlobRow {
  readonly base: string | null;
  readonly head: number;
  readonly tail: number;
  readonly bytes: Buffer;
}

/** A delta is stored only if it is this many times smaller than the file. */
const WORTHWHILE_SAVING = 8;

const USES = [
  'edits.state',
  'edits.upon',
  'step_changes.before',
  'step_changes.after',
  'step_changes.upon_mods',
  'snapshot_files.state',
  'snapshot_files.upon_mods',
  'blobs.base',
];
const IS_UNUSED = USES.map(
  (use) => `NOT EXISTS (SELECT 1 FROM ${use.replace('.', ' WHERE ')} = unused.hash)`,
).join(' AND ');

/** Stores contents by hash. Typing in a large file stores only a delta against a whole earlier copy. */
export class Blobs {
  readonly #select: Database.Statement<[string], BlobRow>;
  readonly #baseOf: Database.Statement<[string], Pick<BlobRow, 'base'>>;
  readonly #insert: Database.Statement<[string, string | null, number, number, Uint8Array]>;
  readonly #sweep: Database.Statement<[]>;
  readonly #release: Database.Statement<[string]>;

  constructor(private readonly database: Database.Database) {
    this.#select = database.prepare('SELECT base, head, tail, bytes FROM blobs WHERE hash = ?');
    this.#baseOf = database.prepare('SELECT base FROM blobs WHERE hash = ?');
    this.#insert = database.prepare('INSERT INTO blobs VALUES (?, ?, ?, ?, ?)');
    this.#sweep = database.prepare(`DELETE FROM blobs AS unused WHERE ${IS_UNUSED}`);
    this.#release = database.prepare(`DELETE FROM blobs AS unused WHERE hash = ? AND ${IS_UNUSED}`);
  }

  has(hash: string): boolean {
    return this.#baseOf.get(hash) !== undefined;
  }

  /** Verifies the content against its hash, so that a damaged project never reaches the game. */
  get(hash: string): Uint8Array {
    const row = this.#select.get(hash) ?? refuseDamaged(this.database.name);
    const base = row.base === null ? undefined : this.#select.get(row.base)?.bytes;
    const bytes = base
      ? Buffer.concat([base.subarray(0, row.head), row.bytes, base.subarray(base.length - row.tail)])
      : row.bytes;
    return hashOf(fromBytes(bytes)) === hash ? bytes : refuseDamaged(this.database.name);
  }

  text(hash: string): string {
    return new TextDecoder().decode(this.get(hash));
  }

  /** `like` is the hash of a content that is probably similar, and may serve as the base of a delta. */
  put(hash: string, bytes: Uint8Array, like?: string): void {
    if (this.has(hash)) return;
    const similar = like === undefined ? undefined : this.#baseOf.get(like);
    const base = similar && (similar.base ?? like);
    if (base !== undefined) {
      const { head, tail } = commonEnds(this.get(base), bytes);
      const middle = bytes.subarray(head, bytes.length - tail);
      if (middle.length * WORTHWHILE_SAVING < bytes.length) {
        this.#insert.run(hash, base, head, tail, middle);
        return;
      }
    }
    this.#insert.run(hash, null, 0, 0, bytes);
  }

  /** Stores a short text, such as the original path of a renamed file. */
  putText(text: string): Version {
    const bytes = new TextEncoder().encode(text);
    const state = hashOf(fromBytes(bytes));
    this.put(state, bytes);
    return { state, size: bytes.length };
  }

  /** Deletes any of these blobs that are no longer used. */
  release(hashes: readonly string[]): void {
    for (const hash of hashes) this.#release.run(hash);
  }

  /** Deletes every unused blob, which means checking each one. */
  sweep(): void {
    this.#sweep.run();
  }
}
