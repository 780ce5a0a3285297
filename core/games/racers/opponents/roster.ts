// All the opponents of a game, by circuit and by start slot. No path is read for this.
import type { Files } from '../../../files';
import { distinct, itemAt } from '../../../lists';
import { compareText, joinPath } from '../../../paths';
import { menusOf, titleOf } from '../track/titles';
import { SLOTS, variantOf } from '../track/variants';
import { circuitsAt, circuitTitle, driversAt } from './circuits';
import { racerName } from './names';

/** Slot 0 is the player's. */
export const OPPONENT_SLOTS = SLOTS.slice(1);

export interface CircuitRacer {
  readonly slot: number;
  readonly name: string;
  /** The files of its paths, on all the circuit's tracks. */
  readonly paths: readonly string[];
}

export interface Circuit {
  readonly title: string;
  readonly tracks: readonly string[];
  /** The titles of the other circuits that play some of the same files, as the mirrored ones do. */
  readonly sharedWith: readonly string[];
  readonly racers: readonly CircuitRacer[];
}

const pathsIn = (files: Files, folder: string, slot: number): string[] =>
  files.list(folder).flatMap((name) => (variantOf(name)?.slot === slot ? joinPath(folder, name) : []));

/** Each track is listed once. One that is in no circuit is listed by itself, after the circuits. */
export function rosterOf(files: Files, folders: readonly string[]): Circuit[] {
  const tracks = folders
    .filter((folder) => OPPONENT_SLOTS.some((slot) => pathsIn(files, folder, slot).length > 0))
    .map((folder) => ({ folder, title: titleOf(files, folder), ids: circuitsAt(files, folder) }));
  // A source may hold several copies of the game.
  const groups = Map.groupBy(tracks, ({ folder, ids: [id] }) =>
    id === undefined ? `track ${folder}` : `circuit ${menusOf(files, folder) ?? ''} ${id}`,
  );
  return [...groups]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, own]) => {
      const {
        folder,
        title,
        ids: [id],
      } = itemAt(own, 0);
      const drivers = driversAt(files, folder);
      return {
        title: id === undefined ? title : circuitTitle(id),
        tracks: own.map((track) => track.title),
        sharedWith: distinct(own.flatMap(({ ids }) => ids.slice(1))).map(circuitTitle),
        racers: OPPONENT_SLOTS.map((slot) => ({
          slot,
          name: racerName(drivers, slot),
          paths: own.flatMap((track) => pathsIn(files, track.folder, slot)),
        })),
      };
    });
}
