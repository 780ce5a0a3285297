// The part of the world that a proof follows, and how finely it tells each value from the next.
import { LIMITS } from '../../../../../limits';
import { distinct, itemAt, range } from '../../../../../lists';
import { constantValue, getterInArgument, isComparison } from '../../bytecode';
import type { Call, Flow } from '../../flow';
import { REGISTER_COUNT, SLOT, slotOf, TIMER_SLOTS } from '../../run/state';
import { MAX_FRAME_MS } from '../../run/world';
import type { Term } from '../../statements';
import { type Controls, CRYSTALS, PUTS_CRYSTALS } from '../controls';
import { ANY, between, MAX_VALUE, union, type ValueSet } from '../value-set';

/** For each variable, the values that it may have. */
export type State = readonly ValueSet[];

export interface Variable {
  readonly slot: number;
  /** Between ticks, its values are widened to these, which keeps the number of states finite. */
  readonly cuts: readonly number[];
  /** States in which it differs are kept apart. Otherwise they are merged. */
  readonly keepsApart: boolean;
  /** A register, or another variable that may be followed with less `PRECISION`. */
  readonly isCounter?: true;
  /** The values that it can get to in the longest play. */
  readonly limit: ValueSet;
}

/** How a register is followed: value by value, by the numbers that it is compared with, or merged. */
export const PRECISION = { exact: 0, compared: 1, merged: 2 } as const;

/** Not a slot of the world: the crystals that the script has put into the level. */
export const CRYSTALS_PUT = -1;

export const SOUND_EXTRA = slotOf('message.soundExtra');

/** How many values of a register are told apart at the least, if it is used for more than comparing with numbers. */
const MIN_EXACT_VALUES = 64;

const MESSAGE_FLAGS = [SLOT.message, SLOT.awaitingClick, SLOT.messageIsTimed, SLOT.arrowHidden];

export class Variables {
  readonly all: readonly Variable[];
  readonly #indices: ReadonlyMap<number, number>;
  /** By slot: the constants that it is compared with or given. */
  readonly #constants = new Map<number, number[]>();
  /** The slots that are passed as an argument, or compared with another getter. */
  readonly #passedOn = new Set<number>();

  /** No more than `maxExact` values of one register are told apart. */
  constructor(
    private readonly flow: Flow,
    private readonly controls: Controls,
    private readonly precisionOf: (slot: number) => number,
    private readonly maxExact: number,
  ) {
    this.#collectUses();
    const read = new Set(
      flow.calls.flatMap(({ called }) => (called.op === 'get' ? slotOf(called.reads[0]) : [])),
    );
    const isRead = (slot: number): boolean => read.has(slot);
    const timers = TIMER_SLOTS.filter(isRead);
    const putsCrystals =
      controls.all.some(({ key }) => key === CRYSTALS) &&
      flow.calls.some(({ called }) => PUTS_CRYSTALS.includes(called));
    const flags = [
      ...[SLOT.status, SLOT.objectiveShowing, SLOT.objectiveSwitch, SLOT.permit],
      ...(timers.length > 0 ? [SLOT.paused] : []),
      ...(isRead(SLOT.messageTimer) ? MESSAGE_FLAGS : []),
    ];
    const merged = [
      ...[SLOT.tutorialFlags, SLOT.messageTimer].filter(isRead),
      ...(isRead(SLOT.messageTimer) ? [SLOT.messageTime, SOUND_EXTRA] : []),
    ];
    const registers = range(SLOT.registers, SLOT.registers + REGISTER_COUNT - 1).filter(isRead);
    this.all = [
      ...flags.map((slot) => ({ slot, cuts: [0, 1, 2, 3], keepsApart: true, limit: ANY })),
      ...[...registers, ...(putsCrystals ? [CRYSTALS_PUT] : [])].map((slot) => this.#counter(slot)),
      ...timers.map((slot) => ({ ...this.#merged(slot), limit: this.#limitOf(slot, MAX_FRAME_MS) })),
      ...merged.map((slot) => this.#merged(slot)),
      ...controls.all.map(({ slot, key, values }) => {
        const ranges = key === CRYSTALS ? between(0, controls.crystals.max) : values;
        return this.#merged(
          slot,
          ranges.flatMap(([min, max]) => [min, max + 1]),
        );
      }),
    ];
    this.#indices = new Map(this.all.map(({ slot }, index) => [slot, index]));
  }

  /** Undefined for a slot that makes no difference to this script. */
  indexOf(slot: number): number | undefined {
    return this.#indices.get(slot);
  }

  #merged(slot: number, moreCuts: readonly number[] = []): Variable {
    const constants = this.#constants.get(slot) ?? [];
    const cuts = distinct([0, 1, ...moreCuts, ...constants.flatMap((value) => [value, value + 1])]);
    return { slot, cuts: cuts.sort((a, b) => a - b), keepsApart: false, limit: ANY };
  }

  #counter(slot: number): Variable {
    const precision = this.precisionOf(slot);
    const isPassedOn = this.#passedOn.has(slot) || slot === CRYSTALS_PUT;
    const sizes = (this.#constants.get(slot) ?? []).map((value) => Math.abs(value | 0));
    const wanted = sizes.reduce((a, b) => Math.max(a, b), isPassedOn ? MIN_EXACT_VALUES : 0) + 2;
    const exact = precision === PRECISION.exact ? Math.min(wanted, this.maxExact) : 0;
    return {
      ...this.#merged(slot, [...range(0, exact), ...range(MAX_VALUE + 1 - exact, MAX_VALUE)]),
      isCounter: true,
      keepsApart: precision !== PRECISION.merged,
      limit: slot === CRYSTALS_PUT ? ANY : this.#limitOf(slot, 0),
    };
  }

  /** A counter that moves by small steps cannot come all the way round. */
  #limitOf(slot: number, growth: number): ValueSet {
    const { flow } = this;
    let [highest, up, down] = [0, growth, 0];
    for (const statement of flow.statements) {
      const call = statement.closer === 'action' ? flow.callAt(statement.index) : undefined;
      if (!call?.called.writes.some((key) => slotOf(key) === slot)) continue;
      const [{ op }, [amount = 0]] = [call.called, call.args];
      if (getterInArgument(amount) ?? (op !== 'set' && flow.isInLoop(statement))) return ANY;
      if (op === 'set') highest = Math.max(highest, amount);
      else if (op === 'add') up += amount;
      else down += amount;
    }
    const [top, bottom] = [highest + up * LIMITS.scriptTicks, MAX_VALUE + 1 - down * LIMITS.scriptTicks];
    return top >= bottom ? ANY : union(between(0, top), between(bottom, MAX_VALUE));
  }

  #slotReadBy({ called, args: [pointer] }: Call): number | undefined {
    const key = called.reads[0];
    return this.controls.of(called, pointer)?.slot ?? (key === undefined ? undefined : slotOf(key));
  }

  #collectUses(): void {
    const { flow } = this;
    const note = (slot: number, value: number): unknown =>
      this.#constants.get(slot)?.push(value) ?? this.#constants.set(slot, [value]);
    const noteComparison = (term: Term, other: Term): void => {
      const call = flow.callAt(term.index);
      const slot = call && this.#slotReadBy(call);
      if (slot === undefined) return;
      if (other.getter) this.#passedOn.add(slot);
      else note(slot, constantValue(itemAt(flow.words, other.index)));
    };
    for (const { terms } of flow.statements) {
      const [left, right] = terms;
      if (!left || !right || !isComparison(right.join)) continue;
      noteComparison(left, right);
      noteComparison(right, left);
    }
    for (const { called, args } of flow.calls) {
      for (const [key] of args.map((word) => getterInArgument(word)?.reads ?? []))
        if (key !== undefined) this.#passedOn.add(slotOf(key));
      const [[first], [written]] = [args, called.writes];
      if (called.op === 'set' && written !== undefined && first !== undefined && !getterInArgument(first))
        note(slotOf(written), first);
    }
  }
}
