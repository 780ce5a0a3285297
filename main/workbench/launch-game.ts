import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { refuse } from '../../core/problem';

/** A command that the shell cannot start exits well within this time. */
const STARTING_MS = 700;

/** Normalises quotes and spaces, since a command that is pasted from a forum has curly quotes. */
export const plainCommand = (typed: string): string =>
  typed.replace(/[“”„]/g, '"').replace(/\s/g, ' ').trim();

/**
 * `cmd` cannot start in a folder of a network share, which is also what a mapped drive resolves to.
 * Its `pushd` maps the share to a drive letter until `popd`. The variable protects a `%` in the name.
 */
function spawnIn(folder: string, command: string): ChildProcess {
  const options = { shell: true, detached: true, stdio: 'ignore' } as const;
  if (!folder.startsWith('\\\\')) return spawn(command, { ...options, cwd: folder });
  const line = `pushd "%BRICKYARD_GAME%" && ${command} & popd & if errorlevel 1 exit 1`;
  return spawn(line, { ...options, env: { ...process.env, BRICKYARD_GAME: folder } });
}

/** `command` is the user's own, from the preferences: no project or package can set it. */
export async function startGame(command: string, folder: string): Promise<void> {
  function refuseToStart(message: string, remedy: string): never {
    refuse({ code: 'not-started', file: folder, message, remedy });
  }
  if (command === '') refuseToStart('No command starts this game yet.', 'Use "Set the play command".');
  const child = spawnIn(folder, command);
  child.unref();
  const exited = once(child, 'exit').catch(() => [-1]) as Promise<[number | null]>;
  const [code] = await Promise.race([exited, setTimeout(STARTING_MS, [0], { ref: false })]);
  if (code === 0) return;
  const remedy = 'Try it in a terminal in this folder, and change it with "Set the play command".';
  refuseToStart(`The command "${command}" ended at once, with code ${code ?? 'none'}.`, remedy);
}
