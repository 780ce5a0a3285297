import { untrack } from 'svelte';
import { Debugger, type Moment, type StepKind } from '../../../../core/games/raiders/nerp/debug/debugger';
import { debuggerFor, type TypedStops } from '../../../../core/games/raiders/nerp/debug/settings';
import { END_OF_TICK, type Position } from '../../../../core/games/raiders/nerp/debug/trace';
import {
  actionText,
  parseScenario,
  withInput,
  withLine,
} from '../../../../core/games/raiders/nerp/run/scenario';
import type { Input } from '../../../../core/games/raiders/nerp/run/events';
import type { MapAction } from '../../../../core/games/raiders/nerp/run/level-play';
import { objectionTo } from '../../../../core/games/raiders/nerp/run/map-events';
import { World } from '../../../../core/games/raiders/nerp/run/world';
import { LIMITS } from '../../../../core/limits';
import { valueOrProblems } from '../../../../core/problem';
import { formatNumber } from '../../../../core/units';
import type { Playable } from '../../../editors/transport';
import type { JobRunner } from '../../../state/job-runner.svelte';
import type { Toasts } from '../../../state/toasts.svelte';
import type { ScriptModel } from '../script-model.svelte';
import { job } from '../jobs';
import { MEMO, type Memo, type SavedBreakpoint } from './memo';

/** Long simulations yield to the UI this often. */
const SLICE_MS = 25;
const FRAME_MS = 40;
const START: Position = { tick: 1, step: 0 };
const BEFORE_START: Position = { tick: 1, step: -1 };

const nextTurn = (milliseconds = 0): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The debugging state of one script: the current position in its history, and the user's inputs. */
export class DebugSession {
  memo = $state.raw<Memo>(MEMO.parse({}));
  /** Undefined while not debugging. */
  moment = $state.raw<Moment>();
  /** The debugger that produced `moment`. If it is not `engine`, the moment is from an older script. */
  shownBy = $state.raw<Debugger>();
  isRunning = $state(false);
  /** Why the run last stopped. */
  reason = $state('');
  /** The end of the timeline. */
  furthest = $state(1);
  /** Ticks per displayed frame. */
  speed = $state(4);
  cursorLine = $state(1);
  /** The level's map is beside the text, and not in the inspector. */
  showsMap = $state(false);
  readonly hasMap = $derived.by(() => this.model.analysis?.level.hasMap === true);

  readonly #scenarioText = $derived(this.memo.scenario);
  readonly scenario = $derived(valueOrProblems(() => parseScenario('', this.#scenarioText)));
  /** The target line while Run to cursor is in progress. */
  runsTo = $state<number>();
  /** Incremented by each move, so that a superseded move can abort. */
  #move = 0;
  #isMoving = false;

  readonly isLoading = $derived.by(() => !this.model.analysis);

  readonly #stops = $derived<TypedStops>({
    ...this.memo,
    lines: [...this.memo.lines, ...(this.runsTo === undefined ? [] : [{ line: this.runsTo, condition: '' }])],
  });

  readonly engine = $derived.by(() => {
    const { analysis } = this.model;
    const setup = this.scenario.value;
    if (!analysis || analysis.script.errors.length > 0 || !setup) return undefined;
    return debuggerFor(analysis.script, analysis.level, setup, this.#stops);
  });

  constructor(
    private readonly model: ScriptModel,
    private readonly toasts: Toasts,
    private readonly jobs: JobRunner,
  ) {}

  /** For the transport bar, on which a position is a tick. */
  get playable(): Playable {
    return {
      isPlaying: this.isRunning,
      position: this.moment?.tick ?? 1,
      range: [1, this.furthest],
      toggle: () => (this.isRunning ? this.pause() : this.resume()),
      seek: (tick) => this.seek({ tick, step: END_OF_TICK }),
      step: (direction) => this.step('tick', direction),
      speed: { choices: [1, 4, 25, 250], value: this.speed, set: (speed) => (this.speed = speed) },
    };
  }

  /** After a change to the script, scenario or breakpoints: plays again to the same tick, which may take long. */
  async replay(): Promise<void> {
    const { engine } = this;
    await untrack(async () => {
      const [{ moment, isRunning }, { analysis, path }] = [this, this.model];
      this.jobs.drop();
      // A move that is under way will show the new script by itself.
      if (!engine || !analysis || !moment || isRunning || this.#isMoving || engine === this.shownBy) return;
      this.reason = '';
      const { text, level, includes: files } = analysis;
      const to = { tick: moment.tick, step: moment.step, line: moment.line };
      const input = { files, path, text, level, scenario: this.memo.scenario, stops: this.#stops, to };
      const played = await this.jobs.run('Replaying the script', job('replay'), input);
      if (!played) return;
      const [world, before] = [World.withValues(level, played.world), World.withValues(level, played.before)];
      this.#show({ ...played, world, before });
    });
  }

  async resume(): Promise<void> {
    if (this.#mayRun()) await this.#run();
  }

  async runToCursor(): Promise<void> {
    if (!this.#mayRun()) return;
    const { cursorLine } = this;
    const line = this.engine?.stoppableLineFrom(cursorLine);
    if (line === undefined) {
      this.toasts.show({ text: `There is no statement on or after line ${cursorLine} to run to.` });
      return;
    }
    if (line !== cursorLine)
      this.toasts.show({
        text: `Line ${cursorLine} has no statement to stop at, so it runs to line ${line}.`,
      });
    this.runsTo = line;
    await this.#run();
  }

  restart(): Promise<void> {
    this.furthest = 1;
    return this.#run(BEFORE_START);
  }

  pause(): void {
    this.jobs.drop();
    this.#move++;
    [this.isRunning, this.#isMoving] = [false, false];
    this.runsTo = undefined;
  }

  stop(): void {
    this.pause();
    this.moment = undefined;
    this.furthest = 1;
  }

  async reverse(): Promise<void> {
    const from = this.moment ?? START;
    await this.#travel(from.tick, (engine) => {
      const stop = engine.previousStop(from);
      this.reason = stop?.text ?? 'At the start';
      return stop ?? START;
    });
  }

  step(kind: StepKind, direction: 1 | -1 = 1): Promise<void> {
    const from = this.moment;
    return this.#travel(from?.tick ?? 1, (engine) => (from ? engine.stepFrom(from, kind, direction) : START));
  }

  seek(position: Position): Promise<void> {
    return this.#travel(position.tick, () => position);
  }

  /** Without a line, or if the tick does not come to it, this is the end of the tick. */
  seekLine(tick: number, line: number | undefined): Promise<void> {
    return this.#travel(tick, (engine) => engine.positionOfLine(tick, line));
  }

  remember(change: Partial<Memo>): void {
    this.memo = { ...this.memo, ...change };
  }

  toggleBreakpoint(line = this.cursorLine): void {
    const others = this.memo.lines.filter((each) => each.line !== line);
    const added = { line, condition: '', hits: 1, onlyIfFiring: false };
    if (others.length < this.memo.lines.length) this.remember({ lines: others });
    else this.remember({ lines: [...others, added].sort((a, b) => a.line - b.line) });
  }

  /** Two breakpoints that an edit has moved onto one line are both kept, so that undo can separate them. */
  moveBreakpoints(lines: SavedBreakpoint[]): void {
    if (JSON.stringify(lines) !== JSON.stringify(this.memo.lines)) this.remember({ lines });
  }

  changeBreakpoint(line: number, change: Partial<SavedBreakpoint>): void {
    const lines = this.memo.lines.map((each) => (each.line === line ? { ...each, ...change } : each));
    this.remember({ lines });
  }

  /** Applies from the start of this tick, or of the next if this one is over, so that no breakpoint is missed. */
  setInput(input: Input): void {
    const { tick = 1, index } = this.moment ?? {};
    const from = index === undefined ? tick + 1 : tick;
    this.remember({ scenario: withInput(this.memo.scenario, from, input) });
    if (from > tick && !this.isRunning) void this.seek({ tick: from, step: 0 });
  }

  /** Does something on the map before the next tick, and shows what the script makes of it. */
  async act(action: MapAction): Promise<void> {
    const [level, setup] = [this.model.analysis?.level, this.scenario.value];
    if (!level || !setup) return;
    // The player can do nothing while the briefing is up.
    const tick = Math.max(this.moment?.tick ?? 0, setup.briefing + 1) + 1;
    const objection = objectionTo(level, setup.events, tick, action);
    if (objection !== undefined) {
      this.toasts.show({ text: objection });
      return;
    }
    this.remember({ scenario: withLine(this.memo.scenario, `at tick ${tick} ${actionText(action)}`) });
    if (!this.isRunning) await this.seek({ tick, step: END_OF_TICK });
  }

  async clickNext(): Promise<void> {
    const tick = (this.moment?.tick ?? 0) + 1;
    this.remember({ scenario: withLine(this.memo.scenario, `at tick ${tick} next`) });
    if (!this.isRunning) await this.seek({ tick, step: END_OF_TICK });
  }

  /** Adds the level's current outcome to the scenario as an expectation, and returns the new line. */
  expectThis(): string | undefined {
    const found = this.moment && this.engine?.expectationAt(this.moment);
    if (!found) return undefined;
    const line = `expect ${found.outcome} ${found.outcome === 'playing' ? 'at' : 'by'} tick ${found.tick}`;
    const { scenario } = this.memo;
    if (!scenario.split('\n').includes(line)) this.remember({ scenario: withLine(scenario, line) });
    return line;
  }

  async #run(from: Position = this.moment ?? BEFORE_START): Promise<void> {
    let position = from;
    this.jobs.drop();
    [this.isRunning, this.#isMoving] = [true, false];
    this.reason = '';
    for (const move = ++this.#move; await this.#goesOn(move);) {
      const { engine } = this;
      if (!engine) break;
      const until = Math.min(position.tick + this.speed, LIMITS.scriptTicks);
      if (!engine.runUntil(until, deadline())) continue;
      const stop = engine.nextStop(position, until);
      position = stop ?? { tick: until, step: END_OF_TICK };
      this.#show(engine.momentAt(position));
      this.reason = stop?.text ?? (until === LIMITS.scriptTicks ? 'At the last tick that can be played' : '');
      if (stop ?? until >= Math.min(engine.lastTick, LIMITS.scriptTicks)) this.pause();
    }
    if (!this.engine) this.pause();
  }

  /** Shows a toast if there is nothing left to run. With "On win or fail" off, a run may pass the level's end. */
  #mayRun(): boolean {
    const { crash, world, tick = 0 } = this.moment ?? {};
    const isCrashReached = crash !== undefined && this.moment?.index === undefined;
    let ending: string | undefined;
    if (isCrashReached) ending = `The script crashes at tick ${formatNumber(tick)}`;
    else if (world && world.outcome !== 'playing' && this.memo.onOutcome)
      ending = `The level is ${world.outcome}`;
    else if (tick >= LIMITS.scriptTicks) ending = 'This is the last tick that can be played';
    if (ending === undefined) return true;
    const { moment } = this;
    this.toasts.show({
      text: `${ending}, so there is nothing more to run. Go back on the timeline, or start again.`,
      action: { label: 'Start again', run: () => this.restart() },
      isRelevant: () => this.moment === moment,
    });
    return false;
  }

  async #goesOn(move: number): Promise<boolean> {
    await nextTurn(FRAME_MS);
    return move === this.#move;
  }

  async #travel(tick: number, destination: (engine: Debugger) => Position): Promise<void> {
    this.pause();
    [this.reason, this.#isMoving] = ['', true];
    const move = this.#move;
    while (move === this.#move && this.engine?.runUntil(tick, deadline()) === false) await nextTurn();
    if (move !== this.#move) return;
    this.#isMoving = false;
    if (this.engine) this.#show(this.engine.momentAt(destination(this.engine)));
  }

  #show(moment: Moment): void {
    this.moment = moment;
    this.shownBy = this.engine;
    this.furthest = Math.max(this.furthest, moment.tick);
  }
}

function deadline(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() > end;
}
