import type { Command } from 'commander';
import { type Flags, jsonCommand, run } from '../../cli/usage/program';

export function addReportCommands(level: Command): void {
  jsonCommand(
    'report <GAME> <LEVEL>',
    "Print a level's figures, whether it can be won, and its problems",
    'level report . Level05',
    level,
  ).action((game: string, name: string, flags: Flags) =>
    run(flags, async (tools) => (await import('./report-commands')).report(game, name, tools)),
  );

  jsonCommand('render <GAME> <LEVEL>', "Draw a level's map", 'level render . Level05 -o map.svg', level)
    .requiredOption('-o, --output <OUT>', 'the SVG or PNG to write')
    .action((game: string, name: string, flags: Flags & { output: string }) =>
      run(flags, async (tools) =>
        (await import('./report-commands')).render(game, name, { ...tools, ...flags }),
      ),
    );
}
