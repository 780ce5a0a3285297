// A time-travel debugger for one script, level and scenario. Create a new one when any of them changes.
import type { Problem } from '../../../../problem';
import type { Level } from '../../level';
import { KIND, kindOf } from '../bytecode';
import type { Script } from '../compile';
import { takesBlockPointer } from '../functions';
import { LintContext } from '../lint/context';
import { linesOf, type Stage, stagesOf } from '../outline';
import type { Assertion } from '../run/scenario';
import { type Setup, Simulation } from '../run/simulation';
import type { World } from '../run/world';
import { isIncluded } from '../source-map';
import type { Statement } from '../statements';
import { explainTick, type Verdict } from './explain';
import { type InputField, inputsOf } from './inputs';
import { type Breakpoints, type LogEntry, RunHistory, type WordBreakpoint } from './run-history';
import { comparePositions, END_OF_TICK, type Position, type Step, trace } from './trace';

export interface LineBreakpoint {
  readonly line: number;
  readonly onlyIfFiring?: boolean;
  readonly condition?: Assertion;
  readonly hits?: number;
}

export interface BreakpointSettings extends Omit<Breakpoints, 'words'> {
  readonly lines: readonly LineBreakpoint[];
}

/** `into` stops at each statement of a macro; `over` at each line; `out` at the next that is not in a macro. */
export type StepKind = 'word' | 'into' | 'over' | 'out' | 'tick';

export interface LineStatus {
  readonly line: number;
  readonly state: 'fired' | 'notFired' | 'unreached';
  readonly why: string;
  /** True if the line has yet to run in this tick. */
  readonly isAhead: boolean;
  readonly hasEverFired: boolean;
}

/** Everything that the UI shows for one position. */
export interface Moment extends Position {
  /** The word that runs next. At the end of a tick there is none. */
  readonly index?: number;
  readonly line?: number;
  readonly world: World;
  /** The world at the end of the previous tick. */
  readonly before: World;
  readonly stage?: Stage;
  readonly lineStatuses: readonly LineStatus[];
  /** The block pointers that the script has named so far in this tick. */
  readonly pointers: ReadonlySet<number>;
  readonly log: readonly LogEntry[];
  readonly crash?: Problem;
}

export class Debugger {
  readonly inputs: readonly InputField[];
  readonly #lines: readonly number[];
  readonly #stages: readonly Stage[];
  readonly #context: LintContext;
  readonly #byLine: ReadonlyMap<number, readonly Statement[]>;
  readonly #history: RunHistory;
  readonly #replay: Simulation;

  constructor(
    private readonly script: Script,
    level: Level | undefined,
    setup: Setup,
    stops: BreakpointSettings,
  ) {
    this.#lines = linesOf(script);
    this.#stages = stagesOf(script);
    this.#context = new LintContext(script, level);
    this.#byLine = Map.groupBy(
      this.#context.statements.filter(({ closer }) => closer !== 'end'),
      ({ index }) => this.#lines[index] ?? 0,
    );
    this.inputs = inputsOf(this.#context.calls);
    const words = stops.lines.flatMap((breakpoint) => this.#bind(breakpoint));
    const recorded = new Simulation(script, level, setup);
    this.#history = new RunHistory(recorded, script.program.words, { ...stops, words });
    this.#replay = new Simulation(script, level, setup, recorded);
  }

  /** The last reachable tick: that of the crash, if there has been one. */
  get lastTick(): number {
    return this.#history.crash ? this.#history.tick : Infinity;
  }

  /** Simulates up to a tick, or until `mustPause`. Returns whether the tick was reached. */
  runUntil(tick: number, mustPause: () => boolean = () => false): boolean {
    while (this.#history.tick < Math.min(tick, this.lastTick)) {
      if (mustPause()) return false;
      this.#history.advance();
    }
    return true;
  }

  /** The first stop after a position, up to the end of a tick. */
  nextStop(from: Position, untilTick: number): LogEntry | undefined {
    this.runUntil(untilTick);
    return this.#history.hits.find((hit) => comparePositions(hit, from) > 0 && hit.tick <= untilTick);
  }

  previousStop(from: Position): LogEntry | undefined {
    return this.#history.hits.findLast((hit) => comparePositions(hit, from) < 0);
  }

  /** Takes one step forward or back, crossing into the next or previous tick if necessary. */
  stepFrom(from: Position, kind: StepKind, direction: 1 | -1): Position {
    const steps = trace(this.#replay, from).steps;
    const isAtEnd = from.step >= steps.length;
    const tick = from.tick + (kind === 'tick' && direction > 0 && !isAtEnd ? 0 : direction);
    const landings = (all: readonly Step[]): number[] =>
      [...all.keys()].filter((step) => this.#canStopAt(all, step, kind));
    const stops = landings(steps);
    const here =
      direction > 0 ? stops.find((step) => step > from.step) : stops.findLast((step) => step < from.step);
    if (here !== undefined) return { tick: from.tick, step: here };
    if (tick < 1) return { tick: 1, step: 0 };

    this.runUntil(tick);
    if (tick > this.lastTick) return from;
    const there = landings(trace(this.#replay, { tick, step: 0 }).steps);
    return { tick, step: there.at(direction > 0 ? 0 : -1) ?? END_OF_TICK };
  }

  /** The first line from this one on at which a run can stop. */
  stoppableLineFrom(line: number): number | undefined {
    const isStoppable = (each: number): boolean =>
      each >= line && this.#bind({ line: each }).some(({ index }) => index < this.#lines.length);
    return [...this.#byLine.keys()].sort((a, b) => a - b).find(isStoppable);
  }

  /**
   * Returns an expectation that holds at a position. Expectations are tested between ticks, so if the rest
   * of this tick ends the level or crashes, it refers to the previous tick. Undefined if the first tick crashes.
   */
  expectationAt(position: Position): { outcome: World['outcome']; tick: number } | undefined {
    const { tick, world, before, crash } = this.momentAt(position);
    const { outcome } = this.momentAt({ tick, step: END_OF_TICK }).world;
    if (!crash && (outcome === world.outcome || tick === 1)) return { outcome, tick };
    return tick > 1 ? { outcome: before.outcome, tick: tick - 1 } : undefined;
  }

  /** The place in a tick where a line runs, so that a pause survives a change to the script or scenario. */
  positionOfLine(tick: number, line: number | undefined): Position {
    const { steps } = trace(this.#replay, { tick, step: 0 });
    const step = steps.findIndex(({ index }) => this.#lines[index] === line);
    return { tick, step: step < 0 ? END_OF_TICK : step };
  }

  momentAt(wanted: Position): Moment {
    this.runUntil(wanted.tick);
    const position = wanted.tick > this.lastTick ? { tick: this.lastTick, step: END_OF_TICK } : wanted;
    const { steps, world, before } = trace(this.#replay, position);
    const index = steps[position.step]?.index;
    const verdicts = explainTick(this.script.program.words, this.#context.statements, steps);
    const named = steps
      .slice(0, position.step)
      .flatMap(({ calls }) => calls.filter(({ called }) => takesBlockPointer(called)));
    return {
      ...position,
      index,
      line: index === undefined ? undefined : this.#lines[index],
      world,
      before,
      stage: this.#stages.find((stage) => verdicts.has(stage.index)),
      lineStatuses: [...this.#byLine.keys()].flatMap((line) => this.#statusOf(line, verdicts, position)),
      pointers: new Set(named.map(({ args }) => args[0] ?? 0)),
      log: this.#history.log.filter((entry) => comparePositions(entry, position) < 0),
      crash: position.tick === this.lastTick ? this.#history.crash : undefined,
    };
  }

  /** Picks the statement that represents a line: the stage label if it has one, or else its first statement. */
  #mainOf(line: number): Statement | undefined {
    const statements = this.#byLine.get(line) ?? [];
    const stage = statements.find(({ index }) => this.#stages.some((each) => each.index === index));
    return stage ?? statements.find(({ closer }) => closer !== 'label');
  }

  #bind({ line, ...options }: LineBreakpoint): WordBreakpoint[] {
    const statements = this.#byLine.get(line) ?? [];
    const main = this.#mainOf(line);
    // A jump lands after its label, so a line of only a label stands for what follows it.
    if (!main)
      return statements.slice(-1).map(({ end }) => ({ ...options, index: end, onlyIfFiring: false }));
    return [{ ...options, index: options.onlyIfFiring ? main.index : main.start }];
  }

  #canStopAt(steps: readonly Step[], step: number, kind: StepKind): boolean {
    const index = steps[step]?.index ?? 0;
    if (kind === 'word' || kind === 'tick') return kind === 'word';
    const startsStatement = this.#context.statements.some(({ start }) => start === index);
    if (!startsStatement || kindOf(this.script.program.words[index] ?? 0) === KIND.label) return false;
    if (kind === 'into') return true;
    const isNewLine = this.#lines[index] !== this.#lines[steps[step - 1]?.index ?? -1];
    return kind === 'over' ? isNewLine : isNewLine && this.#context.isUserCode(index);
  }

  #statusOf(line: number, verdicts: ReadonlyMap<number, Verdict>, at: Position): LineStatus[] {
    const main = this.#mainOf(line);
    const origin = main && this.#context.originOf(main.index);
    if (!main || (origin && isIncluded(origin))) return [];
    const verdict = verdicts.get(main.index);
    const first = this.#history.firstFired[main.index] ?? 0;
    const hasEverFired = first > 0 && first <= at.tick;
    if (!verdict) return [{ line, state: 'unreached', why: '', isAhead: false, hasEverFired }];
    const why = main.closer === 'label' ? 'the current stage' : verdict.why;
    const state = verdict.fired ? 'fired' : 'notFired';
    return [{ line, state, why, isAhead: verdict.step >= at.step, hasEverFired }];
  }
}
