import { InvalidArgumentError, Option } from 'commander';
import {
  DATASET_FORMATS,
  DATASET_FORMS,
  type DatasetOptions,
  DEFAULT_DATASET,
} from '../../../core/games/rivals/dataset-options';
import type { BatchKey } from '../../../core/games/rivals/library/library';

import {
  command,
  type Flags,
  listOf,
  numberWithin,
  jsonCommand,
  run,
  wholeNumber,
} from '../../cli/usage/program';
import { addSearchCommands, frameNumber, SAVED_OPTION, slotNumber } from './search-usage';

function batchKey(text: string): BatchKey {
  if (text === 'version' || text === 'stage') return text;
  throw new InvalidArgumentError('Give version, stage, or both with a comma.');
}

const signedFrame = (text: string): number =>
  text.startsWith('-') ? -frameNumber(text.slice(1)) : frameNumber(text);

type ExportFlags = Flags & DatasetOptions & { output: string; query?: string; saved?: string };

const loadCommands = () => import('./replay-commands');

export function addCommands(): void {
  const replay = command(
    'replay',
    'Read, search, count, sort and export Rivals of Aether replays',
    'replay find replays character:kragg',
  );
  const subcommand = (usage: string, description: string, example: string) =>
    jsonCommand(usage, description, example, replay);

  subcommand(
    'state <FILE>',
    "Show a player's controller state on given frames",
    'replay state match.roa --slot 1 --at 126,900',
  )
    .requiredOption('--slot <N>', 'the player, from 1 to 4', slotNumber)
    .requiredOption(
      '--at <FRAME,...>',
      'the frames; 126 is the first after the countdown',
      listOf(frameNumber),
    )
    .action((file: string, flags: Flags & { slot: number; at: number[] }) =>
      run(flags, async (tools) => (await loadCommands()).state(file, { ...tools, ...flags })),
    );

  addSearchCommands(replay);

  subcommand(
    'sort <DIR> <OUT>',
    'Copy replays into folders by version or stage',
    'replay sort replays sorted --by version,stage',
  )
    .option('--by <KEYS>', 'version, stage, or both (default: version)', listOf(batchKey))
    .action((from: string, to: string, flags: Flags & { by?: BatchKey[] }) =>
      run(flags, async (tools) => (await loadCommands()).sort(from, to, flags.by ?? ['version'], tools)),
    );

  subcommand(
    'export <PATH...>',
    'Write a dataset with one row per frame',
    'replay export replays -o dataset --query character:kragg --validation 0.1 --clean',
  )
    .requiredOption('-o, --output <DIR>', 'the folder to write')
    .addOption(
      new Option('--format <FORMAT>', 'the file format')
        .choices(DATASET_FORMATS)
        .default(DEFAULT_DATASET.format),
    )
    .addOption(
      new Option('--form <FORM>', 'held state, or the older 26 columns or 9 classes')
        .choices(DATASET_FORMS)
        .default(DEFAULT_DATASET.form),
    )
    .option(
      '--test <FRACTION>',
      'the fraction of matches kept for testing; 0 for no split',
      numberWithin(0, 1),
      DEFAULT_DATASET.test,
    )
    .option(
      '--validation <FRACTION>',
      'the fraction of matches kept for validation',
      numberWithin(0, 1),
      DEFAULT_DATASET.validation,
    )
    .option('--query <QUERY>', 'export only the replays that match, as in "replay find"')
    .option(...SAVED_OPTION)
    .option('--clean', 'leave out copies of a match, and players with no inputs', DEFAULT_DATASET.clean)
    .option('--seed <N>', 'the random seed of the split', wholeNumber(2 ** 32), DEFAULT_DATASET.seed)
    .option('--fps <RATE>', 'write one row per frame of a video at this rate', numberWithin(0.1, 1000))
    .option(
      '--offset <FRAME>',
      'the replay frame at which the video starts',
      signedFrame,
      DEFAULT_DATASET.offset,
    )
    .action((paths: string[], { json, output, query, saved, ...options }: ExportFlags) => {
      const fps = options.fps ?? (options.offset === DEFAULT_DATASET.offset ? undefined : 60);
      return run({ json }, async (tools) =>
        (await loadCommands()).dataset(paths, output, { ...options, fps }, { ...tools, query, saved }),
      );
    });

  subcommand(
    'anonymise <IN> <OUT>',
    'Remove names, tags, title and description from a replay, or a folder of them',
    'replay anonymise match.roa shared.roa',
  )
    .alias('anonymize')
    .option('--all', 'also remove the date and colours')
    .action((from: string, to: string, flags: Flags & { all?: boolean }) =>
      run(flags, async (tools) => (await loadCommands()).anonymise(from, to, flags.all ?? false, tools)),
    );
}
