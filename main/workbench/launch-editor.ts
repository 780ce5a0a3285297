import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { refuse } from '../../core/problem';
import { typedPath } from './browse';

export function refuseLaunch(file: string, why: string): never {
  const remedy =
    'Choose a program in Settings, or open this copy in your editor yourself: its saves are still imported.';
  refuse({ code: 'no-editor', file, message: `No program could be started for it: ${why}.`, remedy });
}

/** Starts the program of the settings, or else that in `BRICKYARD_EDITOR`, or else asks the system. */
export async function launchEditor(
  file: string,
  program: string,
  askSystem: (file: string) => Promise<void>,
): Promise<void> {
  // A bare name is looked for on the PATH.
  const chosen = /[\\/]/.test(program) ? typedPath(program) : program.trim();
  const editor = chosen || process.env.BRICKYARD_EDITOR;
  if (!editor) return askSystem(file);
  const child = spawn(editor, [file], { detached: true, stdio: 'ignore' });
  child.unref();
  await once(child, 'spawn').catch(() => refuseLaunch(file, `${editor} did not start`));
}
