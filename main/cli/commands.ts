// Each command's code is loaded only when it runs.
import { CommanderError } from 'commander';
import { GAMES } from '../games';
import { addFileCommands } from './usage/files';
import { addModCommands } from './usage/mod';
import { program } from './usage/program';

const WRONG_USAGE = 2;
const OWN_WORDS = ['help', '--help', '-h', '--version', '-V'];

addFileCommands();
addModCommands();

const GAME_COMMANDS = GAMES.flatMap(({ commands }) => commands ?? []);

/** Help lists them all, a game's command needs only its own, and the others need none. */
async function declareGameCommands(args: readonly string[]): Promise<void> {
  const asksForHelp = args.some((arg) => OWN_WORDS.includes(arg));
  const wanted = GAME_COMMANDS.filter(({ name }) => asksForHelp || args.includes(name));
  for (const commands of wanted) (await commands.load()).addCommands();
}

export const startsCommand = (word: string): boolean =>
  OWN_WORDS.includes(word) ||
  program.commands.some((command) => command.name() === word) ||
  GAME_COMMANDS.some(({ name }) => name === word);

/** Windows reads the end of "C:\Games\" or "D:\" as an escaped quote, and no name there can hold one. */
const unquoted = (arg: string): string =>
  process.platform === 'win32' ? arg.replace(/^([a-z]:)"$/i, '$1\\').replace(/^([^"]+\\[^"]*)"$/, '$1') : arg;

export async function runCommandLine(args: readonly string[]): Promise<void> {
  await declareGameCommands(args);
  try {
    await program.parseAsync(args.map(unquoted), { from: 'user' });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}
