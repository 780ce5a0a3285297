import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { refuse } from '../../core/problem';

export function refuseLaunch(file: string, why: string): never {
  const remedy = 'Open this copy in your editor yourself: its saves are taken in all the same.';
  refuse({ code: 'no-editor', file, message: `No program could be started for it: ${why}.`, remedy });
}

/** Starts the program in `BRICKYARD_EDITOR` if there is one, and otherwise asks the system. */
export function launcher(askSystem: (file: string) => Promise<void>): (file: string) => Promise<void> {
  return async (file) => {
    const editor = process.env.BRICKYARD_EDITOR;
    if (!editor) return askSystem(file);
    const child = spawn(editor, [file], { detached: true, stdio: 'ignore' });
    child.unref();
    await once(child, 'spawn').catch(() => refuseLaunch(file, `${editor} did not start`));
  };
}
