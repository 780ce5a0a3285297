import { indexAfter, joinedHunksOf } from '../../../../core/compare/hunks';
import { type Goal, questionText } from '../../../../core/games/raiders/nerp/solve/goal';
import type { Answer } from '../../../../core/games/raiders/nerp/solve/solve';
import type { Walkthrough } from '../../../../core/games/raiders/nerp/solve/walkthrough';
import type { JobRunner } from '../../../state/job-runner.svelte';
import { job } from '../jobs';
import type { ScriptModel } from '../script-model.svelte';
import type { ScenarioActions } from './scenario-actions';
import type { DebugSession } from './session.svelte';

interface Asked {
  readonly goal: Goal;
  /** The script that it was asked of. */
  readonly text: string;
  /** Undefined while the solver is at work. */
  readonly answer?: Answer;
}

/** The latest question about one script, and its answer. */
export class SolverSession {
  asked = $state.raw<Asked>();

  readonly canAsk = $derived.by(() => this.model.analysis?.script.errors.length === 0);
  readonly isStale = $derived.by(
    () => this.asked !== undefined && this.asked.text !== this.model.analysis?.text,
  );
  readonly walkthrough = $derived.by(() => {
    const answer = this.asked?.answer;
    if (answer?.result === 'found') return answer;
    return answer?.result === 'unknown' ? answer.furthest : undefined;
  });
  /** Whether the debugger's scenario is the solver's. */
  readonly isLoaded = $derived.by(() => this.walkthrough?.scenario === this.debugging.memo.scenario);

  constructor(
    private readonly model: ScriptModel,
    private readonly debugging: DebugSession,
    private readonly actions: ScenarioActions,
    private readonly jobs: JobRunner,
  ) {}

  askOfCursor(): Promise<void> {
    return this.ask({ line: this.debugging.cursorLine });
  }

  /** A line is followed to where the edits have moved it. */
  askAgain({ goal, text }: Asked): Promise<void> {
    if (typeof goal === 'string') return this.ask(goal);
    const hunks = joinedHunksOf(text.split('\n'), (this.model.analysis?.text ?? text).split('\n'));
    return this.ask({ line: indexAfter(hunks, goal.line - 1) + 1 });
  }

  async ask(goal: Goal): Promise<void> {
    await this.model.idle();
    const { analysis, path } = this.model;
    if (!analysis || !this.canAsk) return;
    const { text, level, includes: files } = analysis;
    const asked = (this.asked = { goal, text });
    let answer: Answer | undefined;
    try {
      answer = await this.jobs.run(questionText(goal), job('solve'), { files, path, text, level, goal });
      // Before the steps show, or the loading would pause a play that the user has just started.
      if (answer?.result === 'found' && !this.isStale) await this.load(answer);
    } finally {
      if (this.asked === asked) this.asked = answer && { ...asked, answer };
    }
  }

  /** Makes a play the debugger's scenario, and shows its first tick. */
  async load({ scenario, end }: Walkthrough): Promise<void> {
    this.debugging.stop();
    await this.actions.useSolution(scenario);
    await this.debugging.step('over');
    this.debugging.furthest = end;
  }

  /** Shows a tick of a play, at a line or else at its end. */
  async goTo(play: Walkthrough, tick: number, line?: number): Promise<void> {
    if (!this.isLoaded) await this.load(play);
    await this.debugging.seekLine(tick, this.isStale ? undefined : line);
  }

  /** Shows where the play reaches its goal, or else where the search stopped. */
  async goToEnd(): Promise<void> {
    const { asked, walkthrough } = this;
    const { goal, answer }: Partial<Asked> = asked ?? {};
    if (!answer || !walkthrough) return;
    const goalLine = typeof goal === 'object' ? goal.line : undefined;
    await this.goTo(walkthrough, walkthrough.end, answer.result === 'found' ? goalLine : answer.problem.line);
  }

  close(): void {
    this.jobs.drop();
    this.asked = undefined;
  }
}
