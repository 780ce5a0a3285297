import type { Command } from 'commander';
import { command, type Flags, jsonCommand, runWithFormats } from '../../cli/usage/program';

export function addConfigCommands(): void {
  const example = 'config get . Stats::Bat::CanScare';
  const config = command('config', "Read and change the keys of Rock Raiders' Lego.cfg", example);

  jsonCommand(
    'get <GAME> <PATH>',
    'Print a value as the game reads it, or list a block',
    example,
    config,
  ).action((game: string, path: string, flags: Flags) =>
    runWithFormats(flags, async (tools) => (await import('./config-commands')).get(game, path, tools)),
  );

  jsonCommand(
    'set <GAME> <PATH> <VALUE>',
    'Change a value, or add a key to a block',
    'config set . Stats::Bat::CanScare FALSE',
    config,
  )
    // A value such as -1:-2 looks like an option.
    .allowUnknownOption()
    .action((game: string, path: string, value: string, flags: Flags, self: Command) => {
      const option = [game, path, value].find(
        (word) => /^--[a-z]/i.test(word) && !process.argv.includes('--'),
      );
      if (option !== undefined) self.error(`error: unknown option '${option}'`);
      return runWithFormats(flags, async (tools) =>
        (await import('./config-commands')).set(game, path, value, { ...tools, ...flags }),
      );
    });
}
