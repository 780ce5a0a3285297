// Takes out of a plan all that it does not need: steps, waits, and an unusual opening.
import type { Progress } from '../../../../../progress';
import { DEFAULT_SETUP } from '../../run/simulation';
import type { Plan, Step } from './plan';
import type { Moment } from './player';
import type { Referee } from './replay';

/** A shorter plan may take this many ticks longer, since a script needs a tick for each stage. */
const SPARE_TICKS = 50;
/** Shorter pauses between steps are left, so that each step still follows the message that asks for it. */
const SHORT_PAUSE = 12;

const controlOf = ({ action }: Step): unknown => action !== 'next' && action.control;

class Shortener {
  /** By tick: the world before the steps of that tick, in the plan as it now is. */
  #moments = new Map<number, Moment>();

  constructor(
    private readonly referee: Referee,
    public plan: Plan,
    private readonly maxWork: number,
    private readonly progress: Progress,
  ) {
    this.#tryPlan(plan, 0);
  }

  useUsualOpening(): void {
    const { seed, briefing } = DEFAULT_SETUP;
    if (this.plan.seed !== seed) this.#tryPlan({ ...this.plan, seed }, 0);
    const shift = briefing - this.plan.briefing;
    if (shift !== 0) this.#tryPlan({ ...shifted(this.plan, 0, shift), briefing }, 0);
  }

  /** Tries without each step; and without it and the next one for its control, which may only take it back. */
  dropSteps(): void {
    for (let index = this.plan.steps.length - 1; index >= 0; index--) {
      const { steps } = this.plan;
      const step = steps[index];
      if (!step) continue;
      const partner = controlOf(step)
        ? steps.slice(index + 1).find((each) => controlOf(each) === controlOf(step))
        : undefined;
      const tryWithout = (...dropped: Step[]): boolean =>
        this.#tryPlan({ ...this.plan, steps: steps.filter((each) => !dropped.includes(each)) }, step.tick);
      if (!tryWithout(step) && partner) tryWithout(step, partner);
    }
  }

  /** Finds the shortest pause before each step by halving. */
  shortenPauses(): void {
    for (let index = 0; index < this.plan.steps.length; index++) {
      const previous = this.plan.steps[index - 1]?.tick ?? this.plan.briefing;
      const pauseNow = (): number => (this.plan.steps[index]?.tick ?? previous) - previous;
      if (pauseNow() <= SHORT_PAUSE) continue;
      for (let [tooShort, pause] = [0, 1]; pause < pauseNow(); pause = Math.ceil((tooShort + pauseNow()) / 2))
        if (!this.#tryPlan(shifted(this.plan, index, pause - pauseNow()), previous)) tooShort = pause;
    }
  }

  /** Takes the plan if it meets the goal. It is the same as the present one before the tick `from`. */
  #tryPlan(plan: Plan, from: number): boolean {
    if (this.referee.player.work > this.maxWork) return false;
    this.progress.advance(0);
    const moments = new Map<number, Moment>();
    const longer = { ...plan, end: plan.end + SPARE_TICKS };
    const replay = this.referee.replay(longer, this.#moments.get(from), ({ tick }, _inputs, before) =>
      moments.set(tick, before),
    );
    if (!replay?.isMet) return false;
    const end = replay.last.before.tick;
    const kept = this.#moments.has(from) ? [...this.#moments].filter(([tick]) => tick <= from) : [];
    this.#moments = new Map([...kept, ...moments]);
    this.plan = { ...plan, steps: plan.steps.filter(({ tick }) => tick <= end), end };
    return true;
  }
}

/** Moves a step and all after it in time. A pause may have been needed, so the end does not come sooner. */
const shifted = (plan: Plan, first: number, ticks: number): Plan => ({
  ...plan,
  steps: plan.steps.map((step, index) => (index < first ? step : { ...step, tick: step.tick + ticks })),
  end: plan.end + Math.max(0, ticks),
});

export function shorten(referee: Referee, plan: Plan, maxWork: number, progress: Progress): Plan {
  const shortener = new Shortener(referee, plan, referee.player.work + maxWork, progress);
  for (let count = Infinity; shortener.plan.steps.length < count;) {
    count = shortener.plan.steps.length;
    shortener.useUsualOpening();
    shortener.dropSteps();
    shortener.shortenPauses();
  }
  return shortener.plan;
}
