// Plays a script one tick at a time, from any moment that it has saved, and skips over ticks in which nothing happens.
import { distinct, itemAt, range } from '../../../../../lists';
import { MAX_BLOCK_POINTERS } from '../../../map';
import type { Flow } from '../../flow';
import type { Input } from '../../run/events';
import { DEFAULT_SETUP } from '../../run/simulation';
import { SLOT, slotOf } from '../../run/state';
import { World } from '../../run/world';
import { type Control, type Controls, CRYSTALS, SKILLS } from '../controls';
import { between, has, intersect, MAX_VALUE, type ValueSet } from '../value-set';
import { linkedInputs } from './linked-controls';
import { type Action, type Opening } from './plan';
import { EMPTY_MEMORY, type Memory, type Trace, Tracer } from './tracer';

/** The world just before a tick. */
export interface Moment {
  readonly opening: Opening;
  readonly tick: number;
  /** Those of the slots that can make a difference to this script. */
  readonly values: readonly number[];
  readonly memory: Memory;
}

/** One tick as it was played. */
export interface Played {
  readonly before: Moment;
  readonly trace: Trace;
  readonly after: Moment;
}

const ALWAYS_SAVED = [SLOT.status, SLOT.objectiveShowing, SLOT.permit, SLOT.paused];
const FOR_MESSAGES = [
  SLOT.message,
  SLOT.messageIsTimed,
  SLOT.awaitingClick,
  SLOT.arrowHidden,
  SLOT.messageTime,
];

function slotsOf(flow: Flow, controls: Controls): number[] {
  const read = distinct(flow.calls.flatMap(({ called }) => called.reads))
    // A counter that is only added to makes no difference.
    .filter((key) =>
      flow.calls.some(
        ({ called }) => called.reads.includes(key) && !['add', 'sub'].includes(called.op ?? ''),
      ),
    )
    .flatMap((key) =>
      key.includes('[]')
        ? range(1, MAX_BLOCK_POINTERS).flatMap((pointer) =>
            controls.all.some((each) => each.key === key && each.pointer === pointer)
              ? slotOf(key) + pointer
              : [],
          )
        : slotOf(key),
    );
  const waitsForMessages = read.includes(SLOT.messageTimer) || read.includes(SLOT.dismissed);
  const ofControls = controls.all.map(({ slot }) => slot);
  return distinct([...ALWAYS_SAVED, ...read, ...ofControls, ...(waitsForMessages ? FOR_MESSAGES : [])]);
}

export class Player {
  readonly world: World;
  readonly slots: readonly number[];
  readonly #tracer: Tracer;
  #opening: Opening = DEFAULT_SETUP;
  #tick = 1;

  constructor(
    flow: Flow,
    readonly controls: Controls,
  ) {
    this.world = new World(controls.level);
    this.slots = slotsOf(flow, controls);
    this.#tracer = new Tracer(flow.words, this.world, controls);
  }

  get work(): number {
    return this.#tracer.work;
  }

  /** The player can do nothing while the briefing is up, or once the level is over. */
  get canAct(): boolean {
    return this.world.at(SLOT.objectiveShowing) === 0;
  }

  /** Whether a click on Next is possible, and could make a difference. */
  get canClickNext(): boolean {
    const { world, slots } = this;
    const endsWait = slots.includes(SLOT.messageTimer) && !world.at(SLOT.messageIsTimed);
    return this.canAct && world.offersNext && (endsWait || slots.includes(SLOT.dismissed));
  }

  start(opening: Opening): Moment {
    this.world.values.set(this.controls.start.values);
    this.world.put(SLOT.random, opening.seed);
    [this.#opening, this.#tick, this.#tracer.memory] = [opening, 1, EMPTY_MEMORY];
    return this.save();
  }

  save(): Moment {
    const values = this.slots.map((slot) => this.world.at(slot));
    return { opening: this.#opening, tick: this.#tick, values, memory: this.#tracer.memory };
  }

  restore({ opening, tick, values, memory }: Moment): void {
    this.slots.forEach((slot, index) => (this.world.values[slot] = itemAt(values, index)));
    [this.#opening, this.#tick, this.#tracer.memory] = [opening, tick, memory];
  }

  /** Getters of controls have no side effects. */
  valueOf({ getter, pointer = 0 }: Control): number {
    return this.world.call(getter, Uint32Array.of(pointer));
  }

  /** The values that a control can be given now. */
  choicesOf(control: Control): ValueSet {
    const now = this.valueOf(control);
    if (control.key === CRYSTALS)
      return intersect(
        control.values,
        between(0, this.controls.crystals.max + this.#tracer.memory.crystalsPut),
      );
    if (control.key === SKILLS)
      return range(now, 63).flatMap((skills) => ((skills & now) === now ? between(skills, skills) : []));
    return control.onlyRises ? intersect(control.values, between(now, MAX_VALUE)) : control.values;
  }

  /** Returns the inputs that it comes to, or undefined if it cannot be done now. */
  act(action: Action): Input[] | undefined {
    if (action === 'next') {
      if (!this.canClickNext) return undefined;
      this.world.dismissMessage();
      return [];
    }
    const { control, value } = action;
    if (!this.canAct || !has(this.choicesOf(control), value)) return undefined;
    const inputs = linkedInputs(this.controls.all, control, value, (each) => this.valueOf(each));
    for (const input of inputs) this.world.set(input);
    return inputs;
  }

  /** Runs the coming tick, as `Simulation` does. */
  play(before = this.save()): Played {
    const trace = this.#tracer.run(this.#tick);
    this.world.passTime(DEFAULT_SETUP.tickMs);
    if (this.#tick++ === this.#opening.briefing) this.world.closeBriefing();
    return { before, trace, after: this.save() };
  }

  /**
   * If two ticks in a row took the same path and changed each value by the same amount, so will all that follow,
   * until a test turns. This skips those, but not past the start of tick `last`, and returns where it has come to.
   */
  skipSteadyTicks(earlier: Played, latest: Played, last: number): Moment | undefined {
    const steps = evenStepsOf(earlier, latest);
    if (!steps) return undefined;
    const { tick, opening, values, memory } = latest.after;
    const end = tick <= opening.briefing ? Math.min(last, opening.briefing) : last;
    const count = Math.min(steadyTicksOf(earlier, latest, steps), end - tick);
    if (count <= 0) return undefined;
    const put = memory.crystalsPut - latest.before.memory.crystalsPut;
    const moment = {
      opening,
      tick: tick + count,
      values: values.map((value, index) => value + count * itemAt(steps, index)),
      memory: { ...memory, crystalsPut: memory.crystalsPut + count * put },
    };
    this.restore(moment);
    return moment;
  }
}

/** How much each value changed in a tick, if that was the same in two ticks in a row that went the same way. */
function evenStepsOf(earlier: Played, latest: Played): number[] | undefined {
  const { trace, before, after } = latest;
  if (trace.usesChance || trace.path !== earlier.trace.path || earlier.after !== before) return undefined;
  // A control that the user has not set is NaN, and stays so.
  const stepOf = (played: Played, index: number): number =>
    itemAt(played.after.values, index) - itemAt(played.before.values, index) || 0;
  const steps = after.values.map((_, index) => stepOf(latest, index));
  return steps.every((step, index) => step === stepOf(earlier, index)) ? steps : undefined;
}

/** How many more ticks are sure to go the same way: until two sides of a test meet, or a value leaves its range. */
function steadyTicksOf(earlier: Played, latest: Played, steps: readonly number[]): number {
  let ticks = Infinity;
  latest.trace.tests.forEach(({ left, right }, index) => {
    const before = earlier.trace.tests[index];
    const [gap, slope] = [left - right, left - right - ((before?.left ?? 0) - (before?.right ?? 0))];
    if (slope !== 0 && gap * slope <= 0) ticks = Math.min(ticks, Math.ceil(-gap / slope) - 1);
  });
  steps.forEach((step, index) => {
    const value = itemAt(latest.after.values, index);
    if (step !== 0)
      ticks = Math.min(ticks, Math.floor((step < 0 ? value : MAX_VALUE - value) / Math.abs(step)));
  });
  return ticks;
}
