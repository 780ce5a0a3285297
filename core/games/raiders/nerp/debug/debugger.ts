// Time travel over one script, level and scenario. When any of them changes, make a new one.
import type { Problem } from '../../../../problem';
import type { Level } from '../../level';
import { KIND, kindOf } from '../bytecode';
import type { Script } from '../compile';
import { takesBlockPointer } from '../functions';
import { LintContext } from '../lint/context';
import { linesOf, type Stage, stagesOf } from '../outline';
import type { Claim } from '../run/scenario';
import { type Setup, Simulation } from '../run/simulation';
import type { World } from '../run/world';
import { isIncluded } from '../source-map';
import type { Statement } from '../statements';
import { explainTick, type Verdict } from './explain';
import { type Dial, inputsOf } from './inputs';
import { type Breakpoints, type Happening, Survey, type WordBreakpoint } from './survey';
import { comparePositions, END_OF_TICK, type Position, type Step, trace } from './trace';

export interface LineBreakpoint {
  readonly line: number;
  readonly onlyIfFiring?: boolean;
  readonly condition?: Claim;
  readonly hits?: number;
}

export interface Stops extends Omit<Breakpoints, 'words'> {
  readonly lines: readonly LineBreakpoint[];
}

/** `into` stops at each statement of a macro; `over` at each line; `out` at the next that is not in a macro. */
export type Stride = 'word' | 'into' | 'over' | 'out' | 'tick';

export interface LineNote {
  readonly line: number;
  readonly state: 'fired' | 'passed' | 'unreached';
  readonly why: string;
  /** It comes later in this tick. */
  readonly isAhead: boolean;
  readonly hasEverFired: boolean;
}

/** Everything that there is to show of one position. */
export interface Moment extends Position {
  /** The word that runs next. At the end of a tick there is none. */
  readonly index?: number;
  readonly line?: number;
  readonly world: World;
  /** At the end of the tick before. */
  readonly before: World;
  readonly stage?: Stage;
  readonly notes: readonly LineNote[];
  /** The block pointers that the script has named so far in this tick. */
  readonly pointers: ReadonlySet<number>;
  readonly log: readonly Happening[];
  readonly fault?: Problem;
}

export class Debugger {
  readonly inputs: readonly Dial[];
  readonly #lines: readonly number[];
  readonly #stages: readonly Stage[];
  readonly #context: LintContext;
  readonly #byLine: ReadonlyMap<number, readonly Statement[]>;
  readonly #survey: Survey;
  readonly #replay: Simulation;

  constructor(
    private readonly script: Script,
    level: Level | undefined,
    setup: Setup,
    stops: Stops,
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
    const surveyed = new Simulation(script, level, setup);
    this.#survey = new Survey(surveyed, script.program.words, { ...stops, words });
    this.#replay = new Simulation(script, level, setup, surveyed);
  }

  /** The last tick that can be reached, once a fault has been met. */
  get lastTick(): number {
    return this.#survey.fault ? this.#survey.tick : Infinity;
  }

  /** Plays the history up to a tick, or until `mustPause`, and says whether it got there. */
  prepare(tick: number, mustPause: () => boolean = () => false): boolean {
    while (this.#survey.tick < Math.min(tick, this.lastTick)) {
      if (mustPause()) return false;
      this.#survey.advance();
    }
    return true;
  }

  /** The first stop after a position, up to the end of a tick. */
  nextStop(from: Position, untilTick: number): Happening | undefined {
    this.prepare(untilTick);
    return this.#survey.hits.find((hit) => comparePositions(hit, from) > 0 && hit.tick <= untilTick);
  }

  previousStop(from: Position): Happening | undefined {
    return this.#survey.hits.findLast((hit) => comparePositions(hit, from) < 0);
  }

  /** One stride forward or back, on into the next or last tick if need be. */
  stepFrom(from: Position, stride: Stride, direction: 1 | -1): Position {
    const steps = trace(this.#replay, from).steps;
    const isAtEnd = from.step >= steps.length;
    const tick = from.tick + (stride === 'tick' && direction > 0 && !isAtEnd ? 0 : direction);
    const landings = (all: readonly Step[]): number[] =>
      [...all.keys()].filter((step) => this.#lands(all, step, stride));
    const here =
      direction > 0
        ? landings(steps).find((step) => step > from.step)
        : landings(steps).findLast((step) => step < from.step);
    if (here !== undefined) return { tick: from.tick, step: here };
    if (tick < 1) return { tick: 1, step: 0 };

    this.prepare(tick);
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
   * How the level stands at a position, as an expectation that holds. Those are tested between ticks, so if the rest
   * of this tick ends the level or faults, it is about the tick before. There is none if the first tick faults.
   */
  expectationAt(position: Position): { outcome: World['outcome']; tick: number } | undefined {
    const { tick, world, before, fault } = this.momentAt(position);
    const { outcome } = this.momentAt({ tick, step: END_OF_TICK }).world;
    if (!fault && (outcome === world.outcome || tick === 1)) return { outcome, tick };
    return tick > 1 ? { outcome: before.outcome, tick: tick - 1 } : undefined;
  }

  /** The place in a tick where a line runs, so that a pause survives a change to the script or scenario. */
  positionOfLine(tick: number, line: number | undefined): Position {
    const step = trace(this.#replay, { tick, step: 0 }).steps.findIndex(
      ({ index }) => this.#lines[index] === line,
    );
    return { tick, step: step < 0 ? END_OF_TICK : step };
  }

  momentAt(wanted: Position): Moment {
    this.prepare(wanted.tick);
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
      notes: [...this.#byLine].flatMap(([line, statements]) =>
        this.#noteOn(line, statements, verdicts, position),
      ),
      pointers: new Set(named.map(({ args }) => args[0] ?? 0)),
      log: this.#survey.log.filter((entry) => comparePositions(entry, position) < 0),
      fault: position.tick === this.lastTick ? this.#survey.fault : undefined,
    };
  }

  /** A stage's line means its being entered, and any other its first statement. */
  #mainOf(statements: readonly Statement[]): Statement | undefined {
    const stage = statements.find(({ index }) => this.#stages.some((each) => each.index === index));
    return stage ?? statements.find(({ closer }) => closer !== 'label');
  }

  #bind({ line, ...options }: LineBreakpoint): WordBreakpoint[] {
    const statements = this.#byLine.get(line) ?? [];
    const main = this.#mainOf(statements);
    // A jump lands after its label, so a line of only a label stands for what follows it.
    if (!main)
      return statements.slice(-1).map(({ end }) => ({ ...options, index: end, onlyIfFiring: false }));
    return [{ ...options, index: options.onlyIfFiring ? main.index : main.start }];
  }

  #lands(steps: readonly Step[], step: number, stride: Stride): boolean {
    const index = steps[step]?.index ?? 0;
    if (stride === 'word' || stride === 'tick') return stride === 'word';
    const startsStatement = this.#context.statements.some(({ start }) => start === index);
    if (!startsStatement || kindOf(this.script.program.words[index] ?? 0) === KIND.label) return false;
    if (stride === 'into') return true;
    const isNewLine = this.#lines[index] !== this.#lines[steps[step - 1]?.index ?? -1];
    return stride === 'over' ? isNewLine : isNewLine && this.#context.isWritten(index);
  }

  #noteOn(
    line: number,
    statements: readonly Statement[],
    verdicts: ReadonlyMap<number, Verdict>,
    at: Position,
  ): LineNote[] {
    const main = this.#mainOf(statements);
    const origin = main && this.#context.originOf(main.index);
    if (!main || (origin && isIncluded(origin))) return [];
    const verdict = verdicts.get(main.index);
    const first = this.#survey.firstFired[main.index] ?? 0;
    const hasEverFired = first > 0 && first <= at.tick;
    if (!verdict) return [{ line, state: 'unreached', why: '', isAhead: false, hasEverFired }];
    const why = main.closer === 'label' ? 'the current stage' : verdict.why;
    return [
      {
        line,
        state: verdict.fired ? 'fired' : 'passed',
        why,
        isAhead: verdict.step >= at.step,
        hasEverFired,
      },
    ];
  }
}
