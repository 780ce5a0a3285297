/** A weighted mean and its spread, to which values are added one at a time. */
export class Average {
  weight = 0;
  /** How many values it has, whatever their weights. */
  count = 0;
  #sum = 0;
  #squares = 0;

  add(value: number, weight = 1): void {
    if (weight > 0) this.#include(1, weight, value * weight, value * value * weight);
  }

  /** Adds values of which only the count, the sum and the sum of squares are known. */
  addSums(count: number, sum: number, squares: number): void {
    this.#include(count, count, sum, squares);
  }

  merge(other: Average): void {
    this.#include(other.count, other.weight, other.#sum, other.#squares);
  }

  #include(count: number, weight: number, sum: number, squares: number): void {
    this.count += count;
    this.weight += weight;
    this.#sum += sum;
    this.#squares += squares;
  }

  get mean(): number | null {
    return this.weight > 0 ? this.#sum / this.weight : null;
  }

  /** The standard deviation. One value has none. */
  get spread(): number | null {
    if (this.count < 2) return null;
    return Math.sqrt(Math.max(0, this.#squares / this.weight - (this.#sum / this.weight) ** 2));
  }
}
