// The open game's mods, and playing it.
import type { Request } from '../../../core/api';
import type { ModRequest } from '../../mods/plan';
import { typedPath } from '../browse';
import { plainCommand, startGame } from '../launch-game';
import { exportMod, gameFolderOf } from '../session/mods';
import type { Handlers, Parts } from './handlers';

export function modHandlers({ sessions, tasks, user }: Parts) {
  const folder = (): string => sessions.current.documents.source.folder;
  const playCommand = (): string => user.preferences.playCommands[folder()] ?? '';
  const requestFor = ({ change, winners }: Request<'changeMods'>): ModRequest => ({
    folder: gameFolderOf(sessions.current.documents),
    winners,
    change: change.kind === 'install' ? { ...change, from: typedPath(change.from) } : change,
  });

  return {
    mods: () => tasks.pool.run('mods', gameFolderOf(sessions.current.documents)),
    previewMods: (request) => tasks.run('Checking the mods', 'previewMods', requestFor(request)),
    async changeMods(request) {
      const asked = requestFor(request);
      const rebuild = () => tasks.run('Rebuilding the game', 'changeMods', asked);
      const { summary, notes } = await sessions.current.writeToGame(rebuild);
      return { summary, notes };
    },
    exportMod({ to, ...request }) {
      const session = sessions.current;
      return session.runOutput(() =>
        session.enqueue(() => exportMod(session.documents, tasks, { ...request, to: typedPath(to) })),
      );
    },
    playCommand,
    savePlayCommand: ({ command }) =>
      user.update({ playCommands: { ...user.preferences.playCommands, [folder()]: plainCommand(command) } }),
    play: () => startGame(playCommand(), folder()),
  } satisfies Partial<Handlers>;
}
