// Finds what the player must do, or proves that nothing will do, or says that it could do neither.
import { error, type Problem } from '../../../../problem';
import { NO_PROGRESS, type Progress } from '../../../../progress';
import type { Level } from '../../level';
import type { Script } from '../compile';
import { withLines } from '../line-words';
import type { Goal } from './goal';
import { describeDeadEnd } from './obstacle';
import { impossibilityOf, placeOfReason, reasonAgainst } from './proof/reasons';
import { type Depth, DEPTHS, survey } from './proof/survey';
import { type Question, questionOf } from './question';
import { Player } from './search/player';
import { Referee } from './search/replay';
import { Search } from './search/search';
import { shorten } from './search/shorten';
import { partialWalkthroughOf, type Walkthrough, walkthroughOf } from './walkthrough';

export type Answer =
  | ({ readonly result: 'found' } & Walkthrough)
  | { readonly result: 'impossible'; readonly problem: Problem }
  | { readonly result: 'unknown'; readonly problem: Problem; readonly furthest?: Walkthrough };

export interface SolveOptions {
  readonly progress?: Progress;
  /** Scales the work that is done before giving up. It is counted and not timed, so every machine gives the same answer. */
  readonly effort?: number;
}

/** In values and statements run. The first is enough for nearly every script. */
const FIRST_SEARCH_WORK = 6_000_000;
const SEARCH_WORK = 60_000_000;
const SHORTENING_WORK = 20_000_000;

function disprove(question: Question, depth: Depth, progress: Progress): Answer | undefined {
  const reason = reasonAgainst(question, () =>
    survey(question.flow, question.controls, { ...depth, progress }),
  );
  const problem = reason && error({ ...impossibilityOf(question, reason), code: 'goal-impossible' });
  return problem && { result: 'impossible', problem };
}

function giveUp(question: Question, search: Search, referee: Referee): Answer {
  const reason = describeDeadEnd(question, search);
  const problem = error({
    ...placeOfReason(question, reason),
    code: 'goal-unknown',
    message: `No way was found, and none was ruled out. ${reason.text}.`,
    remedy: 'Play on from there in the debugger.',
  });
  const { furthest } = search;
  return {
    result: 'unknown',
    problem,
    furthest: furthest && partialWalkthroughOf(question, referee, furthest),
  };
}

export function solve(
  script: Script,
  level: Level | undefined,
  goal: Goal,
  options: SolveOptions = {},
): Answer {
  const { progress = NO_PROGRESS, effort = 1 } = options;
  const question = questionOf(typeof goal === 'string' ? script : withLines(script), level, goal);
  const { flow, controls, targets } = question;
  const referee = new Referee(new Player(flow, controls), goal, targets);
  const search = new Search(referee, flow.words.length);
  function find(work: number): Answer | undefined {
    const plan = search.run(work * effort, progress);
    if (!plan) return undefined;
    const short = shorten(referee, plan, SHORTENING_WORK * effort, progress);
    const walkthrough = walkthroughOf(question, referee, short);
    return walkthrough && { result: 'found', ...walkthrough };
  }

  progress.begin(SEARCH_WORK * effort);
  return (
    disprove(question, DEPTHS.quick, progress) ??
    find(FIRST_SEARCH_WORK) ??
    disprove(question, { ...DEPTHS.deep, maxWork: DEPTHS.deep.maxWork * effort }, progress) ??
    find(SEARCH_WORK) ??
    giveUp(question, search, referee)
  );
}
