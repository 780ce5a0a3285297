// The steps and snapshots of a project, for reading back.
import type Database from 'better-sqlite3';
import type { HistoryEntry, HistoryPoint, Timeline } from '../../core/history/history';
import { pathsAttachedTo, type Version } from '../../core/source/attachments';

type MomentRow = Omit<HistoryEntry, 'isUndone'> & { readonly undone: number };
type VersionRow = Version & { readonly path: string };

const byPath = (rows: readonly VersionRow[]): Map<string, Version> =>
  new Map(rows.map(({ path, ...version }) => [path, version]));

export class Past {
  constructor(private readonly database: Database.Database) {}

  /** With `path`, only the steps that changed that file. Every snapshot is listed, however old. */
  timeline(most: number, path: string | undefined): Timeline {
    const steps = this.database
      .prepare<{ most: number; paths: string | null }, MomentRow>(
        `SELECT 'step' AS kind, id, label, time, undone FROM steps
         WHERE @paths IS NULL OR id IN (SELECT step FROM step_changes WHERE path IN (SELECT value FROM json_each(@paths)))
           OR id IN (SELECT step FROM step_memos WHERE path = @paths ->> 0)
           OR id IN (SELECT step FROM step_notes WHERE path = @paths ->> 0)
         ORDER BY id DESC LIMIT @most + 1`,
      )
      .all({ most, paths: path === undefined ? null : JSON.stringify([path, ...pathsAttachedTo(path)]) });
    const snapshots = this.database
      .prepare<[], MomentRow>(
        `SELECT 'snapshot' AS kind, id, name AS label, time, 0 AS undone FROM snapshots ORDER BY id DESC`,
      )
      .all();
    const moments = [...snapshots, ...steps.slice(0, most)].map(({ undone, ...moment }) => ({
      ...moment,
      isUndone: undone === 1,
    }));
    return { moments: moments.sort((a, b) => b.time - a.time), hasMore: steps.length > most };
  }

  labelOf(kind: HistoryEntry['kind'], id: number): string | undefined {
    const sql =
      kind === 'step' ? 'SELECT label FROM steps WHERE id = ?' : 'SELECT name FROM snapshots WHERE id = ?';
    return this.database.prepare<[number], string>(sql).pluck().get(id);
  }

  /** What each path that has changed since was just after a step; or would be, if that step is undone. */
  versionsAfter(step: number): Map<string, Version> {
    const rows = this.database
      .prepare<{ step: number }, VersionRow & { step: number }>(
        `SELECT path, before AS state, before_size AS size, upon_mods AS uponMods, min(step) AS step FROM step_changes JOIN steps ON id = step
         WHERE step > @step AND NOT undone GROUP BY path
         UNION ALL
         SELECT path, after, after_size, upon_mods, max(step) FROM step_changes JOIN steps ON id = step
         WHERE step <= @step AND undone GROUP BY path`,
      )
      .all({ step });
    return byPath(rows);
  }

  /** The project's edits as they then were. */
  versionsIn(snapshot: number): Map<string, Version> {
    return byPath(
      this.database
        .prepare<[number], VersionRow>(
          'SELECT path, state, size, upon_mods AS uponMods FROM snapshot_files WHERE snapshot = ?',
        )
        .all(snapshot),
    );
  }

  /** The point at which a file was last as it is on disk, if it has been edited since. */
  lastApplied(path: string): HistoryPoint | undefined {
    const step = this.database
      .prepare<[string], number | null>(
        `SELECT max(step) FROM step_changes JOIN steps ON id = step JOIN edits USING (path)
         WHERE path = ? AND NOT undone AND before = base AND state <> base`,
      )
      .pluck()
      .get(path);
    return typeof step === 'number' ? { kind: 'step', id: step - 1 } : undefined;
  }

  takeSnapshot(name: string): void {
    const { lastInsertRowid } = this.database
      .prepare('INSERT INTO snapshots (name, time) VALUES (?, ?)')
      .run(name, Date.now());
    this.database
      .prepare(
        'INSERT INTO snapshot_files SELECT ?, path, state, size, iif(is_upon_mods, upon, NULL) FROM edits',
      )
      .run(lastInsertRowid);
    this.endGesture();
  }

  /** Typing that goes on is a new step. */
  endGesture(): void {
    this.database.exec('UPDATE steps SET gesture = NULL WHERE id = (SELECT max(id) FROM steps)');
  }

  deleteSnapshot(id: number): void {
    this.database.prepare('DELETE FROM snapshots WHERE id = ?').run(id);
  }

  forgetSteps(): void {
    this.database.exec('DELETE FROM steps');
  }
}
