// The game state that a script can observe. Only the script and the user's inputs change it.
import { clamp } from '../../../../geometry/vector';
import type { Level } from '../../level';
import { MAX_BLOCK_POINTERS } from '../../map';
import { FUNCTIONS, type NerpFunction } from '../functions';
import { BEHAVIOURS } from './behaviours';
import type { Input } from './events';
import type { Readings } from './level-play';
import type { Call } from './machine';
import { startReadingsOf } from './map-events';
import { INITIAL_VALUES, OUTCOMES, POINTER_SLOTS, REGISTER_COUNT, SLOT, slotOf, TIMER_COUNT } from './state';

export const MAX_FRAME_MS = 120;

/** Getters that are set through the state that they read, so that the script's own actions go on from there. */
const isLinked = ({ op, name }: NerpFunction): boolean =>
  op === 'get' || name === 'GetOxygenLevel' || name === 'GetObjectiveSwitch';

/** Other getters are pinned to a value. Each has slots after the state, which hold NaN while it is not pinned. */
const PINS: (number | undefined)[] = [];
let size = INITIAL_VALUES.length;
for (const each of FUNCTIONS) {
  const isPinnable = each.returns && !isLinked(each);
  PINS.push(isPinnable ? size : undefined);
  if (isPinnable) size += each.params.length > 0 ? POINTER_SLOTS : 1;
}

/** The slot that holds the value which the user gives a getter. */
export const inputSlotOf = (getter: NerpFunction, pointer = 0): number =>
  (PINS[getter.id] ?? slotOf(getter.reads[0])) + pointer;

export class World {
  readonly values = new Float64Array(size).fill(NaN);

  constructor(readonly level: Level | undefined) {
    this.values.set(INITIAL_VALUES);
    if (level) this.change(startReadingsOf(level));
  }

  static withValues(level: Level | undefined, values: Float64Array): World {
    const world = new World(level);
    world.values.set(values);
    return world;
  }

  get outcome(): (typeof OUTCOMES)[number] {
    return OUTCOMES[this.at(SLOT.status)] ?? 'playing';
  }

  /** Signed, as modders think of them. */
  get registers(): number[] {
    return Array.from({ length: REGISTER_COUNT }, (_, index) => this.at(SLOT.registers + index) | 0);
  }

  at(slot: number): number {
    return this.values[slot] ?? 0;
  }

  /** Wraps at 32 bits. */
  put(slot: number, value: number): void {
    this.values[slot] = value >>> 0;
  }

  add(slot: number, amount: number): void {
    this.put(slot, this.at(slot) + amount);
  }

  /** Without a map, every valid block pointer is taken to be one cell. */
  cellsOf(pointer: number): number {
    if (pointer < 1 || pointer > MAX_BLOCK_POINTERS) return 0;
    const cells = this.level?.blockPointers?.cells;
    return cells ? (cells.get(pointer)?.length ?? 0) : 1;
  }

  readonly call: Call = ({ id }, args) => {
    const first = args[0] ?? 0;
    const pin = PINS[id] ? this.#pinOf(id, first) : NaN;
    if (!Number.isNaN(pin)) return pin;
    return Number(BEHAVIOURS[id]?.(this, first, args[1] ?? 0, args[2] ?? 0)) >>> 0;
  };

  set({ getter, pointer, value }: Input): void {
    const slot = inputSlotOf(getter);
    if (getter.params.length === 0) this.put(slot, value);
    else if (pointer === undefined) this.values.fill(value >>> 0, slot, slot + POINTER_SLOTS);
    else this.put(slot + pointer, value);
  }

  /** Follows a change on the map. The script may have opened or paved some of a pointer's cells already. */
  change(amounts: Readings): void {
    for (const [slot, amount] of amounts) {
      const pointer = [SLOT.groundCells, SLOT.pathCells]
        .map((first) => slot - first)
        .find((each) => each > 0 && each < POINTER_SLOTS);
      this.put(
        slot,
        clamp(this.at(slot) + amount, 0, pointer === undefined ? Infinity : this.cellsOf(pointer)),
      );
    }
  }

  /** What a getter would give now, without its side effects. */
  peek(getter: NerpFunction, pointer = 0): number {
    const before = this.values.slice(0, INITIAL_VALUES.length);
    const value = this.call(getter, Uint32Array.of(pointer));
    this.values.set(before);
    return value;
  }

  closeBriefing(): void {
    if (this.outcome !== 'playing') return;
    this.put(SLOT.objectiveShowing, 0);
    this.put(SLOT.objectiveSwitch, 1);
  }

  get offersNext(): boolean {
    return this.at(SLOT.message) !== 0 && this.at(SLOT.awaitingClick) !== 0 && !this.at(SLOT.arrowHidden);
  }

  dismissMessage(): void {
    if (this.at(SLOT.awaitingClick)) this.add(SLOT.dismissed, 1);
    this.put(SLOT.awaitingClick, 0);
  }

  /** Advances the timers, as the game does after the script in each frame. */
  passTime(milliseconds: number): void {
    const { values } = this;
    const elapsed = Math.min(milliseconds, MAX_FRAME_MS);
    if (!this.at(SLOT.paused) && !this.at(SLOT.objectiveShowing)) {
      // The game's timers are 32-bit floats.
      for (let slot = SLOT.timers; slot < SLOT.timers + TIMER_COUNT; slot++)
        values[slot] = Math.fround(this.at(slot) + elapsed);
    }
    if (this.at(SLOT.messageIsTimed))
      values[SLOT.messageTimer] = Math.max(0, this.at(SLOT.messageTimer) - elapsed);
    else if (!this.at(SLOT.awaitingClick)) values[SLOT.messageTimer] = 0;
  }

  #pinOf(id: number, pointer: number): number {
    const offset = FUNCTIONS[id]?.params.length && pointer < POINTER_SLOTS ? pointer : 0;
    return this.at((PINS[id] ?? 0) + offset);
  }
}
