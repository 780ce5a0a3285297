const PIECES_IN_CHUNK = 2048;

/** Joins very many short pieces. With `+=`, all would live until the end, and the garbage collector copy each twice. */
export class TextBuilder {
  length = 0;
  #done = '';
  #pieces: string[] = [];

  add(piece: string): void {
    this.length += piece.length;
    if (this.#pieces.push(piece) < PIECES_IN_CHUNK) return;
    this.#done += this.#pieces.join('');
    this.#pieces = [];
  }

  finish(): string {
    return this.#done + this.#pieces.join('');
  }
}
