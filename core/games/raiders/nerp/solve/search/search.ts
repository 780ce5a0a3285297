// A best-first search over real plays. Its moves come from the tests that each tick made, and it goes on from
// the plays that have most lately done something new.
import { distinct, getOrInsert } from '../../../../../lists';
import type { Progress } from '../../../../../progress';
import { DEFAULT_SETUP } from '../../run/simulation';
import type { Control } from '../controls';
import { minOf, neighboursIn } from '../value-set';
import { seedToTry, valuesToTry } from './moves';
import { NEWS, Novelty } from './novelty';
import { type Action, MAX_TICKS, type Opening, type Plan, type Step } from './plan';
import type { Moment, Played } from './player';
import type { Referee } from './replay';
import { mixHash, type Source, type Test, type Trace } from './tracer';

/** Steps, the latest first, so that plays can share their beginnings. */
interface History extends Step {
  readonly earlier: History | undefined;
}

/** A play, up to the end of one tick. */
interface Node {
  readonly history: History | undefined;
  /** The world before this tick's steps, and after the tick. */
  readonly start: Moment;
  readonly after: Moment;
  /** How often the play has done something new, and what it has spent since. */
  readonly progress: number;
  readonly spent: number;
  /** The same, where a new pair of a value and a route counts too. */
  readonly spentSincePair: number;
  /** How many waits in a row have led to nothing. */
  readonly idleWaits: number;
}

/** A tick that a move has come to. */
interface Arrival extends Pick<Node, 'history' | 'start'> {
  readonly played: Played;
  readonly news: number;
}

interface Move {
  readonly from: Pick<Node, 'progress' | 'spent' | 'spentSincePair' | 'idleWaits'>;
  readonly cost: number;
  make: (() => Arrival | undefined) | undefined;
}

/** Doing less, and doing it the usual way, is tried first. */
const COSTS = { wait: 1, next: 1, change: 3, oneTick: 4, revise: 6, nudge: 9, opening: 12 };
/** How much one discovery outweighs. */
const REWARD = 4;
/** A script that counts frames during the briefing depends on how long that stays up. */
const BRIEFINGS = [DEFAULT_SETUP.briefing, 1, 2, 4, 5, 250, 2500];
const FIRST_WAIT_TICKS = 8;
const MAX_REVISIONS = 24;
/** What keeping a play costs, in the player's unit of work. It bounds the memory too. */
const WORK_PER_NODE = 400;

/** Whole-number priorities, the lowest first, and the latest first among equals. */
class MoveQueue {
  readonly #buckets = new Map<number, Move[]>();
  #lowest = Infinity;

  push(move: Move, priority: number): void {
    getOrInsert(this.#buckets, priority, () => []).push(move);
    this.#lowest = Math.min(this.#lowest, priority);
  }

  /** Passes over moves that were made from another queue. */
  pop(): Move | undefined {
    while (this.#buckets.size > 0) {
      const move = this.#buckets.get(this.#lowest)?.pop();
      if (move?.make) return move;
      if (!move) this.#buckets.delete(this.#lowest++);
    }
    this.#lowest = Infinity;
    return undefined;
  }
}

function stepsOf(history: History | undefined): Step[] {
  const steps: Step[] = [];
  for (let step = history; step; step = step.earlier) steps.push({ tick: step.tick, action: step.action });
  return steps.reverse();
}

const historyOf = (steps: readonly Step[], start?: History): History | undefined =>
  steps.reduce<History | undefined>((earlier, step) => ({ ...step, earlier }), start);

const planOf = ({ history, start: { opening, tick } }: Pick<Node, 'history' | 'start'>): Plan => ({
  seed: opening.seed,
  briefing: opening.briefing,
  steps: stepsOf(history),
  end: tick,
});

const subjectOf = (action: Action): unknown => (action === 'next' ? action : action.control);

/** Puts a step in its place, instead of one for the same control in the same tick. */
const withStep = (steps: readonly Step[], step: Step): Step[] =>
  [
    ...steps.filter(({ tick, action }) => tick !== step.tick || subjectOf(action) !== subjectOf(step.action)),
    step,
  ].sort((a, b) => a.tick - b.tick);

function keyOf({ values, tick, opening }: Moment): number {
  let [high, low] = [1, Math.max(0, opening.briefing + 1 - tick)];
  for (const value of values) {
    const bits = Number.isNaN(value) ? -7 : value;
    [high, low] = [mixHash(high + low, bits), mixHash(low, ~bits)];
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export class Search {
  readonly novelty: Novelty;
  /** The first crash of the game that any play ran into. */
  crash: Trace['crash'];
  /** How many plays have been tried. */
  tried = 0;
  /** The first follows the latest discoveries. The second keeps it from losing itself in a dead end. */
  readonly #queues = [new MoveQueue(), new MoveQueue()] as const;
  readonly #seen = new Set<number>();
  readonly #revisions = new Map<number, number>();
  #furthest: Node | undefined;
  #maxWork = 0;

  constructor(
    private readonly referee: Referee,
    wordCount: number,
  ) {
    this.novelty = new Novelty(wordCount);
    const from = { progress: 0, spent: 0, spentSincePair: 0, idleWaits: 0 };
    BRIEFINGS.forEach((briefing, index) =>
      this.#offer(from, index * COSTS.opening, () => this.#open({ seed: DEFAULT_SETUP.seed, briefing })),
    );
  }

  get work(): number {
    return this.referee.player.work + WORK_PER_NODE * this.tried;
  }

  /** The play that last did something that no play had done. */
  get furthest(): Plan | undefined {
    return this.#furthest && planOf(this.#furthest);
  }

  /** Searches until this much work has been done in all. It can be called again with more. */
  run(maxWork: number, progress: Progress): Plan | undefined {
    this.#maxWork = maxWork;
    for (let turn = 0; this.work < maxWork; turn++) {
      const move = this.#queues[turn % 2 ? 1 : 0].pop();
      if (!move) return undefined;
      const [before, { make }] = [this.work, move];
      move.make = undefined;
      this.tried++;
      const arrival = make?.();
      if (arrival && this.referee.isMet(arrival.played)) return planOf(arrival);
      if (arrival) this.#visit(arrival, move);
      progress.advance(this.work - before);
    }
    return undefined;
  }

  #offer(from: Move['from'], cost: number, make: Move['make']): void {
    const move = { from, cost, make };
    this.#queues[0].push(move, from.spent + cost - REWARD * from.progress);
    this.#queues[1].push(move, from.spentSincePair + cost);
  }

  #visit({ history, start, played, news }: Arrival, { from, cost }: Move): void {
    const key = keyOf(played.before);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.crash ??= played.trace.crash;
    const hasNewPair = this.novelty.hasNewPair(played) || news === NEWS.branch;
    const node: Node = {
      history,
      start,
      after: played.after,
      progress: from.progress + Number(news !== NEWS.none),
      spent: news === NEWS.none ? from.spent + cost : 0,
      spentSincePair: hasNewPair ? 0 : from.spentSincePair + cost,
      idleWaits: cost === COSTS.wait && news !== NEWS.branch ? from.idleWaits + 1 : 0,
    };
    if (news === NEWS.branch && !this.referee.isLost(played)) this.#furthest = node;
    this.#offerChanges(node, played);
    if (this.referee.isLost(played) || node.after.tick > MAX_TICKS) return;
    this.#offer(node, COSTS.oneTick, () => this.#wait(node, 1));
    this.#offer(node, COSTS.wait, () => this.#wait(node, FIRST_WAIT_TICKS * 2 ** node.idleWaits));
  }

  /** Offers what the player could have done just before this tick, to make one of its tests go the other way. */
  #offerChanges(node: Node, { trace, before }: Played): void {
    const { player } = this.referee;
    const changes: [control: Control, value: number, cost: number][] = [];
    player.restore(before);
    if (player.canClickNext) this.#offer(node, COSTS.next, () => this.#act(node, 'next'));
    const given = new Map(player.controls.all.map((control) => [control, player.valueOf(control)]));
    player.restore(node.start);
    // Among equals the latest is tried first, and the last tests of a tick are those that ended it.
    for (const test of trace.tests)
      for (const source of test.sources) {
        if (!('control' in source) || source.tick < before.tick) this.#offerRevisions(node, test, source);
        if (!('control' in source) || source.tick < before.tick || !player.canAct) continue;
        const [{ control }, cost] = [source, COSTS.change + Number(this.novelty.hasTurned(test))];
        // The script may have added to it before it read it, and then it will do so again.
        for (const value of distinct([source.value, given.get(control) ?? 0]))
          for (const each of valuesToTry(test, { ...source, value }, player.choicesOf(control)))
            changes.push([control, each, cost]);
        if (source.value > (given.get(control) ?? 0))
          changes.push([control, minOf(player.choicesOf(control)), cost]);
      }
    for (const { control, value } of player.canAct ? trace.passed : [])
      for (const near of [value - 1, value + 1])
        for (const each of neighboursIn(player.choicesOf(control), near))
          changes.push([control, each, COSTS.nudge]);

    const offered = new Set<number>();
    for (const [control, value, cost] of changes) {
      const key = control.slot * 2 ** 32 + value;
      if (offered.has(key) || value === given.get(control)) continue;
      offered.add(key);
      this.#offer(node, cost, () => this.#act(node, { control, value }));
    }
  }

  /** A test of something that was read in an earlier tick, or drawn by chance, needs the play to be made again. */
  #offerRevisions(node: Node, test: Test, source: Source): void {
    const count = this.#revisions.get(test.id) ?? 0;
    if (count >= MAX_REVISIONS || this.novelty.hasTurned(test)) return;
    if ('chance' in source) {
      this.#revisions.set(test.id, count + 1);
      this.#offer(node, COSTS.revise, () => {
        const seed = this.novelty.hasTurned(test)
          ? undefined
          : seedToTry(test, source, node.start.opening.seed);
        return seed === undefined ? undefined : this.#replay({ ...planOf(node), seed });
      });
      return;
    }
    const { control, tick } = source;
    for (const value of valuesToTry(test, source, control.values)) {
      this.#revisions.set(test.id, count + 1);
      this.#offer(node, COSTS.revise, () => {
        const plan = planOf(node);
        return this.#replay({ ...plan, steps: withStep(plan.steps, { tick, action: { control, value } }) });
      });
    }
  }

  #arrive(history: History | undefined, start: Moment, played: Played): Arrival {
    return { history, start, played, news: this.novelty.newsOf(played) };
  }

  #open(opening: Opening): Arrival {
    const start = this.referee.player.start(opening);
    return this.#arrive(undefined, start, this.referee.player.play(start));
  }

  /** Plays the node's tick again, with one more step before it. */
  #act({ history, start }: Node, action: Action): Arrival | undefined {
    const { player } = this.referee;
    const [own, { tick }] = [[] as Step[], start];
    let earlier = history;
    for (; earlier?.tick === tick; earlier = earlier.earlier) own.unshift({ tick, action: earlier.action });
    const steps = withStep(own, { tick, action });
    player.restore(start);
    if (!steps.every((step) => player.act(step.action))) return undefined;
    return this.#arrive(historyOf(steps, earlier), start, player.play());
  }

  /** Lets time pass until a tick goes another way than those before it, or for this many ticks that are not skipped. */
  #wait({ history, after }: Node, patience: number): Arrival | undefined {
    const { referee } = this;
    const paths = new Set<number>();
    let [now, earlier, news]: [Moment, Played | undefined, number] = [after, undefined, NEWS.none];
    referee.player.restore(now);
    for (let count = 1; now.tick < MAX_TICKS; count++) {
      const played = referee.player.play(now);
      const { path } = played.trace;
      news = Math.max(news, this.novelty.newsOf(played));
      const isChanged = paths.size > 0 && !paths.has(path);
      const isOver = referee.isMet(played) || referee.isLost(played) || this.work > this.#maxWork;
      if (isOver || isChanged || news === NEWS.branch || count >= patience)
        return { history, start: now, played, news };
      paths.add(path);
      now = (earlier && referee.player.skipSteadyTicks(earlier, played, MAX_TICKS)) ?? played.after;
      earlier = played;
    }
    return undefined;
  }

  #replay(plan: Plan): Arrival | undefined {
    let start: Moment | undefined;
    const last = this.referee.replay(plan, undefined, (_step, _inputs, before) => (start = before))?.last;
    if (!last) return undefined;
    const { tick } = last.before;
    const history = historyOf(plan.steps.filter((step) => step.tick <= tick));
    return this.#arrive(history, start?.tick === tick ? start : last.before, last);
  }
}
