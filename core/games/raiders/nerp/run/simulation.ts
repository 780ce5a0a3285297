// Runs a script tick by tick. The run is deterministic, so any tick can be reproduced from the setup.
import { error, type Problem } from '../../../../problem';
import { formatNumber } from '../../../../units';
import type { Level } from '../../level';
import type { Script } from '../compile';
import type { NerpFunction } from '../functions';
import { placeOfWord } from '../places';
import { bareCall } from './bare';
import type { Event } from './events';
import { Machine, ScriptCrash } from './machine';
import { effectsOf } from './map-events';
import { SLOT } from './state';
import { World } from './world';

/** Going back replays from the snapshot before, so this bounds its cost. */
const TICKS_PER_SNAPSHOT = 256;

export interface Setup {
  readonly seed: number;
  readonly tickMs: number;
  /** How many ticks the opening briefing stays up. */
  readonly briefing: number;
  /** The player clicks Next as soon as a message waits for it. */
  readonly autoNext: boolean;
  readonly events: readonly Event[];
  /** Run without a world, as the interpreter's own tests do. */
  readonly isBare?: boolean;
  /** Keep no snapshots, which would fill the memory over a long run. For runs that never seek backwards. */
  readonly isForwardOnly?: boolean;
}

export const DEFAULT_SETUP: Setup = { seed: 1, tickMs: 40, briefing: 3, autoNext: false, events: [] };

/** Called after each function has run. `args` is reused, so it must not be kept. */
export type CallListener = (called: NerpFunction, args: Uint32Array, result: number) => void;

export class Simulation {
  readonly world: World;
  /** How many ticks have run. */
  tick = 0;
  /** The crash that interrupted the last tick. No more ticks run after it. */
  crash: Problem | undefined;
  listener: CallListener | undefined;

  readonly machine: Machine;
  readonly #events: ReadonlyMap<number, readonly Event[]>;
  readonly #snapshots: Float64Array[];

  constructor(
    readonly script: Script,
    level: Level | undefined,
    private readonly setup: Setup,
    /** A simulation of the same script, level and setup, whose snapshots this one shares. */
    snapshotSource?: Simulation,
  ) {
    const world = (this.world = new World(setup.isBare ? undefined : level));
    world.put(SLOT.random, setup.seed);
    const inputs = setup.events.flatMap(({ input }) => input ?? []);
    const call = setup.isBare ? bareCall(world, inputs) : world.call;
    this.machine = new Machine(script.program.words, (called, args) => {
      const result = call(called, args);
      this.listener?.(called, args, result);
      return result;
    });
    this.#events = Map.groupBy(setup.isBare ? [] : setup.events, ({ tick }) => tick);
    this.#snapshots = snapshotSource ? snapshotSource.#snapshots : [world.values.slice()];
  }

  get outcome(): World['outcome'] | 'fault' {
    return this.crash ? 'fault' : this.world.outcome;
  }

  advance(): void {
    if (this.crash) return;
    const { world, setup } = this;
    this.tick++;
    if (this.tick === setup.briefing + 1) world.closeBriefing();
    for (const event of this.#events.get(this.tick) ?? []) this.#perform(event);
    // An action that no player could take ends the run, which must not go on as if it had been taken.
    if (this.outcome === 'fault') return;
    if (setup.autoNext && world.offersNext && !world.at(SLOT.messageIsTimed)) world.dismissMessage();

    try {
      this.machine.run();
    } catch (thrown) {
      if (!(thrown instanceof ScriptCrash)) throw thrown;
      const { code, remedy } = thrown;
      const message = `At tick ${formatNumber(this.tick)}: ${thrown.message}`;
      this.crash = error({ ...placeOfWord(this.script, this.machine.index), code, message, remedy });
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
      this.crash = undefined;
    }
    while (this.tick < tick && !this.crash) this.advance();
  }

  #perform({ input, action, clicksNext }: Event): void {
    const { world } = this;
    if (input) world.set(input);
    if (clicksNext && world.offersNext) world.dismissMessage();
    const effect = action && world.level && effectsOf(world.level, this.setup.events).get(action);
    if (effect instanceof ScriptCrash) {
      const message = `At tick ${formatNumber(this.tick)}: ${effect.message}`;
      this.crash ??= error({ file: this.script.name, code: effect.code, message, remedy: effect.remedy });
    } else if (effect) {
      world.change(effect);
    }
  }
}
