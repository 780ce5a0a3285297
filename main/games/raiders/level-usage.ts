import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  MAX_GOAL,
  MAX_SEED,
  parseSize,
  SIZE_ADVICE,
} from '../../../core/games/raiders/new-mission/cave-plan';
import type { Size } from '../../../core/games/raiders/terrain/grid';
import { command, type Flags, jsonCommand, run, runWithFormats, wholeNumber } from '../../cli/usage/program';
import type { NewLevelFlags } from './new-level-command';

export function addLevelCommands(): void {
  const level = command(
    'level',
    'Make, check and draw Rock Raiders levels',
    'level new . "Crystal Lake" --seed 7',
  );
  addNew(level);
  addReportAndRender(level);
}

function sizeOf(typed: string): Size {
  const size = parseSize(typed);
  if (size) return size;
  throw new InvalidArgumentError(SIZE_ADVICE);
}

function addNew(level: Command): void {
  const forNewCave = (flags: string, description: string) => new Option(flags, description).conflicts('from');
  jsonCommand(
    'new <GAME> <NAME>',
    'Make a mission that can be played, new or copied, and put it in the menu',
    'level new . "Crystal Lake" --size 40x30 --seed 7 --training',
    level,
  )
    .addOption(forNewCave('--size <WxH>', 'in cells, from 8 to 128 each way (40x40)').argParser(sizeOf))
    .addOption(forNewCave('--theme <THEME>', "a block of the config's Textures (Rock)"))
    .addOption(
      forNewCave('--goal <N>', 'the crystals that win (20 for 40x40)').argParser(wholeNumber(MAX_GOAL)),
    )
    .addOption(
      forNewCave('--seed <N>', 'generate a cave from this number, and not a blank one').argParser(
        wholeNumber(MAX_SEED),
      ),
    )
    .option('--from <LEVEL>', 'copy this level')
    .option('--after <LEVEL>', 'unlock it by completing this level, and not from the start')
    .addOption(
      new Option(
        '--replace <LEVEL>',
        "take this level's place in the menu, which keeps saved games",
      ).conflicts(['after', 'training']),
    )
    .addOption(new Option('--open', 'with --replace: open it from the start').conflicts('after'))
    .option('--training', 'put it on the training screen, which keeps saved games')
    .action((game: string, name: string, flags: Flags & NewLevelFlags) =>
      runWithFormats(flags, async (tools) =>
        (await import('./new-level-command')).newLevel(game, name, flags, tools),
      ),
    );
}

function addReportAndRender(level: Command): void {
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
