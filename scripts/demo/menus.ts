import { writeSrf } from '../../core/games/racers/strings/srf';
import { type DemoFiles, tokenFile } from './files';

const TEXTS = {
  ENGLISH: ['KILN RING', 'CLAY CUP', 'START THE RACE', 'LAST LAP!', 'MIND THE MORTAR,\nIT IS STILL WET.'],
  FRENCH: [
    'ANNEAU DU FOUR',
    "COUPE D'ARGILE",
    'LANCER LA COURSE',
    'DERNIER TOUR !',
    'GARE AU MORTIER,\nIL EST ENCORE FRAIS.',
  ],
  GERMAN: ['OFENRING', 'TONPOKAL', 'RENNEN STARTEN', 'LETZTE RUNDE!', 'VORSICHT, DER MÖRTEL\nIST NOCH NASS.'],
};

export function menuFiles(): DemoFiles {
  const tables = Object.entries(TEXTS).map(
    ([language, strings]) => [`MENUDATA/${language}/CIRCUIT.SRF`, writeSrf(language, strings)] as const,
  );
  return {
    ...Object.fromEntries(tables),
    'MENUDATA/LEGORACE.RCB': tokenFile('k_27 [1] { k_27 "kiln" { k_29 "kiln" k_2B 0 } }'),
  };
}
