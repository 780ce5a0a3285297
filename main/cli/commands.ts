// Each command's code is loaded only when it runs.
import { CommanderError } from 'commander';
import { addFileCommands } from './usage/files';
import { addModCommands } from './usage/mod';
import { addNavmeshCommands } from '../games/battlefield/usage';
import { addNerpCommands } from '../games/raiders/usage';
import { addPathCommands } from '../games/racers/usage';
import { program } from './usage/program';
import { addReplayCommands } from '../games/rivals/usage';

const WRONG_USAGE = 2;
const OWN_WORDS = ['help', '--help', '-h', '--version', '-V'];

addFileCommands();
addModCommands();
addNerpCommands();
addPathCommands();
addReplayCommands();
addNavmeshCommands();

export const startsCommand = (word: string): boolean =>
  OWN_WORDS.includes(word) || program.commands.some((command) => command.name() === word);

/** Windows reads the end of "C:\Games\" or "D:\" as an escaped quote, and no name there can hold one. */
const unquoted = (arg: string): string =>
  process.platform === 'win32' ? arg.replace(/^([a-z]:)"$/i, '$1\\').replace(/^([^"]+\\[^"]*)"$/, '$1') : arg;

export async function runCommandLine(args: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(args.map(unquoted), { from: 'user' });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}
