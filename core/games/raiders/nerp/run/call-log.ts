import { itemAt } from '../../../../lists';
import { FUNCTIONS, type NerpFunction } from '../functions';

/** The calls of one tick as plain numbers, since a loop makes millions. */
export class CallLog {
  count = 0;
  #numbers = new Int32Array(1024);
  #length = 0;

  add({ id, params }: NerpFunction, args: Uint32Array): void {
    if (this.#length + 1 + params.length > this.#numbers.length) {
      const larger = new Int32Array(2 * this.#numbers.length);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[this.#length++] = id;
    for (let position = 0; position < params.length; position++)
      this.#numbers[this.#length++] = args[position] ?? 0;
    this.count++;
  }

  clear(): void {
    [this.count, this.#length] = [0, 0];
  }

  /** Yields each call as its name and signed arguments. */
  *calls(max = Infinity): Generator<(string | number)[]> {
    for (let [at, count] = [0, 0]; at < this.#length && count < max; count++) {
      const { name, params } = itemAt(FUNCTIONS, itemAt(this.#numbers, at++));
      yield [name, ...params.map(() => itemAt(this.#numbers, at++))];
    }
  }
}
