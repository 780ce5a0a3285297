// A made-up LEGO Racers whose menus have the retail game's shape. Its own tracks have only what a donor needs.
import { readWholeSrf, writeSrf } from '../../core/games/racers/strings/srf';
import { readEntries, writeTokens } from '../../core/games/racers/tokens/entries';
import { distinct, range } from '../../core/lists';

export const FOLDERS = [...range(0, 11).map((each) => `RACEC${each >> 2}R${each % 4}`), 'RACEC3R0'];
export const LANGUAGES = ['ENGLISH', 'FRENCH', 'GERMAN'];

const titleOf = (track: number, language: string) => `${language} TRACK ${track}`;

function raceList() {
  const entry = (track: number, circuit: number, isMirrored: boolean) =>
    `k_27 "t${track}${isMirrored ? 'm' : ''}" { k_29 "${FOLDERS[track].toLowerCase()}" k_2A "c${circuit}" k_28 ${track % 4} k_2B ${4 + track} ${isMirrored ? 'k_2C' : ''} k_2D "theme" k_2E "KK" }`;
  const entries = [
    ...FOLDERS.map((_, track) => entry(track, track < 12 ? track >> 2 : 6, false)),
    ...range(0, 11).map((track) => entry(track, 3 + (track >> 2), true)),
    'k_27 "test" { k_29 "test" k_2B 0 }',
  ];
  return writeTokens(`k_27 [${entries.length}] { ${entries.join(' ')} }`);
}

export function donorFiles(folder: string, caption = 0): Record<string, Uint8Array | string> {
  return {
    [`GAMEDATA/${folder}/${folder}.RAB`]: writeTokens(
      `k_35 "Donor" { k_40 "shared.wdf" k_2D "letters.fdf" k_2F "hud.idf" k_3C "noises.sbk" k_3D "voices" k_30 "tunes"
        k_3A "sparks.emf" "own.emf" k_33 "bricks.pwf" "power.maf" "power.wdf" k_49 "flyby" k_3F "own.sbk" }`,
    ),
    [`GAMEDATA/${folder}/TUNES`]: `${folder}.TUN\r\n`,
    [`GAMEDATA/${folder}/LOADSCRN.LSB`]: writeTokens(`k_27 { k_28 "loading" k_2A ${caption} }`),
  };
}

export const COMMON_FILES = {
  'GAMEDATA/COMMON/SHARED.WDB': new Uint8Array(),
  'GAMEDATA/COMMON/POWER.WDB': new Uint8Array(),
  'GAMEDATA/COMMON/HUD.IDB': writeTokens('k_27 [0] { }'),
  'GAMEDATA/COMMON/SPARKS.EMB': writeTokens('k_27 [0] { }'),
  'GAMEDATA/COMMON/NOISES.SBK': '',
};

/** What is in its LEGO.JAM. */
export function gameFiles(): Record<string, Uint8Array | string> {
  const tables = LANGUAGES.flatMap((language) => {
    const titles = FOLDERS.map((_, track) => titleOf(track, language));
    return [
      [`MENUDATA/${language}/CIRCUIT.SRF`, writeSrf('', ['ONE', 'TWO', 'THREE', 'FOUR', ...titles])],
      [`GAMEDATA/COMMON/${language}/GAME.SRF`, writeSrf('', ['LOADING', ...titles])],
    ];
  });
  return {
    ...COMMON_FILES,
    ...Object.assign(
      {},
      ...[...FOLDERS, 'TEST'].map((folder, track) => donorFiles(folder, (track + 1) % 14)),
    ),
    ...Object.fromEntries(tables),
    'MENUDATA/LEGORACE.RCB': raceList(),
  };
}

/** What the game would load and show for a race, read from the contents of its archive. */
export function raceIn(files: Record<string, string>, id: string) {
  const bytes = (path: string) => Buffer.from(files[path], 'latin1');
  const top = (path: string) => readEntries(path, bytes(path)).top;
  const entry = top('MENUDATA/LEGORACE.RCB')
    .records(0x27)
    .find(({ name }) => name === id);
  const own = entry.string(0x29).toUpperCase();
  const caption = top(`GAMEDATA/${own}/LOADSCRN.LSB`).child(0x27).number(0x2a);
  const texts = (path: (language: string) => string, number: number) =>
    distinct(LANGUAGES.map((language) => readWholeSrf('', bytes(path(language)))[number]));
  return {
    folder: `GAMEDATA/${own}/${own}.RAB` in files ? own : undefined,
    isMirrored: entry.child(0x2c) !== undefined,
    names: texts((language) => `MENUDATA/${language}/CIRCUIT.SRF`, entry.number(0x2b)),
    captions: texts((language) => `GAMEDATA/COMMON/${language}/GAME.SRF`, caption),
  };
}
