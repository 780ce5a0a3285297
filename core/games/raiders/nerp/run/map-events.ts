// Works out beforehand what a scenario's actions on the map do to the world, so that the world stays an array of numbers.
import { memoize } from '../../../../memoize';
import type { Level } from '../../level';
import type { Cave } from '../../mission/mission';
import { LevelPlay, type MapAction, type Readings } from './level-play';
import { ScriptCrash } from './machine';
import type { Event } from './events';

/** How much each slot changes; or why the action cannot be done. */
export type Effect = Readings | ScriptCrash;

export const startReadingsOf = memoize((level: Level): Readings => new LevelPlay(level).readings);

/** In the order in which they happen. */
const actionsIn = (events: readonly Event[], lastTick = Infinity): MapAction[] =>
  events
    .filter(({ tick }) => tick <= lastTick)
    .sort((a, b) => a.tick - b.tick)
    .flatMap(({ action }) => action ?? []);

function attempt(play: LevelPlay, action: MapAction): ScriptCrash | undefined {
  try {
    play.perform(action);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof ScriptCrash) return thrown;
    throw thrown;
  }
}

export const effectsOf = memoize((level: Level, events: readonly Event[]): ReadonlyMap<MapAction, Effect> => {
  const effects = new Map<MapAction, Effect>();
  let play: LevelPlay | undefined;
  let before = startReadingsOf(level);
  for (const action of actionsIn(events)) {
    play ??= new LevelPlay(level);
    const [crash, after] = [attempt(play, action), play.readings];
    const changes = new Map<number, number>();
    for (const slot of new Set([...before.keys(), ...after.keys()]))
      if (after.get(slot) !== before.get(slot))
        changes.set(slot, (after.get(slot) ?? 0) - (before.get(slot) ?? 0));
    effects.set(action, crash ?? changes);
    before = after;
  }
  return effects;
});

function playUntil(level: Level, events: readonly Event[], tick: number): LevelPlay {
  const play = new LevelPlay(level);
  for (const action of actionsIn(events, tick)) attempt(play, action);
  return play;
}

/** The level at a tick. `openedPointers` are those whose walls the script has knocked down. */
export const caveAt = (
  level: Level,
  events: readonly Event[],
  tick: number,
  openedPointers: readonly number[],
): Cave =>
  playUntil(level, events, tick).caveWith(
    openedPointers.flatMap((pointer) => level.blockPointers?.cells.get(pointer) ?? []),
  );

/** Why an action could not be done at a tick, if it could not. */
export const objectionTo = (
  level: Level,
  events: readonly Event[],
  tick: number,
  action: MapAction,
): string | undefined => attempt(playUntil(level, events, tick), action)?.message;
