/** Converts offsets in a text to lines and columns. It is fastest when the offsets are in ascending order. */
export class TextPlaces {
  #line = 1;
  #lineStart = 0;
  readonly #lineEnd = /\r\n?|\n/g;

  constructor(private readonly text: string) {}

  at(offset: number): { line: number; column: number } {
    if (offset < this.#lineStart) [this.#line, this.#lineStart] = [1, 0];
    const lineEnd = this.#lineEnd;
    lineEnd.lastIndex = this.#lineStart;
    while (lineEnd.test(this.text) && lineEnd.lastIndex <= offset) {
      this.#line++;
      this.#lineStart = lineEnd.lastIndex;
    }
    return { line: this.#line, column: offset - this.#lineStart + 1 };
  }
}
