// Puts a track in one of the menus' places, with its name in every language.
import { findIn, type Folder } from '../../../files';
import type { FilesEdit, Part } from '../../../formats/loader';
import { distinct } from '../../../lists';
import { foldCase, nameOf } from '../../../paths';
import { type Problem, refuse, warning } from '../../../problem';
import { assertFolderName, assertTrackName, normalizeName } from '../design/names';
import { withRows, writeSrf } from '../strings/srf';
import { applySplices, type Splice } from '../tokens/entries';
import { formatKeyword, formatString } from '../tokens/notation';
import { readRecord } from '../track/build-record';
import { inTitleCase, RCB } from '../track/titles';
import { captionOf, withCaption } from '../design/caption';
import { gameAround, type MenuRace, mirrorsOf, type RaceMenu, readMenu, tablesIn } from './races';

type Tables = readonly Part<readonly string[]>[];

/**
 * An added string's number follows from the race that it is for, and not from the table's length. So two mods that
 * fill different places never want the same number.
 */
const FIRST_ADDED = { name: 40, caption: 200 };

export interface Placing {
  /** The path of the track's folder. */
  readonly folder: string;
  readonly name: string;
  readonly race: MenuRace;
  /** A track's mirrored race is replaced too. */
  readonly withMirrors: boolean;
}

const menuText = (name: string): string => normalizeName(name).toUpperCase();
const captionTables = (game: Folder): Tables => tablesIn(game, 'GAMEDATA/COMMON', 'GAME.SRF');

function addedNumber(tables: Tables, first: number, race: MenuRace, own: number | undefined): number {
  for (let number = first + race.index; ; number += first)
    if (number === own || tables.every(({ value }) => !value[number])) return number;
}

function withStrings(tables: Tables, numbers: readonly number[], text: string): [string, Uint8Array][] {
  return (numbers.length > 0 ? tables : []).map(({ path, value }) => {
    const rows = withRows(value, Math.max(...numbers) + 1);
    return [
      path,
      writeSrf(
        path,
        rows.map((row, number) => (numbers.includes(number) ? text : row)),
      ),
    ];
  });
}

/** A race keeps the number of its name, unless one that stays has the same. */
function nameNumberOf({ races, names }: RaceMenu, race: MenuRace, replaced: readonly MenuRace[]): number {
  const { titleNumber } = race;
  const isShared = races.some(
    (other) => other.titleNumber === titleNumber && other.kind !== 'test' && !replaced.includes(other),
  );
  const isOwn = titleNumber !== undefined && titleNumber >= 0 && !isShared && replaced[0]?.kind === 'track';
  return isOwn ? titleNumber : addedNumber(names, FIRST_ADDED.name, race, isShared ? undefined : titleNumber);
}

function splicesFor(
  { entry }: MenuRace,
  folder: string,
  titleNumber: number,
  staysMirrored: boolean,
): Splice[] {
  const [old, insert] = [
    entry.child(RCB.folder),
    `${formatKeyword(RCB.folder)} ${formatString(folder.toLowerCase())}`,
  ];
  const flags = staysMirrored ? [] : entry.children.filter(({ keyword }) => keyword === RCB.mirrored);
  return [
    old ? { ...old.removal, insert } : entry.append(insert),
    ...entry.setValues(RCB.title, 'int', [titleNumber]),
    ...flags.map(({ removal }) => removal),
  ];
}

/** The loading screen's caption. A replaced track's is taken over, and is renamed if it is that track's name. */
function captionFiles(
  menu: RaceMenu,
  { folder, race }: Placing,
  replaced: readonly MenuRace[],
  text: string,
): [string, Uint8Array][] {
  const { files, path: top } = menu.game;
  const tables = captionTables(menu.game);
  const [old, own] = [findIn(files, top, `GAMEDATA/${race.folder}`), captionOf({ files, path: folder })];
  if (own === undefined) return [];
  const isStillListed = menu.races.some(
    (other) => !replaced.includes(other) && other.folder.toUpperCase() === race.folder.toUpperCase(),
  );
  const takenOver =
    race.kind === 'track' && !isStillListed && old !== undefined
      ? captionOf({ files, path: old })
      : undefined;
  if (takenOver === undefined && tables.length === 0) return [];
  const number = takenOver ?? addedNumber(tables, FIRST_ADDED.caption, race, own);
  const isName =
    takenOver === undefined || tables.some(({ value }) => inTitleCase(value[number] ?? '') === race.title);
  return [
    ...withStrings(tables, isName ? [number] : [], text),
    ...withCaption({ files, path: folder }, number),
  ];
}

/** The menus' fonts have only the characters that the game's own text needs. */
function checkLetters({ names, list }: RaceMenu, text: string): Problem[] {
  const known = names.flatMap(({ value }) => value).join('');
  const unknown = distinct(text.replace(/[A-Z\d '.!-]/g, '')).filter((letter) => !known.includes(letter));
  const message = `The name has ${unknown.join(' ')}, which no other name in the menus has, so the game's font may lack it.`;
  return unknown.length === 0
    ? []
    : [
        warning({
          code: 'unknown-letter',
          file: list.path,
          message,
          remedy: 'If it does not show, use A to Z.',
        }),
      ];
}

export function placeTrack(menu: RaceMenu, placing: Placing): FilesEdit & { problems: Problem[] } {
  const { folder, name, race, withMirrors } = placing;
  const { list, names } = menu;
  assertTrackName(folder, name);
  assertFolderName(folder, nameOf(folder));
  if (!findIn(menu.game.files, folder, `${nameOf(folder)}.RAB`))
    refuse({
      code: 'not-a-track',
      file: folder,
      message: `The folder has no ${nameOf(folder)}.RAB, so the game could not load it.`,
      remedy: 'Build the track, or give its RAB the name of its folder.',
    });

  const text = menuText(name);
  const replaced = [race, ...(withMirrors ? mirrorsOf(menu, race) : [])];
  const numbers = replaced.map((each) => nameNumberOf(menu, each, replaced));
  const splices = replaced.flatMap((each, index) =>
    splicesFor(each, nameOf(folder), numbers[index] ?? 0, each !== race),
  );
  const message = 'The game has no CIRCUIT.SRF in any language, so the name was not set.';
  const unnamed = warning({
    code: 'no-names',
    file: list.path,
    message,
    remedy: 'Use a whole copy of the game.',
  });
  return {
    label:
      race.kind === 'test'
        ? `Make ${name} the test drive`
        : `Put ${name} in place of ${race.isMirrored ? 'the mirrored ' : ''}${race.title}`,
    files: new Map([
      [list.path, applySplices(list.value.file, splices)],
      ...withStrings(names, numbers, text),
      ...captionFiles(menu, placing, replaced, text),
    ]),
    problems: names.length === 0 ? [unnamed] : checkLetters(menu, text),
  };
}

/** Gives a track its new name wherever the game shows the one that it was last built with. */
export function renameInMenus({ files, path: folder }: Folder, name: string): Map<string, Uint8Array> {
  const game = { files, path: gameAround(folder) };
  const [old, text] = [readRecord({ files, path: folder })?.name ?? name, name].map(menuText) as [
    string,
    string,
  ];
  const menu = old === text ? undefined : readMenu(game);
  const races = menu?.races.filter((race) => foldCase(race.folder) === foldCase(nameOf(folder))) ?? [];
  if (!menu || races.length === 0) return new Map();
  const renamed = (tables: Tables, numbers: readonly (number | undefined)[]) =>
    tables.flatMap((table) =>
      withStrings(
        [table],
        numbers.flatMap((number = -1) => (table.value[number] === old ? number : [])),
        text,
      ),
    );
  return new Map([
    ...renamed(
      menu.names,
      races.map(({ titleNumber }) => titleNumber),
    ),
    ...renamed(captionTables(game), [captionOf({ files, path: folder })]),
  ]);
}
