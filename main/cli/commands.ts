// Each command's code is loaded only when it runs.
import { CommanderError } from 'commander';
import { GAMES } from '../games';
import { addFileCommands } from './usage/files';
import { addModCommands } from './usage/mod';
import { addModelCommands } from './usage/model';
import { program } from './usage/program';

const WRONG_USAGE = 2;
const BUILT_IN_ARGS = ['help', '--help', '-h', '--version', '-V'];

addFileCommands();
addModCommands();
addModelCommands();

const GAME_COMMANDS = GAMES.flatMap(({ commands }) => commands ?? []);

/** Loads only the game commands that are needed: all for help, and otherwise those that are named. */
async function declareGameCommands(args: readonly string[]): Promise<void> {
  const asksForHelp = args.some((arg) => BUILT_IN_ARGS.includes(arg));
  const wanted = GAME_COMMANDS.filter(
    ({ names }) => asksForHelp || names.some((name) => args.includes(name)),
  );
  for (const commands of wanted) (await commands.load()).addCommands();
}

export const startsCommand = (word: string): boolean =>
  BUILT_IN_ARGS.includes(word) ||
  program.commands.some((command) => command.name() === word) ||
  GAME_COMMANDS.some(({ names }) => names.includes(word));

/** Windows reads the end of "C:\Games\" or "D:\" as an escaped quote. No file name there can contain one. */
const fixTrailingQuote = (arg: string): string =>
  process.platform === 'win32' ? arg.replace(/^([a-z]:)"$/i, '$1\\').replace(/^([^"]+\\[^"]*)"$/, '$1') : arg;

export async function runCommandLine(args: readonly string[]): Promise<void> {
  await declareGameCommands(args);
  try {
    await program.parseAsync(args.map(fixTrailingQuote), { from: 'user' });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}
