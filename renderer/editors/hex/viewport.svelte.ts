import { clamp } from '../../../core/geometry/vector';
import { range } from '../../../core/lists';

export const ROW_HEIGHT = 20;

/** Browsers cannot make an element tall enough for every row of a large file, so the scroll bar is scaled. */
const MAX_SCROLL_HEIGHT = 8_000_000;
const MIN_WIDTH_FOR_16_COLUMNS = 600;
const MIN_WIDTH_FOR_8_COLUMNS = 345;

/** The scroll position and selection of the hex view. */
export class HexViewport {
  width = $state(MIN_WIDTH_FOR_16_COLUMNS);
  height = $state(0);
  cursor = $state(0);
  anchor = $state(0);
  /** Which half of the view the cursor is in, and so what a key types. */
  column = $state<'digits' | 'letters'>('digits');
  #top = $state(0);

  /** `size` counts the places for the cursor, which in a file that can grow include one after the last byte. */
  constructor(private readonly size: () => number) {}

  get columns(): number {
    if (this.width < MIN_WIDTH_FOR_8_COLUMNS) return 4;
    return this.width >= MIN_WIDTH_FOR_16_COLUMNS ? 16 : 8;
  }

  /** The number of rows that fit completely, not counting the column headings. */
  get rowsShown(): number {
    return Math.max(1, Math.floor(this.height / ROW_HEIGHT) - 1);
  }

  get #lastFirstRow(): number {
    return Math.max(0, Math.ceil(this.size() / this.columns) - this.rowsShown);
  }

  get firstRow(): number {
    return Math.min(Math.floor(this.#top / this.columns), this.#lastFirstRow);
  }

  set firstRow(row: number) {
    this.#top = clamp(row, 0, this.#lastFirstRow) * this.columns;
  }

  get scrollRange(): number {
    return Math.min(this.#lastFirstRow * ROW_HEIGHT, MAX_SCROLL_HEIGHT);
  }

  get scrollTop(): number {
    return (this.firstRow / Math.max(1, this.#lastFirstRow)) * this.scrollRange;
  }

  set scrollTop(pixels: number) {
    // The browser echoes a new scroll position rounded to pixels, which must not move a scaled view.
    if (Math.abs(pixels - this.scrollTop) >= 1)
      this.firstRow = Math.round((pixels / this.scrollRange) * this.#lastFirstRow);
  }

  /** The offset of each visible row. */
  get rows(): number[] {
    const offsets = range(this.firstRow, this.firstRow + this.rowsShown).map((row) => row * this.columns);
    return offsets.filter((offset) => offset < this.size());
  }

  get selection(): { start: number; length: number } {
    return { start: Math.min(this.anchor, this.cursor), length: Math.abs(this.cursor - this.anchor) + 1 };
  }

  moveTo(offset: number, extend = false): void {
    this.cursor = clamp(offset, 0, this.size() - 1);
    if (!extend) this.anchor = this.cursor;
    const row = Math.floor(this.cursor / this.columns);
    this.firstRow = Math.max(Math.min(this.firstRow, row), row - this.rowsShown + 1);
  }

  /** Moves the cursor, and scrolls so that some earlier rows are visible too. */
  jumpTo(offset: number): void {
    this.firstRow = Math.floor(offset / this.columns - this.rowsShown / 3);
    this.moveTo(offset);
  }

  /** Returns the cursor's offset after a key press, or undefined if the key does not move it. */
  offsetAfter(key: string, withControl: boolean): number | undefined {
    const { cursor, columns, rowsShown } = this;
    const rowStart = cursor - (cursor % columns);
    const targets: Record<string, number | undefined> = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      ArrowUp: cursor < columns ? cursor : cursor - columns,
      ArrowDown: cursor + columns,
      PageUp: cursor - columns * rowsShown,
      PageDown: cursor + columns * rowsShown,
      Home: withControl ? 0 : rowStart,
      End: withControl ? Infinity : rowStart + columns - 1,
    };
    return targets[key];
  }
}
