import { type Files, findIn } from '../../../files';
import { foldCase, joinPath, nameOf, withoutExtension } from '../../../paths';
import { readRecord } from './build-record';
import { readSrf } from '../strings/srf';
import { type Entry, readEntries } from '../tokens/entries';
import { manifestIn } from './folders';
import { TrackLoader } from './loader';

/** These are used when the game's own race list or strings are not available. */
const RETAIL_TITLES = new Map([
  ['RACEC0R0', 'Royal Knights Raceway'],
  ['RACEC0R1', 'Imperial Grand Prix'],
  ['RACEC0R2', 'Desert Adventure Dragway'],
  ['RACEC0R3', 'Magma Moon Marathon'],
  ['RACEC1R0', 'Dark Forest Dash'],
  ['RACEC1R1', 'Tribal Island Trail'],
  ['RACEC1R2', 'Amazon Adventure Alley'],
  ['RACEC1R3', 'Ice Planet Pathway'],
  ['RACEC2R0', 'Knightmare-athon'],
  ['RACEC2R1', 'Pirate Skull Pass'],
  ['RACEC2R2', 'Adventure Temple Trail'],
  ['RACEC2R3', 'Alien Rally Asteroid'],
  ['RACEC3R0', 'Rocket Racer Run'],
  ['TEST', 'Test track'],
]);

/** The keys of the game's list of races. */
export const RCB = { races: 0x27, place: 0x28, folder: 0x29, circuit: 0x2a, title: 0x2b, mirrored: 0x2c };

/** The game's string tables are in capitals. */
export const inTitleCase = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());

const idOf = (files: Files, folder: string): string =>
  foldCase(nameOf(folder) || withoutExtension(manifestIn(files, folder) ?? ''));

export const menusOf = (files: Files, folder: string): string | undefined =>
  findIn(files, folder, '../../MENUDATA');

/** A track's entries in the game's race list, or undefined if there is no list. */
export function racesOn(files: Files, folder: string): Entry[] | undefined {
  const menus = menusOf(files, folder);
  const list =
    menus === undefined ? undefined : new TrackLoader(files, menus).load('LEGORACE', 'RCB', readEntries);
  return list?.value.top
    .records(RCB.races)
    .filter((race) => foldCase(race.string(RCB.folder) ?? '') === idOf(files, folder));
}

export function titleOf(files: Files, folder: string): string {
  const [own, menus] = [idOf(files, folder), menusOf(files, folder)];
  const fallback = readRecord({ files, path: folder })?.name ?? RETAIL_TITLES.get(own) ?? own;
  if (menus === undefined) return fallback;

  const loader = new TrackLoader(files, menus);
  // The game shows no name for the test drive, whose number may be that of any string.
  const index = racesOn(files, folder)
    ?.find(({ name }) => name !== 'test')
    ?.number(RCB.title);
  const tables = ['ENGLISH', ...files.list(menus)].map((language) =>
    findIn(files, '', joinPath(menus, `${language}/CIRCUIT.SRF`)),
  );
  const title =
    index === undefined ? undefined : loader.at(tables.find(Boolean), readSrf)?.value.strings[index];
  return title?.trim() ? inTitleCase(title) : fallback;
}
