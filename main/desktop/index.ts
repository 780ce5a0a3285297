// The Electron entry point. A top-level await here could deadlock, since `ready` waits for this module.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { runCommandLine, startsCommand } from '../cli/commands';
import { defaultHome } from '../disk/data-folder';
import { startApp } from './app';

const flush = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((done) => stream.write('', done));

/** A command takes no single-instance lock, so it can run while the app is open. */
async function runWithoutWindow(command: readonly string[]): Promise<void> {
  app.dock?.hide();
  app.disableHardwareAcceleration();
  await runCommandLine(command).catch((bug: unknown) => {
    console.error(bug);
    process.exitCode = 1;
  });
  await Promise.all([process.stdout, process.stderr].map(flush));
  app.exit(Number(process.exitCode ?? 0));
}

const home = defaultHome();
const args = process.argv.slice(process.defaultApp ? 2 : 1);
// Launchers put Chromium's switches before the user's arguments.
const first = args.findIndex((arg) => !arg.startsWith('-') || startsCommand(arg));

// Chromium's own files, and with them the single-instance lock, go in the data folder.
mkdirSync(join(home, 'shell'), { recursive: true });
app.setPath('userData', join(home, 'shell'));

const path = args.findLast((arg) => !arg.startsWith('-'));
if (startsCommand(args[first] ?? '')) void runWithoutWindow(args.slice(first));
else startApp(home, path);
