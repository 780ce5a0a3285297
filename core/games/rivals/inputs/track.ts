// The questions that patterns ask of one player's inputs.
import { type ButtonName, FLAGS } from '../replay/buttons';
import type { Inputs } from '../replay/inputs';
import type { Span } from '../replay/time';
import { findHolds, firstStarting } from './holds';

/** Earlier frames are in the countdown, when nobody can move. */
const FIRST_ANALYSED_FRAME = 120;

const PLACES = new Map(FLAGS.map(({ name }, index) => [name, index]));

export class InputTrack {
  readonly #holds: readonly (readonly Span[])[];

  /** It finds the holds itself, since caching those of thousands of replays keeps the garbage collector busy. */
  constructor(readonly inputs: Inputs) {
    this.#holds = findHolds(inputs);
  }

  /** These include the countdown's. */
  holdsOf(name: ButtonName): readonly Span[] {
    return this.#holds[PLACES.get(name) ?? -1] ?? [];
  }

  all(name: ButtonName): readonly Span[] {
    const holds = this.holdsOf(name);
    return holds.slice(firstStarting(holds, FIRST_ANALYSED_FRAME));
  }

  /** The first hold that starts from `from` to `to`. */
  first(name: ButtonName, from: number, to: number): Span | undefined {
    const holds = this.holdsOf(name);
    const hold = holds.at(firstStarting(holds, from));
    return hold && hold.from <= to ? hold : undefined;
  }

  /** The last hold that starts from `from` to `to`. */
  last(name: ButtonName, from: number, to: number): Span | undefined {
    const holds = this.holdsOf(name);
    const index = firstStarting(holds, to + 1) - 1;
    const hold = index < 0 ? undefined : holds[index];
    return hold && hold.from >= from ? hold : undefined;
  }

  holdAt(name: ButtonName, frame: number): Span | undefined {
    const hold = this.last(name, 0, frame);
    return hold && hold.to >= frame ? hold : undefined;
  }

  hasJumped(from: number, to: number): boolean {
    return this.first('jump', from, to) !== undefined;
  }

  /** The union of the flags on all frames from `from` to `to`. */
  flagsWithin(from: number, to: number): number {
    let flags = this.inputs.padAt(from).flags;
    for (let group = this.inputs.groupAt(to); this.inputs.frameOf(group) > from; group--)
      flags |= this.inputs.flagsOf(group);
    return flags;
  }
}
