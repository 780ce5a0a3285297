// Plays a script tick by tick. All that happens follows from the set-up, so any tick can be had again.
import { error, type Problem } from '../../../../problem';
import { formatNumber } from '../../../../units';
import type { Level } from '../../level';
import type { Script } from '../compile';
import type { NerpFunction } from '../functions';
import { placeOfWord } from '../places';
import { bareCall } from './bare';
import { type Call, ScriptCrash, Machine } from './machine';
import { SLOT } from './state';
import { type Input, World } from './world';

/** Going back replays from the snapshot before, so this bounds its cost. */
const TICKS_PER_SNAPSHOT = 256;

/** Something that the player does just before a tick. Ticks count from 1. */
export type Event = { readonly tick: number } & (
  { readonly input: Input } | { readonly input?: undefined; readonly clicksNext: true }
);

export interface Setup {
  readonly seed: number;
  readonly tickMs: number;
  /** How many ticks the opening briefing stays up. */
  readonly briefing: number;
  /** The player clicks Next as soon as a message waits for it. */
  readonly autoNext: boolean;
  readonly events: readonly Event[];
  /** With no world, as the interpreter's own tests run. */
  readonly isBare?: boolean;
  /** It will not go back, so it keeps no snapshots, which over a long run fill the memory. */
  readonly isForwardOnly?: boolean;
}

export const DEFAULT_SETUP: Setup = { seed: 1, tickMs: 40, briefing: 3, autoNext: false, events: [] };

/** Is told of each function that has run. `args` is only lent. */
export type CallListener = (called: NerpFunction, args: Uint32Array, result: number) => void;

export class Simulation {
  readonly world: World;
  /** How many ticks have run. */
  tick = 0;
  /** What stopped the last tick part-way. No more will run. */
  fault: Problem | undefined;
  listener: CallListener | undefined;

  readonly machine: Machine;
  readonly #events: ReadonlyMap<number, readonly Event[]>;
  readonly #snapshots: Float64Array[];

  constructor(
    private readonly script: Script,
    level: Level | undefined,
    private readonly setup: Setup,
    /** Another simulation of the very same things, whose snapshots this one may use. */
    twin?: Simulation,
  ) {
    const world = (this.world = new World(setup.isBare ? undefined : level));
    world.put(SLOT.random, setup.seed);
    const call: Call = setup.isBare
      ? bareCall(
          world,
          setup.events.flatMap(({ input }) => input ?? []),
        )
      : world.call;
    this.machine = new Machine(script.program.words, (called, args) => {
      const result = call(called, args);
      this.listener?.(called, args, result);
      return result;
    });
    this.#events = Map.groupBy(setup.isBare ? [] : setup.events, ({ tick }) => tick);
    this.#snapshots = twin ? twin.#snapshots : [world.values.slice()];
  }

  get outcome(): World['outcome'] | 'fault' {
    return this.fault ? 'fault' : this.world.outcome;
  }

  advance(): void {
    if (this.fault) return;
    const { world, setup } = this;
    this.tick++;
    if (this.tick === setup.briefing + 1) world.closeBriefing();
    for (const { input } of this.#events.get(this.tick) ?? []) {
      if (input) world.set(input);
      else if (world.offersNext) world.dismissMessage();
    }
    if (setup.autoNext && world.offersNext && !world.at(SLOT.messageIsTimed)) world.dismissMessage();

    try {
      this.machine.run();
    } catch (thrown) {
      if (!(thrown instanceof ScriptCrash)) throw thrown;
      const { code, message, remedy } = thrown;
      const place = placeOfWord(this.script, this.machine.index);
      this.fault = error({
        ...place,
        code,
        message: `At tick ${formatNumber(this.tick)}: ${message}`,
        remedy,
      });
      return;
    }
    world.passTime(setup.tickMs);
    if (!setup.isForwardOnly && this.tick === this.#snapshots.length * TICKS_PER_SNAPSHOT)
      this.#snapshots.push(world.values.slice());
  }

  /** Goes to the end of a tick, earlier or later. */
  seek(tick: number): void {
    const nearest = Math.min(Math.floor(tick / TICKS_PER_SNAPSHOT), this.#snapshots.length - 1);
    const snapshot = this.#snapshots[nearest];
    if (snapshot && (tick < this.tick || nearest * TICKS_PER_SNAPSHOT > this.tick)) {
      this.world.values.set(snapshot);
      this.tick = nearest * TICKS_PER_SNAPSHOT;
      this.fault = undefined;
    }
    while (this.tick < tick && !this.fault) this.advance();
  }
}
