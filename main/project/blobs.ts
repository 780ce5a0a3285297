import type Database from 'better-sqlite3';
import { fromBytes } from '../../core/binary/byte-source';
import { commonEnds } from '../../core/text/text';
import { hashOf } from '../disk/hash';
import { refuseDamaged } from './schema';

interface BlobRow {
  readonly base: string | null;
  readonly head: number;
  readonly tail: number;
  readonly bytes: Buffer;
}

/** A difference is kept only while it is this much smaller than the file. */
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

/** Contents by their hashes. Typing in a large file stores only what differs from a whole earlier copy. */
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

  /** It is checked against its hash, so that a damaged project never reaches the game. */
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

  /** `like` is the hash of a content that this one may differ little from. */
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

  /** Drops those of these that nothing needs any more. */
  release(hashes: readonly string[]): void {
    for (const hash of hashes) this.#release.run(hash);
  }

  /** The same for all, which takes a look at each. */
  sweep(): void {
    this.#sweep.run();
  }
}
