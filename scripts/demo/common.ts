// What every race shares. Only the sounds have content: the rest is there for a track's RAB to name.
import { writeTokens } from '../../core/games/racers/tokens/entries';
import type { DemoFiles } from './files';
import { LANGUAGES } from './menus';
import { soundFiles } from './sounds';

/** The keys that a new track copies from its donor. See section 2 of docs/formats/racers-new-track.md. */
export const SHARED_KEYS = `k_40 "global.wdf" k_2D "fonts.fdf" k_2F "hud.idf" k_3C "sounds.sbk"
  k_3A "sparks.emf" "local.emf" k_33 "powerup.pwf" "bricks.maf" "bricks.wdf"`;

export function commonFiles(): DemoFiles {
  const emptyList = writeTokens('k_27 [0] { }');
  return {
    ...soundFiles(),
    ...Object.fromEntries(LANGUAGES.map((language) => [`${language}/FONTS.FDB`, emptyList])),
    'GLOBAL.WDB': new Uint8Array(),
    'BRICKS.WDB': new Uint8Array(),
    'BRICKS.MAB': writeTokens('k_27 [1] { "plastic" 0 } k_28 [1] { k_28 { k_27 0 1 k_29 1 k_2A 1 } }'),
    'HUD.IDB': emptyList,
    'SPARKS.EMB': emptyList,
  };
}
