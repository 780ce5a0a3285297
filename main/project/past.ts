// Reads a project's steps and snapshots.
import type { HistoryEntry, HistoryPoint, Timeline } from '../../core/history/history';
import { pathsAttachedTo, type Version } from '../../core/source/attachments';
import type { Sql } from '../disk/sql';

type EntryRow = Omit<HistoryEntry, 'isUndone'> & { readonly undone: number };
type VersionRow = Version & { readonly path: string };

const byPath = (rows: readonly VersionRow[]): Map<string, Version> =>
  new Map(rows.map(({ path, ...version }) => [path, version]));

export class Past {
  constructor(private readonly sql: Sql) {}

  /** With `path`, lists only the steps that changed that file. Every snapshot is listed, however old. */
  timeline(most: number, path: string | undefined): Timeline {
    const steps = this.sql.rows<EntryRow>(
      `SELECT 'step' AS kind, id, label, time, undone FROM steps
         WHERE @paths IS NULL OR id IN (SELECT step FROM step_changes WHERE path IN (SELECT value FROM json_each(@paths)))
           OR id IN (SELECT step FROM step_memos WHERE path = @paths ->> 0)
           OR id IN (SELECT step FROM step_notes WHERE path = @paths ->> 0)
         ORDER BY id DESC LIMIT @most + 1`,
      { most, paths: path === undefined ? null : JSON.stringify([path, ...pathsAttachedTo(path)]) },
    );
    const snapshots = this.sql.rows<EntryRow>(
      `SELECT 'snapshot' AS kind, id, name AS label, time, 0 AS undone FROM snapshots ORDER BY id DESC`,
    );
    const rows = [...snapshots, ...steps.slice(0, most)];
    const moments = rows.map(({ undone, ...moment }) => ({ ...moment, isUndone: undone === 1 }));
    return { moments: moments.sort((a, b) => b.time - a.time), hasMore: steps.length > most };
  }

  labelOf(kind: HistoryEntry['kind'], id: number): string | undefined {
    const select = kind === 'step' ? 'SELECT label FROM steps' : 'SELECT name FROM snapshots';
    return this.sql.column(`${select} WHERE id = ?`, id)[0];
  }

  /** For each path that has changed between `step` and the current state, its version just after `step`. The step may be an undone one. */
  versionsAfter(step: number): Map<string, Version> {
    const rows = this.sql.rows<VersionRow>(
      `SELECT path, before AS state, before_size AS size, upon_mods AS uponMods, min(step) AS step FROM step_changes JOIN steps ON id = step
         WHERE step > @step AND NOT undone GROUP BY path
         UNION ALL
         SELECT path, after, after_size, upon_mods, max(step) FROM step_changes JOIN steps ON id = step
         WHERE step <= @step AND undone GROUP BY path`,
      { step },
    );
    return byPath(rows);
  }

  /** The project's edits as they were when a snapshot was taken. */
  versionsIn(snapshot: number): Map<string, Version> {
    const select = 'SELECT path, state, size, upon_mods AS uponMods FROM snapshot_files WHERE snapshot = ?';
    return byPath(this.sql.rows(select, snapshot));
  }

  /** The point at which a file was last as it is on disk, if it has been edited since. */
  lastApplied(path: string): HistoryPoint | undefined {
    const [step] = this.sql.column<number | null>(
      `SELECT max(step) FROM step_changes JOIN steps ON id = step JOIN edits USING (path)
         WHERE path = ? AND NOT undone AND before = base AND state <> base`,
      path,
    );
    return typeof step === 'number' ? { kind: 'step', id: step - 1 } : undefined;
  }

  takeSnapshot(name: string): void {
    const added = this.sql.run('INSERT INTO snapshots (name, time) VALUES (?, ?)', name, Date.now());
    const select = 'SELECT ?, path, state, size, iif(is_upon_mods, upon, NULL) FROM edits';
    this.sql.run(`INSERT INTO snapshot_files ${select}`, added.lastInsertRowid);
    this.endGesture();
  }

  /** Makes any further typing start a new step. */
  endGesture(): void {
    this.sql.run('UPDATE steps SET gesture = NULL WHERE id = (SELECT max(id) FROM steps)');
  }

  deleteSnapshot(id: number): void {
    this.sql.run('DELETE FROM snapshots WHERE id = ?', id);
  }
}
