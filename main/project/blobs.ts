import type Database from 'better-sqlite3';

interface BlobRow {
  readonly base: string | null;
  readonly head: number;
  readonly tail: number;
  readonly bytes: Buffer;
}

/** A difference is kept only while it is this much smaller than the file. */
const WORTHWHILE_SAVING = 8;

function commonEnds(a: Uint8Array, b: Uint8Array): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (tail < shorter - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

/** Contents by their hashes. Typing in a large file stores only what differs from a whole earlier copy. */
export class Blobs {
  readonly #select: Database.Statement<[string], BlobRow>;
  readonly #baseOf: Database.Statement<[string], Pick<BlobRow, 'base'>>;
  readonly #insert: Database.Statement<[string, string | null, number, number, Uint8Array]>;
  readonly #sweep: Database.Statement<[]>;

  constructor(database: Database.Database) {
    this.#select = database.prepare('SELECT base, head, tail, bytes FROM blobs WHERE hash = ?');
    this.#baseOf = database.prepare('SELECT base FROM blobs WHERE hash = ?');
    this.#insert = database.prepare('INSERT INTO blobs VALUES (?, ?, ?, ?, ?)');
    this.#sweep = database.prepare(`
      DELETE FROM blobs WHERE hash IN (
        SELECT hash FROM blobs AS unused
        WHERE NOT EXISTS (SELECT 1 FROM edits WHERE state = unused.hash)
          AND NOT EXISTS (SELECT 1 FROM step_changes WHERE before = unused.hash)
          AND NOT EXISTS (SELECT 1 FROM step_changes WHERE after = unused.hash)
          AND NOT EXISTS (SELECT 1 FROM blobs WHERE base = unused.hash))`);
  }

  get(hash: string): Uint8Array {
    const row = this.#select.get(hash);
    if (!row) throw new Error(`The project lacks the content ${hash}.`);
    if (row.base === null) return row.bytes;
    const base = this.get(row.base);
    return Buffer.concat([base.subarray(0, row.head), row.bytes, base.subarray(base.length - row.tail)]);
  }

  /** `like` is the hash of a content that this one may differ little from. */
  put(hash: string, bytes: Uint8Array, like?: string): void {
    if (this.#baseOf.get(hash)) return;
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

  /** Drops those that no edit or step needs. */
  sweep(): void {
    this.#sweep.run();
  }
}
