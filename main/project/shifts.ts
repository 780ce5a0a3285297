import type { HistoryPoint } from '../../core/history/history';
import { composeShifts, reverseShift, SHIFT, type Shift } from '../../core/marks/shifts';
import type { Sql } from '../disk/sql';

/** SQL conditions for whether a step had been taken at a point in the history. */
const WAS_TAKEN = {
  original: '0',
  step: 'step <= @id',
  snapshot: 'time <= (SELECT time FROM snapshots WHERE id = @id)',
};

const parseShift = (json: string): Shift | [] => SHIFT.safeParse(JSON.parse(json)).data ?? [];

/** How each step has moved the marks of a file. Shifts are stored under the file's current path. */
export class Shifts {
  constructor(private readonly sql: Sql) {}

  get paths(): string[] {
    return this.sql.column('SELECT DISTINCT path FROM step_shifts');
  }

  of(step: number, path: string): Shift[] {
    const select = 'SELECT json FROM step_shifts WHERE step = ? AND path = ?';
    return this.sql.column(select, step, path).flatMap(parseShift);
  }

  /** The shifts that lead from now to a point: back through done steps, or forward through undone ones. */
  routeTo(point: HistoryPoint, path: string): Shift[] {
    const values = { path, id: point.kind === 'original' ? 0 : point.id };
    const ofFile = 'SELECT json FROM step_shifts JOIN steps ON id = step WHERE path = @path';
    const select = (condition: string): Shift[] =>
      this.sql.column(`${ofFile} AND ${condition} ORDER BY step`, values).flatMap(parseShift);
    const wasTaken = WAS_TAKEN[point.kind];
    return [
      ...select(`NOT undone AND NOT (${wasTaken})`).map(reverseShift).reverse(),
      ...select(`undone AND (${wasTaken})`),
    ];
  }

  set(step: number, path: string, shift: Shift): void {
    this.sql.run('DELETE FROM step_shifts WHERE step = ? AND path = ?', step, path);
    this.sql.run('INSERT INTO step_shifts VALUES (?, ?, ?)', step, path, JSON.stringify(shift));
  }

  extend(step: number, path: string, shift: Shift): void {
    const [earlier] = this.of(step, path);
    this.set(step, path, earlier ? composeShifts(earlier, shift) : shift);
  }
}
