/** A pause this long ends a step of typing. */
const PAUSE_MS = 1000;

/** Gives out gesture ids. Quick keystrokes in one place share an id, and so become one undo step. */
export class Gestures {
  #last = { id: '', place: '', time: 0 };

  /** Without a place, the edit is a step by itself. */
  next(place = ''): string {
    const time = performance.now();
    const isSameGesture = place !== '' && place === this.#last.place && time - this.#last.time < PAUSE_MS;
    this.#last = { id: isSameGesture ? this.#last.id : crypto.randomUUID(), place, time };
    return this.#last.id;
  }

  end(): void {
    this.#last.place = '';
  }
}
