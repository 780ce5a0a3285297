// What the editor calls a racer and each of its paths.
import type { Files } from '../../../files';
import { nameOf, withoutExtension } from '../../../paths';
import { formatSeconds } from '../../../units';
import { flyingLap } from '../paths/speed';
import { loadTrack, type Track } from '../track/track';
import { slotName, variantOf } from '../track/variants';
import { driversAt } from './circuits';

export type Drivers = readonly (string | undefined)[];

export interface TrackWithDrivers extends Track {
  /** By start slot. */
  readonly drivers: Drivers;
}

export const loadTrackWithDrivers = (files: Files, folder: string, opened?: string): TrackWithDrivers => ({
  ...loadTrack(files, folder, opened),
  drivers: driversAt(files, folder),
});

/** Slot 0 is the player's, whoever the circuit lists there. */
export function racerName(drivers: Drivers, slot: number): string {
  const name = slot > 0 ? drivers[slot] : undefined;
  if (name === undefined) return slotName(slot);
  return drivers.slice(1).filter((other) => other === name).length > 1 ? `${name} (${slotName(slot)})` : name;
}

export interface Opponent {
  /** The racer's name, with a number if it has several paths. A path that no racer has keeps its file's name. */
  readonly name: string;
  /** The time of a lap at racing speed, or '' if the path does not go round. */
  readonly pace: string;
  /** The name and the pace. */
  readonly label: string;
}

/** By the path of each route's file. */
export function opponentsOf({ routes, course, drivers }: TrackWithDrivers): Map<string, Opponent> {
  const bySlot = Map.groupBy(routes, ({ path }) => variantOf(path)?.slot);
  const named = [...bySlot].flatMap(([slot, own]) =>
    own.map(({ path, value }, index) => {
      const number = own.length > 1 ? `, path ${index + 1}` : '';
      const name = slot === undefined ? withoutExtension(nameOf(path)) : racerName(drivers, slot) + number;
      const lap = flyingLap(value.path, course.line);
      const pace = lap === undefined ? '' : formatSeconds(lap);
      return [path, { name, pace, label: pace ? `${name} · ${pace}` : name }] as const;
    }),
  );
  return new Map(named);
}
