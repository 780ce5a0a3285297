// The game's interpreter, including its quirks. Where the game would crash or hang, this throws `ScriptCrash`.
import { LIMITS } from '../../../../limits';
import { formatNumber } from '../../../../units';
import {
  combine,
  constantValue,
  getterInArgument,
  isJoin,
  KIND,
  kindOf,
  NO_JOIN,
  operandOf,
  OPERATOR,
} from '../bytecode';
import { END_MARKER, FUNCTIONS, type NerpFunction, STOP } from '../functions';

/** Runs a function. Arguments and result are unsigned 32-bit. `args` is reused, so it must not be kept. */
export type Call = (called: NerpFunction, args: Uint32Array) => number;

/** Thrown where the game would crash or hang. */
export class ScriptCrash extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

const NO_ARGUMENTS = new Uint32Array();
const MAX_ARGUMENTS = 3;

export class Machine {
  /** The word that runs next. After a crash, the word that caused it. */
  index = 0;
  condition = 0;
  join = NO_JOIN;
  isNegating = false;
  /** Called before each word of a run. */
  onWord: (() => void) | undefined;
  /** Called with each constant or getter's result, before it joins the condition. */
  onValue: ((value: number) => void) | undefined;
  /** Called at the word that ends a statement, before its action, jump or `Stop` is taken or not. */
  onClose: ((isTaken: boolean) => void) | undefined;
  readonly #args = new Uint32Array(MAX_ARGUMENTS);

  constructor(
    private readonly words: Uint32Array,
    private readonly call: Call,
  ) {}

  /** Runs the script once, as the game does on every frame. */
  run(): void {
    this.#clear(0);
    for (let steps = 0; this.index < this.words.length; steps++) {
      if (steps === LIMITS.scriptSteps) {
        const message = `Endless loop: the script has not ended after ${formatNumber(steps)} instructions, so the game would hang.`;
        const remedy =
          'To wait, call the function Stop instead of looping: the script runs again on the next frame.';
        throw new ScriptCrash('endless-loop', message, remedy);
      }
      this.onWord?.();
      this.step();
    }
  }

  /** Executes one word, with its arguments. */
  step(): void {
    const word = this.words[this.index] ?? 0;
    const operand = operandOf(word);
    switch (kindOf(word)) {
      case KIND.function:
        this.#function(operand);
        break;
      case KIND.operator:
        this.isNegating = operand === OPERATOR.not;
        if (isJoin(operand)) this.join = operand;
        this.index++;
        break;
      case KIND.label:
        this.onClose?.(true);
        this.#clear(this.index + 1);
        break;
      case KIND.jump:
        this.onClose?.(this.condition !== 0);
        this.#clear((this.condition === 0 ? this.index : operand) + 1);
        break;
      default:
        this.#value(constantValue(word), this.index + 1);
    }
  }

  #function(id: number): void {
    const called = FUNCTIONS[id];
    const next = this.index + 1 + (called?.params.length ?? 0);
    if (!called) {
      assertInTable(id);
      this.index = next;
    } else if (id === STOP) {
      const stops = this.condition !== 0 || this.join === NO_JOIN;
      this.onClose?.(stops);
      this.#clear(stops ? this.words.length : next);
    } else if (called.returns) {
      this.#value(this.#invoke(called), next);
    } else {
      this.onClose?.(this.condition !== 0);
      if (this.condition !== 0) this.#invoke(called);
      this.#clear(next);
    }
  }

  #invoke(called: NerpFunction): number {
    for (let position = 0; position < called.params.length; position++) {
      const word = this.words[this.index + 1 + position];
      if (word === undefined) {
        const message = `The script ends before the arguments of ${called.name}.`;
        throw new ScriptCrash('missing-argument', message, 'Add them.');
      }
      if (word >>> 16 === KIND.function) assertInTable(operandOf(word));
      const getter = getterInArgument(word);
      this.#args[position] = getter ? this.call(getter, NO_ARGUMENTS) : word;
    }
    return this.call(called, this.#args);
  }

  #value(value: number, next: number): void {
    this.onValue?.(value);
    this.condition = combine(this.condition, this.join, this.isNegating ? Number(value === 0) : value);
    this.join = OPERATOR.and;
    this.isNegating = false;
    this.index = next;
  }

  #clear(next: number): void {
    this.condition = 0;
    this.join = NO_JOIN;
    this.isNegating = false;
    this.index = next;
  }
}

function assertInTable(id: number): void {
  if (id <= END_MARKER) return;
  const message = `There is no function ${id}: the game would likely crash.`;
  throw new ScriptCrash('bad-function', message, 'Compile the script again from its source.');
}
