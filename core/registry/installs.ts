import { isBattlefieldArchive } from '../games/battlefield/install';
import { isExportName } from '../export-names';
import { ancestorsOf, foldCase } from '../paths';
import { isReadByRacers } from '../games/racers/install';
import { isRaidersWad, isReadByRaiders } from '../games/raiders/install';

export interface Game {
  readonly id: 'racers' | 'raiders';
  readonly title: string;
}

/** Lists a folder, given as a path from the one being recognised. */
export type ListFolder = (path: string) => readonly string[];

const has = (names: readonly string[], wanted: string): string | undefined =>
  names.find((name) => foldCase(name) === foldCase(wanted));

/** The game whose install folder this is. */
export function recogniseGame(list: ListFolder): Game | undefined {
  const names = list('');
  // An install that runs from loose files has no LEGO.JAM, so any two of the three will do.
  if (['LEGORacers.exe', 'GolDP.dll', 'LEGO.JAM'].filter((name) => has(names, name)).length >= 2) {
    return { id: 'racers', title: 'LEGO Racers' };
  }
  const data = has(names, 'Data');
  if (names.some(isRaidersWad) || (data && has(list(data), 'Lego.cfg'))) {
    return { id: 'raiders', title: 'LEGO Rock Raiders' };
  }
  return undefined;
}

const READS: Readonly<Record<Game['id'], (path: string) => boolean>> = {
  racers: isReadByRacers,
  raiders: isReadByRaiders,
};

/** Whether a file or folder on disk, by its path in the install, is one that the game would read. */
export const isReadBy = ({ id }: Pick<Game, 'id'>, path: string): boolean => READS[id](path);

/**
 * For a path with archives open in place: the archive that holds it, if no game reads that one. Any game will do, since
 * a folder such as the demo holds several, and is recognised as only one of them.
 */
export function unreadArchiveOf(path: string): string | undefined {
  const archive = ancestorsOf(path).find(isExportName);
  if (archive === undefined || isBattlefieldArchive(archive)) return undefined;
  return Object.values(READS).some((reads) => reads(archive)) ? undefined : archive;
}
