// The simulated world of `run/`, on sets of values. It allows all that any play could do, and sometimes more.
import { itemAt, range } from '../../../../../lists';
import { MAX_BLOCK_POINTERS } from '../../../map';
import { OPERATOR } from '../../bytecode';
import { FUNCTIONS, type NerpFunction, takesBlockPointer } from '../../functions';
import { OUTCOMES, SLOT, slotOf, TIMER_SLOTS } from '../../run/state';
import { MAX_FRAME_MS } from '../../run/world';
import { type Control, type Controls, CRYSTALS, isControl, MAX_COUNT, PUTS_CRYSTALS } from '../controls';
import * as sets from '../value-set';
import { ANY, between, MAX_VALUE, ONE, only, type ValueSet, ZERO } from '../value-set';
import { CRYSTALS_PUT, SOUND_EXTRA, type State, type Variables } from './variables';

/** A variable's index, which a test of it narrows; or values that belong to no variable. */
export type Operand = number | ValueSet;

export const valuesOf = (state: State, operand: Operand): ValueSet =>
  typeof operand === 'number' ? itemAt(state, operand) : operand;

/** The part of a state in which a comparison holds, if there is one. */
export function narrowed(state: State, left: Operand, comparison: number, right: Operand): State | undefined {
  const [a, b] = [valuesOf(state, left), valuesOf(state, right)];
  if (left === right && typeof left === 'number')
    return sets.has(sets.passing(comparison, ONE), 1) ? state : undefined;
  const newA = sets.intersect(a, sets.passing(comparison, b));
  if (newA.length === 0) return undefined;
  const withLeft = typeof left === 'number' && newA !== a ? state.with(left, newA) : state;
  if (typeof right !== 'number') return withLeft;
  return withLeft.with(right, sets.intersect(b, sets.passing(sets.mirrorOf(comparison), newA)));
}

const UNCONTROLLED: Readonly<Record<string, ValueSet | undefined>> = {
  GetRandom: between(0, 0xfff),
  GetRandom10: between(0, 9),
  GetRandom100: between(0, 99),
  GetRandomTrueFalse: between(0, 1),
  GetMessagesAreUpToDate: between(0, 1),
};

const NOT_ZERO = between(1, MAX_VALUE);
const FRAME_MS = between(1, MAX_FRAME_MS);
/** Above this, a 32-bit float no longer holds every whole number. */
const MAX_EXACT_FLOAT = 2 ** 24;

const flagOf = (values: ValueSet): ValueSet =>
  sets.fromValues([sets.minOf(values), sets.maxOf(values)].map((value) => Number(value !== 0)));

export class SetWorld {
  /** The ways in which the level has ended, and the messages that have been shown. */
  readonly outcomes = new Set<string>();
  messages: ValueSet = [];
  /** The most crystals that could be in store. */
  maxCrystals = 0;

  constructor(
    private readonly controls: Controls,
    private readonly variables: Variables,
  ) {}

  get start(): State {
    const { start } = this.controls;
    return this.#withControlsFree(
      this.variables.all.map(({ slot }) => {
        const control = this.controls.all.find((each) => each.slot === slot);
        return only(control ? sets.minOf(control.values) : start.at(slot));
      }),
    );
  }

  read(state: State, getter: NerpFunction, pointers: ValueSet | undefined): [State, Operand] {
    const { op, name, reads } = getter;
    if (op === 'one' || op === 'zero') return [state, op === 'one' ? ONE : ZERO];
    if (isControl(getter)) return [state, this.#readControl(state, getter, pointers)];
    const index = this.variables.indexOf(slotOf(reads[0]));
    if (index === undefined) return [state, UNCONTROLLED[name] ?? ANY];
    return name === 'GetObjectiveSwitch' ? [state.with(index, ZERO), itemAt(state, index)] : [state, index];
  }

  /** Gives no state where the game would crash. */
  perform(state: State, called: NerpFunction, args: readonly ValueSet[]): State[] {
    const [first = ZERO, second = ZERO, third = ZERO] = args;
    switch (called.name) {
      case 'SetLevelCompleted':
      case 'SetGameCompleted':
        return this.#end(state, 'won');
      case 'SetLevelFail':
      case 'SetGameFail':
        return this.#end(state, 'failed');
      case 'SetMessage':
        return this.#fork(state, SLOT.permit, (own) => this.#show(own, first, second));
      case 'SetMessagePermit':
        return [this.#put(state, [SLOT.permit, flagOf(first)], [SLOT.message, ZERO])];
      case 'AdvanceMessage':
        return [this.#put(state, [SLOT.awaitingClick, ZERO])];
      case 'SetMessageTimerValues':
        return [this.#put(state, [SOUND_EXTRA, second], [SLOT.messageTime, third])];
      default:
        return [this.#write(this.#countCrystals(state, called, first, second), called, args)];
    }
  }

  /** From the end of one run of the script to the start of the next. */
  nextTicks(state: State): State[] {
    const timed = this.#fork(state, SLOT.objectiveShowing, (shown) =>
      this.#fork(shown, SLOT.paused, (running) => [this.#advanceTimers(running)]),
    );
    return timed
      .flatMap((each) => this.#advanceMessage(each))
      .flatMap((each) => [each, ...this.#closeBriefing(each)])
      .flatMap((each) => [each, ...this.#clickNext(each)])
      .map((each) => this.#withControlsFree(each));
  }

  #at(state: State, slot: number): ValueSet {
    return valuesOf(state, this.variables.indexOf(slot) ?? ZERO);
  }

  #put(state: State, ...changes: [slot: number, values: ValueSet][]): State {
    return changes.reduce((changed, [slot, values]) => {
      const index = this.variables.indexOf(slot);
      if (index === undefined) return changed;
      return changed.with(index, sets.intersect(values, itemAt(this.variables.all, index).limit));
    }, state);
  }

  #where(state: State, slot: number, values: ValueSet): State | undefined {
    return narrowed(state, this.variables.indexOf(slot) ?? ZERO, OPERATOR.equal, values);
  }

  /** Changes the part of a state in which a slot is 0, and passes the rest on. */
  #fork(state: State, slot: number, ifZero: (state: State) => State[], otherwise = (rest: State) => [rest]) {
    const [zero, other] = [this.#where(state, slot, ZERO), this.#where(state, slot, NOT_ZERO)];
    return [...(zero ? ifZero(zero) : []), ...(other ? otherwise(other) : [])];
  }

  #controlsAt(getter: NerpFunction, pointers: ValueSet | undefined): (Control | undefined)[] {
    const single = pointers && sets.singleValueOf(pointers);
    if (!pointers || single !== undefined) return [this.controls.of(getter, single)];
    // A pointer outside the range stands with 0, for having no cells.
    const named = range(1, MAX_BLOCK_POINTERS).filter((pointer) => sets.has(pointers, pointer));
    return [undefined, ...named.map((pointer) => this.controls.of(getter, pointer))];
  }

  #readControl(state: State, getter: NerpFunction, pointers: ValueSet | undefined): Operand {
    const operands = this.#controlsAt(getter, pointers).map(
      (control) => (control && this.variables.indexOf(control.slot)) ?? ZERO,
    );
    if (operands.length === 1) return itemAt(operands, 0);
    return operands.map((operand) => valuesOf(state, operand)).reduce(sets.union);
  }

  #write(state: State, called: NerpFunction, args: readonly ValueSet[]): State {
    const { op, writes, params } = called;
    const value = args.at(-1) ?? ANY;
    let changed = state;
    for (const key of writes) {
      // Some getters make something else of what is stored, such as 8 for each cell.
      for (const getter of GETTERS_OF.get(key) ?? []) {
        const isPlain = getter.op === 'get' && params.length === 1 && !takesBlockPointer(called);
        // There is one camera, so moving it changes what every pointer says of it.
        const named = key.includes('[]') ? args[0] : ANY;
        const pointers = takesBlockPointer(getter) ? named : undefined;
        if (!isControl(getter)) changed = this.#store(changed, slotOf(key), op, value);
        else
          for (const control of this.#controlsAt(getter, pointers)) {
            if (!control) continue;
            changed = isPlain
              ? this.#store(changed, control.slot, op, value)
              : this.#disturb(changed, control, called, args);
          }
      }
      if (FLAGS.includes(key)) changed = this.#put(changed, [slotOf(key), flagOf(value)]);
    }
    return changed;
  }

  #store(state: State, slot: number, op: string | null, value: ValueSet): State {
    if (op === 'set') return this.#put(state, [slot, value]);
    if (op !== 'add' && op !== 'sub') return this.#put(state, [slot, ANY]);
    const sum = sets.add(this.#at(state, slot), op === 'add' ? value : sets.negate(value));
    return this.#put(state, [slot, sum]);
  }

  /** A write to a block pointer or the camera. Only the common one, which resets a count, is followed closely. */
  #disturb(state: State, control: Control, { op }: NerpFunction, [pointers, count]: readonly ValueSet[]) {
    if (op !== 'set' || !pointers || !count) {
      const values = sets.union(control.values, this.#at(state, control.slot));
      return this.#put(state, [control.slot, values]);
    }
    const isReset = sets.singleValueOf(pointers) !== undefined && sets.isSameSet(count, ZERO);
    return this.#put(state, [control.slot, isReset ? ZERO : ANY]);
  }

  #countCrystals(state: State, called: NerpFunction, first: ValueSet, second: ValueSet): State {
    if (!PUTS_CRYSTALS.includes(called)) return state;
    const isKnown = called.params.length === 1 || sets.singleValueOf(first) !== undefined;
    const most = this.controls.crystalsPutBy(called, sets.maxOf(first), sets.maxOf(second));
    const total = isKnown ? sets.maxOf(this.#at(state, CRYSTALS_PUT)) + most : MAX_COUNT;
    return this.#put(state, [CRYSTALS_PUT, only(Math.min(total, MAX_COUNT))]);
  }

  #end(state: State, outcome: 'won' | 'failed'): State[] {
    return this.#fork(state, SLOT.objectiveShowing, (playing) => {
      this.outcomes.add(outcome);
      const status = only(OUTCOMES.indexOf(outcome));
      return [this.#put(playing, [SLOT.status, status], [SLOT.objectiveShowing, ONE])];
    });
  }

  #show(state: State, lines: ValueSet, isTimed: ValueSet): State[] {
    const asked = sets.union(sets.intersect(lines, NOT_ZERO), sets.has(lines, 0) ? ONE : []);
    const shown = sets.intersect(asked, between(1, this.controls.level?.messages?.lines.length ?? MAX_VALUE));
    if (shown.length === 0) return [];
    this.messages = sets.union(this.messages, shown);
    // In the game, a message with a sound lasts as long as that, and some more.
    const spoken = between(sets.minOf(this.#at(state, SOUND_EXTRA)), MAX_COUNT);
    return [
      this.#put(
        state,
        [SLOT.message, ONE],
        [SLOT.awaitingClick, ONE],
        [SLOT.messageIsTimed, flagOf(isTimed)],
        [SLOT.messageTimer, sets.union(spoken, this.#at(state, SLOT.messageTime))],
      ),
    ];
  }

  #advanceTimers(state: State): State {
    return TIMER_SLOTS.reduce((changed, slot) => {
      if (this.variables.indexOf(slot) === undefined) return changed;
      const before = this.#at(state, slot);
      const isRounded = sets.maxOf(before) >= MAX_EXACT_FLOAT;
      const rounded = isRounded ? between(MAX_EXACT_FLOAT, MAX_VALUE) : [];
      return this.#put(changed, [slot, sets.union(sets.add(before, FRAME_MS), rounded)]);
    }, state);
  }

  #advanceMessage(state: State): State[] {
    const runDown = between(0, Math.max(0, sets.maxOf(this.#at(state, SLOT.messageTimer)) - 1));
    return this.#fork(
      state,
      SLOT.messageIsTimed,
      (untimed) =>
        this.#fork(untimed, SLOT.awaitingClick, (over) => [this.#put(over, [SLOT.messageTimer, ZERO])]),
      (timed) => [this.#put(timed, [SLOT.messageTimer, runDown])],
    );
  }

  #closeBriefing(state: State): State[] {
    const playing = this.#where(state, SLOT.status, ZERO);
    const briefing = playing && this.#where(playing, SLOT.objectiveShowing, ONE);
    return briefing ? [this.#put(briefing, [SLOT.objectiveShowing, ZERO], [SLOT.objectiveSwitch, ONE])] : [];
  }

  #clickNext(state: State): State[] {
    const shown = this.#where(state, SLOT.message, NOT_ZERO);
    const offered = shown && this.#where(shown, SLOT.arrowHidden, ZERO);
    return offered ? [this.#put(offered, [SLOT.awaitingClick, ZERO])] : [];
  }

  #withControlsFree(state: State): State {
    const free = [...state];
    for (const { slot, key, values, onlyRises } of this.controls.all) {
      const now = this.#at(state, slot);
      let possible = onlyRises ? sets.intersect(values, between(sets.minOf(now), MAX_VALUE)) : values;
      if (key === CRYSTALS && this.controls.crystals.isCertain) {
        const max = this.controls.crystals.max + sets.maxOf(this.#at(state, CRYSTALS_PUT));
        this.maxCrystals = Math.max(this.maxCrystals, max);
        possible = between(0, Math.min(max, MAX_COUNT));
      }
      free[this.variables.indexOf(slot) ?? -1] = sets.union(possible, now);
    }
    return free;
  }
}

/** The keys that no getter reads, but that the world's own rules do. */
const FLAGS = ['message.arrowHidden', 'game.paused'];

const GETTERS_OF = Map.groupBy(
  FUNCTIONS.filter(({ returns }) => returns),
  ({ reads }) => reads[0],
);
