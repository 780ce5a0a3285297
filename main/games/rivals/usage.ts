import { InvalidArgumentError, Option } from 'commander';
import {
  DATASET_FORMATS,
  DATASET_FORMS,
  type DatasetOptions,
  DEFAULT_DATASET,
} from '../../../core/games/rivals/dataset-options';
import { LIMITS } from '../../../core/limits';
import {
  command,
  type Flags,
  listOf,
  numberWithin,
  reporting,
  run,
  wholeNumber,
} from '../../cli/usage/program';

function batchKey(text: string): 'version' | 'stage' {
  if (text === 'version' || text === 'stage') return text;
  throw new InvalidArgumentError('Give version, stage, or both with a comma.');
}

function slotNumber(text: string): number {
  if (/^[1-4]$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give 1, 2, 3 or 4.');
}

const frameNumber = wholeNumber(LIMITS.replayFrames);
const signedFrame = (text: string): number =>
  text.startsWith('-') ? -frameNumber(text.slice(1)) : frameNumber(text);

export function addCommands(): void {
  const replay = command(
    'replay',
    'Read, search, sort and export Rivals of Aether replays',
    'replay find replays character:kragg',
  );

  reporting(
    'state <FILE>',
    "Give a player's controller on some frames",
    'replay state match.roa --slot 1 --at 126,900',
    replay,
  )
    .requiredOption('--slot <N>', 'the player, from 1 to 4', slotNumber)
    .requiredOption(
      '--at <FRAME,...>',
      'the frames; 126 is the first after the countdown',
      listOf(frameNumber),
    )
    .action((file: string, flags: Flags & { slot: number; at: number[] }) =>
      run(flags, async (tools) => (await import('./replay-commands')).state(file, { ...tools, ...flags })),
    );

  reporting(
    'find <DIR> [QUERY...]',
    'Index a folder of replays, and list those that match',
    'replay find replays "character:kragg stage:port version:1.2 input:jump,dodge"',
    replay,
  )
    .allowUnknownOption()
    .option('--zip <OUT>', 'also copy them into this ZIP')
    .action((folder: string, query: string[], flags: Flags) => {
      // One minus turns a term round, and two start a flag.
      const unknown = query.find((word) => word.startsWith('--'));
      if (unknown) replay.error(`error: unknown option '${unknown}'`);
      return run(flags, async (tools) =>
        (await import('./find-command')).find(folder, query, { ...tools, ...flags }),
      );
    });

  reporting(
    'sort <DIR> <OUT>',
    'Copy replays into batches; the originals stay',
    'replay sort replays sorted --by version,stage',
    replay,
  )
    .option('--by <KEYS>', 'version, stage, or both (default: version)', listOf(batchKey))
    .action((from: string, to: string, flags: Flags & { by?: ('version' | 'stage')[] }) =>
      run(flags, async (tools) =>
        (await import('./replay-commands')).sort(from, to, { ...tools, by: flags.by ?? ['version'] }),
      ),
    );

  reporting(
    'export <PATH...>',
    'Write a dataset with a row for each frame',
    'replay export replays -o dataset --format csv',
    replay,
  )
    .requiredOption('-o, --output <DIR>', 'the folder to write')
    .addOption(
      new Option('--format <FORMAT>', 'of the tables')
        .choices(DATASET_FORMATS)
        .default(DEFAULT_DATASET.format),
    )
    .addOption(
      new Option('--form <FORM>', 'held state, or the older 26 columns or 9 classes')
        .choices(DATASET_FORMS)
        .default(DEFAULT_DATASET.form),
    )
    .option(
      '--test <SHARE>',
      'the share of matches kept for testing; 0 for no split',
      numberWithin(0, 1),
      DEFAULT_DATASET.test,
    )
    .option('--seed <N>', 'of the split', wholeNumber(2 ** 32), DEFAULT_DATASET.seed)
    .option('--fps <RATE>', 'give a row for each picture of a video at this rate', numberWithin(0.1, 1000))
    .option(
      '--offset <FRAME>',
      "the frame that the video's first picture shows",
      signedFrame,
      DEFAULT_DATASET.offset,
    )
    .action((paths: string[], { json, output, ...options }: Flags & DatasetOptions & { output: string }) => {
      const fps = options.fps ?? (options.offset === DEFAULT_DATASET.offset ? undefined : 60);
      return run({ json }, async (tools) =>
        (await import('./replay-commands')).dataset(paths, output, { ...options, fps }, tools),
      );
    });

  reporting(
    'anonymise <IN> <OUT>',
    'Remove names, tags, title and description from a replay, or a folder of them',
    'replay anonymise match.roa shared.roa',
    replay,
  )
    .alias('anonymize')
    .option('--all', 'also the date and colours')
    .action((from: string, to: string, flags: Flags) =>
      run(flags, async (tools) =>
        (await import('./replay-commands')).anonymise(from, to, { ...tools, ...flags }),
      ),
    );
}
