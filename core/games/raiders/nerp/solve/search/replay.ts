// Plays a plan, to see whether it still gets there.
import type { Input } from '../../run/events';
import { OUTCOMES, SLOT } from '../../run/state';
import type { Goal } from '../goal';
import type { Plan, Step } from './plan';
import type { Moment, Played, Player } from './player';

export interface Replay {
  /** The tick that met the goal or crashed, or else the plan's last. */
  readonly last: Played;
  readonly isMet: boolean;
}

/** A step as it was done, with the world before the tick's first step. */
export type StepListener = (step: Step, inputs: readonly Input[], before: Moment) => void;

export class Referee {
  readonly #branches: ReadonlySet<number>;
  readonly #status: number;

  constructor(
    readonly player: Player,
    private readonly goal: Goal,
    targets: readonly number[],
  ) {
    this.#branches = new Set(targets.map((index) => 2 * index + 1));
    this.#status = player.slots.indexOf(SLOT.status);
  }

  isMet({ trace, after }: Played): boolean {
    if (trace.crash) return false;
    if (typeof this.goal !== 'string') return trace.branches.some((branch) => this.#branches.has(branch));
    return OUTCOMES[after.values[this.#status] ?? 0] === this.goal;
  }

  /** Whether the goal can no longer be met after this tick. A script still runs once its level is over. */
  isLost({ trace, after }: Played): boolean {
    return trace.crash !== undefined || (typeof this.goal === 'string' && after.values[this.#status] !== 0);
  }

  /** Undefined if a step cannot be done. `from` is a moment of this same plan, before the steps of its tick. */
  replay(plan: Plan, from: Moment = this.player.start(plan), onStep?: StepListener): Replay | undefined {
    const { player } = this;
    const steps = plan.steps.filter(({ tick }) => tick >= from.tick).reverse();
    player.restore(from);
    for (let [now, earlier]: [Moment, Played?] = [from]; ;) {
      const before = now;
      for (let step; (step = steps.at(-1)) && step.tick === before.tick; steps.pop()) {
        const inputs = player.act(step.action);
        if (!inputs) return undefined;
        onStep?.(step, inputs, before);
        now = player.save();
      }
      const last = player.play(now);
      const isMet = this.isMet(last);
      if (isMet || this.isLost(last) || now.tick >= plan.end) return { last, isMet };
      now = (earlier && player.skipSteadyTicks(earlier, last, steps.at(-1)?.tick ?? plan.end)) ?? last.after;
      earlier = last;
    }
  }
}
