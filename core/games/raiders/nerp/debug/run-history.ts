// Runs the whole history once, recording breakpoint hits, the words that fired, and the actions.
// This makes hit counts the same forwards and backwards.
import type { Problem } from '../../../../problem';
import { KIND, kindOf, NO_JOIN, operandOf } from '../bytecode';
import { functionNamed, STOP } from '../functions';
import { testClaim } from '../run/expectations';
import type { Assertion } from '../run/scenario';
import type { Simulation } from '../run/simulation';
import { SLOT } from '../run/state';
import { formatCall, MAX_STEPS, type Position, tracedCall } from './trace';

const MAX_LOGGED = 5000;

export interface WordBreakpoint {
  readonly index: number;
  /** For an action, jump or `Stop`: break only when it takes effect. */
  readonly onlyIfFiring?: boolean;
  readonly condition?: Assertion;
  /** The breakpoint stops from this hit count onwards. */
  readonly hits?: number;
}

export interface Breakpoints {
  readonly words: readonly WordBreakpoint[];
  readonly registers: readonly number[];
  readonly calls: readonly string[];
  readonly onOutcome: boolean;
}

export interface LogEntry extends Position {
  readonly text: string;
}

export class RunHistory {
  readonly hits: LogEntry[] = [];
  /** The script's actions on the world. An action that repeats on every tick is listed once. */
  readonly log: LogEntry[] = [];
  /** By word: the first tick in which it took effect, or 0. */
  readonly firstFired: Uint32Array;
  #step = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly words: Uint32Array,
    private readonly breakpoints: Breakpoints,
  ) {
    this.firstFired = new Uint32Array(words.length);
    this.#watchWords();
    this.#watchCalls();
  }

  get tick(): number {
    return this.simulation.tick;
  }

  get crash(): Problem | undefined {
    return this.simulation.crash;
  }

  advance(): void {
    this.#step = 0;
    this.simulation.advance();
    if (this.crash) this.#hit(Math.min(this.#step, MAX_STEPS) - 1, this.crash.message);
  }

  #hit(step: number, text: string): void {
    if (step < MAX_STEPS) this.hits.push({ tick: this.tick, step, text });
  }

  #watchWords(): void {
    const { machine, world } = this.simulation;
    const byIndex = new Map(this.breakpoints.words.map((each) => [each.index, { ...each, count: 0 }]));
    machine.onWord = () => {
      const { index, condition, join } = machine;
      const word = this.words[index] ?? 0;
      const isBareStop = join === NO_JOIN && kindOf(word) === KIND.function && operandOf(word) === STOP;
      const fires = condition !== 0 || isBareStop || kindOf(word) === KIND.label;
      if (fires && this.firstFired[index] === 0) this.firstFired[index] = this.tick;

      const breakpoint = byIndex.size > 0 ? byIndex.get(index) : undefined;
      const holds =
        breakpoint &&
        (fires || !breakpoint.onlyIfFiring) &&
        (!breakpoint.condition || testClaim(world, breakpoint.condition).holds);
      if (holds && ++breakpoint.count >= (breakpoint.hits ?? 1)) this.#hit(this.#step, 'At a breakpoint');
      this.#step++;
    };
  }

  #watchCalls(): void {
    const { simulation, breakpoints } = this;
    const { machine, world } = simulation;
    const watched = new Set(breakpoints.calls.map(functionNamed));
    const registers = new Map(breakpoints.registers.map((register) => [register, 0]));
    const lastLogged = new Map<number, { text: string; tick: number }>();
    let outcome = world.outcome;

    simulation.listener = (called, args, result) => {
      if (watched.has(called))
        this.#hit(this.#step - 1, `Calls ${formatCall(tracedCall(called, args, result))}`);
      if (called.returns) return;
      for (const [register, old] of registers) {
        const value = world.at(SLOT.registers + register) | 0;
        if (value !== old) this.#hit(this.#step, `R${register} went from ${old} to ${value}`);
        registers.set(register, value);
      }
      if (breakpoints.onOutcome && world.outcome !== outcome)
        this.#hit(this.#step, `The level is ${world.outcome}`);
      outcome = world.outcome;

      if (/^(register|timer)\./.test(called.writes[0] ?? '') || this.log.length >= MAX_LOGGED) return;
      const text = formatCall(tracedCall(called, args, result));
      const last = lastLogged.get(machine.index);
      if (last?.text !== text || last.tick < this.tick - 1)
        this.log.push({ tick: this.tick, step: this.#step - 1, text });
      lastLogged.set(machine.index, { text, tick: this.tick });
    };
  }
}
