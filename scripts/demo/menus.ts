// The demo's races and circuits, and its text in each language.
import { writeSrf } from '../../core/games/racers/strings/srf';
import { formatList, formatRecord, writeTokens } from '../../core/games/racers/tokens/entries';
import { formatString } from '../../core/games/racers/tokens/notation';
import { itemAt } from '../../core/lists';
import { DRIVERS } from './cars';
import type { DemoFiles } from './files';

const TEXTS = {
  ENGLISH: [
    'KILN RING',
    'CLAY CUP',
    'START THE RACE',
    'LAST LAP!',
    'MIND THE MORTAR,\nIT IS STILL WET.',
    'MIRROR CUP',
  ],
  FRENCH: [
    'ANNEAU DU FOUR',
    "COUPE D'ARGILE",
    'LANCER LA COURSE',
    'DERNIER TOUR !',
    'GARE AU MORTIER,\nIL EST ENCORE FRAIS.',
    'COUPE MIROIR',
  ],
  GERMAN: [
    'OFENRING',
    'TONPOKAL',
    'RENNEN STARTEN',
    'LETZTE RUNDE!',
    'VORSICHT, DER MÖRTEL\nIST NOCH NASS.',
    'SPIEGELPOKAL',
  ],
};

export const LANGUAGES = Object.keys(TEXTS);

/** Numbers in CIRCUIT.SRF. */
const STRINGS = { track: 0, cup: 1, lastLap: 3, mirrorCup: 5 };

/** The number in GAME.SRF of the caption on the track's loading screen. */
export const TRACK_CAPTION = 1;

function raceList(): Uint8Array {
  const track = `k_29 "kiln" k_2B ${STRINGS.track}`;
  const first = `${track} k_28 0 k_2E "${itemAt(DRIVERS, 0).code}"`;
  return writeTokens(
    formatList(0x27, [
      formatRecord('kiln', `${first} k_2A "c0"`),
      formatRecord('kilnm', `${first} k_2A "c3" k_2C`),
      formatRecord('test', track),
    ]),
  );
}

function circuitList(): Uint8Array {
  const codes = DRIVERS.map(({ code }) => formatString(code));
  const drivers = formatList(0x28, [...codes.slice(-1), ...codes.slice(0, -1)]);
  return writeTokens(
    formatList(0x27, [
      formatRecord('c0', `${drivers} k_29 0 k_2A ${STRINGS.cup}`),
      formatRecord('c3', `${drivers} k_29 3 k_2A ${STRINGS.mirrorCup}`),
    ]),
  );
}

export function menuFiles(): DemoFiles {
  const tables = Object.entries(TEXTS).flatMap(([language, strings]) =>
    Object.entries({
      [`MENUDATA/${language}/CIRCUIT.SRF`]: strings,
      [`GAMEDATA/COMMON/${language}/GAME.SRF`]: [STRINGS.lastLap, STRINGS.track].map((number) =>
        itemAt(strings, number),
      ),
      [`GAMEDATA/COMMON/${language}/DRIVERS.SRF`]: DRIVERS.map(({ name }) => name),
    }).map(([path, rows]) => [path, writeSrf(path, rows)] as const),
  );
  return {
    ...Object.fromEntries(tables),
    'MENUDATA/LEGORACE.RCB': raceList(),
    'MENUDATA/LEGORACE.CRB': circuitList(),
  };
}
