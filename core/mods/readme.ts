// The text in a package that tells a player how to install it.
import { fromBytes } from '../binary/byte-source';
import type { ModFile, Packed } from '../formats/mod-layout';
import { GAMES } from '../games';
import { foldCase } from '../paths';
import { plural } from '../units';
import type { Mod } from './mod';

/** Both fit a JAM's names, since rpm unpacks everything into the game. The second is for a mod that changes the first. */
const NAMES = ['README.txt', 'README2.txt'];

export const isReadme = (path: string): boolean => NAMES.some((name) => foldCase(name) === foldCase(path));

const MAX_LISTED = 50;

function fileLines(files: readonly ModFile[]): string[] {
  const lines = files
    .slice(0, MAX_LISTED)
    .map(({ path, content }) => `  ${path}${content ? '' : ' (deleted)'}`);
  return files.length > MAX_LISTED ? [...lines, `  and ${files.length - MAX_LISTED} more`] : lines;
}

function readmeText({ name, version, author, description, files }: Mod): string {
  const game = GAMES.find(({ mods }) => mods && files.some(({ home }) => home === mods.home));
  const paragraphs = [
    `${name} ${version}${author && ` by ${author}`}${game ? `, a mod for ${game.title}` : ''}`,
    description.trim(),
    [
      'To install it:',
      '1. Start Brickyard, choose "Open folder", and pick the folder of your game.',
      '2. Choose Project > Install a mod, and pick this ZIP. Do not unpack it.',
      '3. Look over what it changes, and choose Install.',
    ].join('\n'),
    'Or, in a terminal: brickyard mod install PACKAGE.zip GAME_FOLDER',
    'Brickyard keeps your original files. To remove the mod, switch it off or uninstall it in Mods.',
    [`It changes ${plural(files.length, 'file')}:`, ...fileLines(files)].join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** With CRLF, for old versions of Notepad. */
export function readmeFor(mod: Mod): Packed[] {
  const path = NAMES.find((name) => !mod.files.some((file) => foldCase(file.path) === foldCase(name)));
  const bytes = new TextEncoder().encode(readmeText(mod).replace(/\r?\n/g, '\r\n'));
  return path === undefined ? [] : [{ path, content: fromBytes(bytes) }];
}
