// What the player or the world can change, of all that a script reads. The rest is the script's own, time, or chance.
import { range } from '../../../../lists';
import { once } from '../../../../memoize';
import type { Level } from '../../level';
import { MAX_BLOCK_POINTERS } from '../../map';
import { getterInArgument } from '../bytecode';
import type { Call, Flow } from '../flow';
import { functionNamed, FUNCTIONS, type NerpFunction } from '../functions';
import { inputSlotOf, World } from '../run/world';
import { type LevelLimits, limitsOf } from './level-limits';
import { between, fromValues, only, type ValueSet } from './value-set';

export interface Control {
  readonly getter: NerpFunction;
  readonly pointer: number | undefined;
  /** The key of the world's state that the getter reads. */
  readonly key: string;
  /** Two getters of the same value have the same slot. */
  readonly slot: number;
  /** What the getter can give. For stored crystals, see `Controls.crystals`. */
  readonly values: ValueSet;
  /** Only the script can lower it. */
  readonly onlyRises: boolean;
}

/** The game counts in signed integers. */
export const MAX_COUNT = 2 ** 31 - 1;

export const CRYSTALS = 'crystals.stored';
export const SKILLS = 'trainFlags';
export const GROUND = 'block[].groundCells';
export const PER_GROUND_CELL = 8;
export const PER_PATH_CELL = 2 ** 29;

const RECORD_OBJECTS = 10;
const MAX_UNKNOWN_CELLS = 64;
const ALL_SKILLS = 63;
const NOT_CONTROLS = /^(register\.|timer\.|objective\.|message\.|tutorial\.|random)/;
const RISING =
  /clicks$|pickedUp$|destroyed$|groundCells$|^hiddenObjectsFound|^buildingsTeleported|^trainFlags/;
const ON_OR_OFF = /^(callToArms|input\.anyKey|camera\.blockPointer|selected\.(Small|Walker|Large))/;

const CONTROL_GETTERS = new Set(
  FUNCTIONS.filter(({ returns, reads: [key] }) => returns && key !== undefined && !NOT_CONTROLS.test(key)),
);

export const isControl = (called: NerpFunction): boolean => CONTROL_GETTERS.has(called);

export const PUTS_CRYSTALS = ['AddPoweredCrystals', 'SetTutorialCrystals'].map(functionNamed);

export class Controls {
  readonly all: readonly Control[];
  /** The world before the first tick. */
  readonly start: World;
  readonly #bySlot = new Map<number, Control>();
  readonly #limits: () => LevelLimits | undefined;

  constructor(
    private readonly flow: Flow,
    readonly level: Level | undefined,
  ) {
    this.start = new World(level);
    this.#limits = once(() =>
      level?.isComplete ? limitsOf(level, this.#calls('SetTutorialBlockIsGround')) : undefined,
    );
    for (const call of flow.calls.filter(({ called }) => isControl(called)))
      for (const pointer of this.#pointersOf(call)) this.#add(call.called, pointer);
    this.all = [...this.#bySlot.values()];
  }

  /** Undefined for a getter that is no control, and for a block pointer that the level lacks. */
  of(getter: NerpFunction, pointer?: number): Control | undefined {
    if (!isControl(getter) || (pointer !== undefined && this.start.cellsOf(pointer) === 0)) return undefined;
    return this.#bySlot.get(inputSlotOf(getter, pointer));
  }

  /** How many crystals the level gives. That is not certain if no config says how many are in store at the start. */
  get crystals(): { readonly max: number; readonly isCertain: boolean } {
    const max = this.#limits()?.crystals;
    return { max: max ?? MAX_COUNT, isCertain: max !== undefined && this.level?.settings !== undefined };
  }

  /** How many crystals a call brings into the level. */
  crystalsPutBy(called: NerpFunction, first: number, second: number): number {
    if (!PUTS_CRYSTALS.includes(called)) return 0;
    return called.params.length === 1 ? first : this.start.cellsOf(first) * second;
  }

  #calls(name: string): boolean {
    return this.flow.calls.some(({ called }) => called.name === name);
  }

  #pointersOf({ args: [word] }: Call): (number | undefined)[] {
    if (word === undefined) return [undefined];
    const pointers = getterInArgument(word) ? range(1, MAX_BLOCK_POINTERS) : [word];
    return pointers.filter((pointer) => this.start.cellsOf(pointer) > 0);
  }

  #add(getter: NerpFunction, pointer: number | undefined): void {
    const [slot, [key = '']] = [inputSlotOf(getter, pointer), getter.reads];
    if (this.#bySlot.has(slot)) return;
    const values = this.#valuesOf(key, pointer ?? 0, this.start.peek(getter, pointer));
    this.#bySlot.set(slot, { getter, pointer, key, slot, values, onlyRises: RISING.test(key) });
  }

  #valuesOf(key: string, pointer: number, atStart: number): ValueSet {
    const cells = this.start.cellsOf(pointer);
    const multiples = (step: number, from: number, to: number): ValueSet =>
      fromValues(range(from, to).map((count) => (count * step) >>> 0));
    const painted = this.level?.blockPointers?.cells.get(pointer);
    if (key === GROUND) {
      // Without its map, a pointer may have any number of cells.
      if (!painted) return multiples(PER_GROUND_CELL, 0, MAX_UNKNOWN_CELLS);
      const open = this.level?.hasMap ? atStart / PER_GROUND_CELL : 0;
      const canOpen = painted.filter((cell) => this.#limits()?.canOpen(cell) ?? true).length;
      return multiples(PER_GROUND_CELL, open, Math.max(open, canOpen));
    }
    if (key === 'block[].pathCells') return multiples(PER_PATH_CELL, 0, painted ? cells : MAX_UNKNOWN_CELLS);
    if (key === 'oxygen') return this.level?.settings?.usesAir === false ? only(100) : between(1, 100);
    if (key === 'hiddenObjectsFound' && !this.#calls('SetHiddenObjectsFound'))
      return between(0, this.#limits()?.hiddenRaiders ?? MAX_COUNT);
    if (key.includes('recordObject')) return between(0, RECORD_OBJECTS);
    if (key === SKILLS) return between(0, ALL_SKILLS);
    return between(0, ON_OR_OFF.test(key) ? 1 : MAX_COUNT);
  }
}
