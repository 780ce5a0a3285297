import { refuse } from '../../../problem';
import { type ConfigFile, isBlock, lookUp } from '../config';
import { CONFIG_NAME, type RaidersGame } from '../game';

export function refuseMissingConfig(folder: string): never {
  const message = `The game has no ${CONFIG_NAME}, in its WADs or in Data.`;
  refuse({ code: 'no-config', file: folder, message, remedy: 'Copy LegoRR1.wad from the game again.' });
}

/** The config that edits go to. Refuses if there is none, or if the game would find nothing in it. */
export function configOf(game: RaidersGame): ConfigFile {
  const config = game.config() ?? refuseMissingConfig(game.root);
  if (lookUp(config.properties).some(isBlock)) return config;
  refuse({
    code: 'no-config',
    file: config.path,
    message: 'The game finds no "Lego* {" block in this config.',
    remedy: 'Check the words before that line: only a semicolon starts a comment.',
  });
}
