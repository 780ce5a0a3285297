// The races that the game's menus list. See section 9 of docs/formats/racers-new-track.md.
import { findIn, type Folder } from '../../../files';
import type { Part } from '../../../formats/loader';
import { foldCase, parentOf } from '../../../paths';
import { refuse } from '../../../problem';
import { readWholeSrf } from '../strings/srf';
import { type Entry, type EntryFile, readEntries } from '../tokens/entries';
import { inTitleCase, RCB, titleOf } from '../track/titles';

export const RACE_LIST = 'MENUDATA/LEGORACE.RCB';

/** Both numbers are fixed in the program. */
export const MENU = { circuits: 7, places: 4 };
export const MIRRORED_CIRCUITS = [3, 4, 5];

export interface MenuRace {
  readonly entry: Entry;
  /** Its place in the file, by which the game keeps best times. */
  readonly index: number;
  readonly id: string;
  readonly folder: string;
  readonly title: string;
  readonly titleNumber?: number;
  /** From 0. */
  readonly circuit?: number;
  readonly place: number;
  readonly isMirrored: boolean;
  /** A place in a mirrored circuit stays one when a new track has taken it over. */
  readonly kind: 'track' | 'mirrored' | 'test';
}

export interface RaceMenu {
  /** The folder that has GAMEDATA and MENUDATA. */
  readonly game: Folder;
  readonly list: Part<EntryFile>;
  readonly races: readonly MenuRace[];
  /** The names of the tracks, in every language. English comes first. */
  readonly names: readonly Part<readonly string[]>[];
}

/** The folder that has GAMEDATA and MENUDATA, for a track's. */
export const gameAround = (track: string): string => parentOf(parentOf(track));

/** The string table of one name in each language's folder. */
export function tablesIn({ files, path }: Folder, folder: string, name: string): Part<readonly string[]>[] {
  const top = findIn(files, path, folder);
  const isEnglish = (language: string): number => Number(foldCase(language) === 'ENGLISH');
  return (top === undefined ? [] : files.list(top))
    .toSorted((a, b) => isEnglish(b) - isEnglish(a))
    .flatMap((language) => {
      const table = findIn(files, path, `${folder}/${language}/${name}`);
      const bytes = table === undefined ? undefined : files.read(table);
      return table !== undefined && bytes ? { path: table, value: readWholeSrf(table, bytes) } : [];
    });
}

export function readMenu(game: Folder): RaceMenu | undefined {
  const { files, path: top } = game;
  const path = findIn(files, top, RACE_LIST);
  const bytes = path === undefined ? undefined : files.read(path);
  if (path === undefined || !bytes) return undefined;
  const [value, names] = [readEntries(path, bytes), tablesIn(game, 'MENUDATA', 'CIRCUIT.SRF')];
  const races = value.top.records(RCB.races).map((entry, index): MenuRace => {
    const [folder, titleNumber] = [entry.string(RCB.folder) ?? '', entry.number(RCB.title)];
    const digit = /^c(\d)$/.exec(entry.string(RCB.circuit) ?? '')?.[1];
    const circuit = digit === undefined ? undefined : Number(digit);
    const isMirrored = entry.child(RCB.mirrored) !== undefined;
    const kind =
      entry.name === 'test'
        ? 'test'
        : isMirrored || MIRRORED_CIRCUITS.includes(circuit ?? -1)
          ? 'mirrored'
          : 'track';
    const named = kind === 'test' ? '' : inTitleCase(names[0]?.value[titleNumber ?? -1] ?? '');
    const title = named || titleOf(files, findIn(files, top, `GAMEDATA/${folder}`) ?? folder);
    return {
      entry,
      index,
      id: entry.name,
      folder,
      title,
      titleNumber,
      circuit,
      place: entry.number(RCB.place) ?? 0,
      isMirrored,
      kind,
    };
  });
  return { game, list: { path, value }, races, names };
}

export function requireMenu(game: Folder, file: string): RaceMenu {
  const message = `It has no ${RACE_LIST}, the list of the game's races.`;
  return (
    readMenu(game) ??
    refuse({ code: 'no-menu', file, message, remedy: "Use the game's folder, or its LEGO.JAM." })
  );
}

/** The mirrored races of a track. */
export const mirrorsOf = ({ races }: RaceMenu, race: MenuRace): MenuRace[] =>
  races.filter(
    (other) => race.kind === 'track' && other.isMirrored && foldCase(other.folder) === foldCase(race.folder),
  );

/** What a new track in this place costs, and what it can do there. */
export function costOf(menu: RaceMenu, race: MenuRace, withMirrors: boolean): string[] {
  const { kind, title, circuit = 0, isMirrored } = race;
  if (kind === 'test')
    return [
      "The garage's test drive runs it at once, alone, with nothing to unlock.",
      'No race is lost, only the track of the test drive.',
    ];
  const times = "The old track's best times stay in the saved game.";
  if (kind === 'mirrored')
    return [
      isMirrored
        ? `Only the mirrored ${title} is lost. The track itself stays.`
        : `${title} leaves the menus.`,
      `It can be raced once circuit ${circuit + 1} is unlocked, and not in time trials.`,
      times,
    ];
  const staysMirrored = !withMirrors && mirrorsOf(menu, race).length > 0;
  return [
    `${title} ${staysMirrored ? 'is left only as a mirrored race' : 'leaves the menus'}. Its files stay in the game.`,
    circuit < 3
      ? 'It can be raced in the circuit, alone and as a time trial.'
      : `It can be raced once circuit ${circuit + 1} is unlocked.`,
    times,
  ];
}
