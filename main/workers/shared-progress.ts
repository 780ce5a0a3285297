import { refuse } from '../../core/problem';
import { CANCELLED, type Progress } from '../../core/progress';

const [DONE, TOTAL, STOP] = [0, 1, 2];

/** Progress in memory that both threads see, since a busy worker cannot take messages. */
export class SharedProgress implements Progress {
  readonly #cells: Float64Array;

  constructor(readonly buffer = new SharedArrayBuffer(3 * Float64Array.BYTES_PER_ELEMENT)) {
    this.#cells = new Float64Array(buffer);
  }

  get fraction(): number | undefined {
    const total = this.#cells[TOTAL];
    return total ? Math.min(1, (this.#cells[DONE] ?? 0) / total) : undefined;
  }

  begin(total: number): void {
    this.#cells[DONE] = 0;
    this.#cells[TOTAL] = total;
  }

  advance(amount = 1): void {
    this.#cells[DONE] = (this.#cells[DONE] ?? 0) + amount;
    this.refuseIfCancelled();
  }

  refuseIfCancelled(): void {
    if (this.#cells[STOP])
      refuse({ code: CANCELLED, file: '', message: 'Cancelled. Nothing was changed.', remedy: '' });
  }

  cancel(): void {
    this.#cells[STOP] = 1;
  }
}
