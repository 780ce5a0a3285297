// How a command changes an installed game: all files or none, and so that `restore` undoes it.
import { resolve } from 'node:path';
import { findIn } from '../../../core/files';
import type { FilesEdit } from '../../../core/formats/loader';
import { RaidersGame } from '../../../core/games/raiders/game';
import { type Problem, refuse } from '../../../core/problem';
import { assertFolder, inAnyCase } from '../../disk/stat';
import { GameFiles } from '../../mods/game-files';
import type { FormatTools } from '../../operations/tools';
import { commit } from '../../vault/commit';
import { targetOf } from '../../vault/vaults';

const NAME_THE_GAME = 'Name the folder that holds LegoRR.exe, with its WADs or its Data folder.';

/** The game as it is on disk. Its paths start at its own folder. */
export function openGame(address: string, tools: FormatTools): { game: RaidersGame; disk: GameFiles } {
  const folder = targetOf(inAnyCase(resolve(address)));
  assertFolder(folder, NAME_THE_GAME);
  const disk = new GameFiles(folder, tools);
  const game = RaidersGame.at(disk.with('disk', new Map()), '');
  if (game) return { game, disk };
  const message = 'This is not a LEGO Rock Raiders game.';
  refuse({ code: 'not-a-game', file: address, message, remedy: NAME_THE_GAME });
}

/** The game reads the patch WAD's copy of a file, and the next Apply makes that again from the other, so both must change. */
function withPatchCopies(game: RaidersGame, changes: FilesEdit['files']): FilesEdit['files'] {
  const { patchWad, files } = game;
  if (patchWad === undefined) return changes;
  const copies = [...changes].flatMap(([path, bytes]) => {
    const gamePath = game.gamePathOf(path);
    if (gamePath === undefined || game.copyToEdit(gamePath) !== path) return [];
    const copy = findIn(files, patchWad, gamePath);
    return copy === undefined ? [] : [[copy, bytes] as const];
  });
  return new Map([...copies, ...changes]);
}

/** `makeEdit` must change an existing file at its `copyToEdit`. `problems` are the notes of the write. */
export function writeToGame<Edit extends FilesEdit>(
  address: string,
  tools: FormatTools,
  makeEdit: (game: RaidersGame) => Edit,
): { edit: Edit; problems: Problem[] } {
  const { game, disk } = openGame(address, tools);
  const edit = makeEdit(game);
  const { reader, progress } = tools;
  const updates = disk.updatesTo(withPatchCopies(game, edit.files));
  return { edit, problems: commit(updates, { reader, progress, vaultRoot: disk.folder }) };
}
