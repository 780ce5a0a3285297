import { refuse } from '../../../problem';
import type { ConfigFile } from '../config';
import { CONFIG_NAME, type RaidersGame } from '../game';

/** The config that edits go to. A game without one is refused. */
export function configOf(game: RaidersGame): ConfigFile {
  const config = game.config();
  if (config) return config;
  const message = `The game has no ${CONFIG_NAME}, in its WADs or in Data.`;
  refuse({ code: 'no-config', file: game.root, message, remedy: 'Copy LegoRR1.wad from the game again.' });
}
