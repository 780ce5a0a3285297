import type Database from 'better-sqlite3';
import type { HistoryPoint } from '../../core/history/history';
import { composed, reversed, SHIFT, type Shift } from '../../core/marks/shifts';

/** Whether a step had been taken at a point of the past. */
const WAS_TAKEN = {
  original: '0',
  step: 'step <= @id',
  snapshot: 'time <= (SELECT time FROM snapshots WHERE id = @id)',
};

const parsed = (json: string): Shift[] => {
  const shift = SHIFT.safeParse(JSON.parse(json)).data;
  return shift ? [shift] : [];
};

/** How each step has moved the marks of a file. They are kept under the path that the file has now. */
export class Shifts {
  constructor(private readonly database: Database.Database) {}

  get paths(): string[] {
    return this.database.prepare<[], string>('SELECT DISTINCT path FROM step_shifts').pluck().all();
  }

  of(step: number, path: string): Shift[] {
    return this.database
      .prepare<[number, string], string>('SELECT json FROM step_shifts WHERE step = ? AND path = ?')
      .pluck()
      .all(step, path)
      .flatMap(parsed);
  }

  /** Those that lead from now to a point: back through steps that are done, or on through undone ones. */
  routeTo(point: HistoryPoint, path: string): Shift[] {
    const select = (condition: string): Shift[] =>
      this.database
        .prepare<{ path: string; id: number }, string>(
          `SELECT json FROM step_shifts JOIN steps ON id = step WHERE path = @path AND ${condition} ORDER BY step`,
        )
        .pluck()
        .all({ path, id: point.kind === 'original' ? 0 : point.id })
        .flatMap(parsed);
    const wasTaken = WAS_TAKEN[point.kind];
    return [
      ...select(`NOT undone AND NOT (${wasTaken})`).map(reversed).reverse(),
      ...select(`undone AND (${wasTaken})`),
    ];
  }

  set(step: number, path: string, shift: Shift): void {
    this.database.prepare('DELETE FROM step_shifts WHERE step = ? AND path = ?').run(step, path);
    this.database.prepare('INSERT INTO step_shifts VALUES (?, ?, ?)').run(step, path, JSON.stringify(shift));
  }

  extend(step: number, path: string, shift: Shift): void {
    const [earlier] = this.of(step, path);
    this.set(step, path, earlier ? composed(earlier, shift) : shift);
  }
}
