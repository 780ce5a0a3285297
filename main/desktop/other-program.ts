// "Edit in another program" uses the system's default program, which for game files is often Brickyard.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, join, relative } from 'node:path';
import { app, dialog, shell } from 'electron';
import { UserData } from '../workbench/user-data';

/** Opening such a copy would close the game that is waiting for its saves. */
export const isEditingCopy = (home: string, path: string): boolean =>
  relative(new UserData(home).outsideFolder, dirname(dirname(path))) === '';

async function showOpenWith(file: string): Promise<void> {
  const program = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'rundll32.exe');
  // rundll32 takes the rest of the line as the path, quotes included.
  const options = { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' } as const;
  const child = spawn(program, ['shell32.dll,OpenAs_RunDLL', file], options);
  child.unref();
  await once(child, 'spawn');
}

export async function askForOtherProgram(file: string): Promise<void> {
  if (process.platform === 'win32') return showOpenWith(file);
  await app.whenReady();
  await dialog.showMessageBox({
    message: `The system opens ${basename(file)} with Brickyard.`,
    detail: 'Choose "Open With" on the copy in your file manager. Each save there is imported.',
  });
  shell.showItemInFolder(file);
}
