// The commands that search and count across replays.
import { type Command, InvalidArgumentError } from 'commander';
import { MAX_OVERLAY_FRAMES } from '../../../core/games/rivals/inputs/overlay';
import { type Grouping, GROUPINGS } from '../../../core/games/rivals/progress/groupings';
import { LIMITS } from '../../../core/limits';
import { alternatives } from '../../../core/units';
import type { Report, Tools } from '../../cli/output';
import { collect, type Flags, jsonCommand, listOf, run, wholeNumber } from '../../cli/usage/program';
import type { AttemptsOptions, OverlayOptions } from './moment-commands';

const DEFAULT_ATTEMPTS = 1000;
const MAX_ATTEMPTS = 1_000_000;

export const SAVED_OPTION = ['--saved <NAME>', 'add the terms of a saved search'] as const;

export function slotNumber(text: string): number {
  if (/^[1-4]$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give 1, 2, 3 or 4.');
}

export const frameNumber = wholeNumber(LIMITS.replayFrames);

function grouping(text: string): Grouping {
  const found = GROUPINGS.find((each) => each === text.trim().toLowerCase());
  if (found) return found;
  throw new InvalidArgumentError(`Give ${alternatives(GROUPINGS)}.`);
}

function oneOrTwo(parse: (text: string) => number): (text: string, earlier?: number[]) => number[] {
  return (text, earlier) => {
    const values = listOf(parse)(text, earlier);
    if (values.length <= 2) return values;
    throw new InvalidArgumentError('Give one for both replays, or two with a comma.');
  };
}

/** One minus negates a term, so the parser lets unknown options through. Two start a flag, which this refuses. */
function assertNoFlags(command: Command, query: readonly string[]): void {
  const unknown = query.find((word) => word.startsWith('--'));
  if (unknown) command.error(`error: unknown option '${unknown}'`);
}

type Searching<Options> = (folder: string, query: string[], options: Options & Tools) => Promise<Report>;

function takesQuery<Options>(command: Command, load: () => Promise<Searching<Options>>): void {
  command
    .option('--player <NAME>', "only this player's matches; repeat it for their other names", collect)
    .option(...SAVED_OPTION)
    .allowUnknownOption()
    .action((folder: string, query: string[], flags: Flags & Options) => {
      assertNoFlags(command, query);
      return run(flags, async (tools) => (await load())(folder, query, { ...tools, ...flags }));
    });
}

export function addSearchCommands(replay: Command): void {
  const subcommand = (usage: string, description: string, example: string) =>
    jsonCommand(usage, description, example, replay);

  const find = subcommand(
    'find <DIR> [QUERY...]',
    'Index a folder of replays, and list those that match',
    'replay find replays "character:kragg stage:port version:1.2 input:jump,dodge"',
  ).option('--zip <OUT>', 'also copy them into this ZIP');
  takesQuery(find, async () => (await import('./find-command')).find);

  const stats = subcommand(
    'stats <DIR> [QUERY...]',
    'Count matches, results and technique, and show their trends',
    'replay stats replays "as:clairen against:absa" --player Gable --by month',
  )
    .option('--by <GROUP>', `group by ${alternatives(GROUPINGS)}`, grouping)
    .option('--compare <NAME>', "show another player's figures beside them")
    .option('-o, --output <OUT.csv>', 'also write the groups as a table');
  takesQuery(stats, async () => (await import('./stats-command')).stats);

  const attempts = subcommand(
    'attempts <DIR> [QUERY...]',
    'List the moments behind a count, latest match first',
    'replay attempts replays --player Gable --kind wavedash',
  )
    .requiredOption('--kind <KIND>', 'a technique, move or button, as named by "replay stats --json"')
    .option('--limit <N>', 'the most to list', wholeNumber(MAX_ATTEMPTS), DEFAULT_ATTEMPTS);
  takesQuery<AttemptsOptions>(attempts, async () => (await import('./moment-commands')).attempts);

  subcommand(
    'overlay <FILE> [OTHER]',
    'Lay two attempts, or two players, over each other',
    'replay overlay march.roa june.roa --slot 1,2 --at 900,1432',
  )
    .requiredOption('--slot <N[,N]>', 'the player in each', oneOrTwo(slotNumber))
    .requiredOption('--at <FRAME[,FRAME]>', 'the first frame in each', oneOrTwo(frameNumber))
    .option('--mirror', 'swap left and right in the second')
    .option('--frames <N>', 'how many frames to compare', wholeNumber(MAX_OVERLAY_FRAMES))
    .action((file: string, other: string | undefined, flags: Flags & OverlayOptions) =>
      run(flags, async (tools) =>
        (await import('./moment-commands')).overlay([file, other ?? file], { ...tools, ...flags }),
      ),
    );

  subcommand(
    'me [NAME...]',
    'Show or set your name, and others that you have used',
    'replay me Gable gable99',
  )
    .option('--in <DIR>', 'propose a name from the replays in this folder')
    .option('--clear', 'forget your names')
    .action((names: string[], flags: Flags) =>
      run(flags, async (tools) => (await import('./profile-commands')).me(names, { ...tools, ...flags })),
    );

  const searches = subcommand(
    'searches [QUERY...]',
    'List, save or remove saved searches',
    'replay searches --save "Absa losses" against:absa result:loss',
  )
    .option('--save <NAME>', 'save the query under this name')
    .option('--remove <NAME>', 'remove a saved search')
    .allowUnknownOption()
    .action((query: string[], flags: Flags & { save?: string; remove?: string }) => {
      assertNoFlags(searches, query);
      if (query.length > 0 && flags.save === undefined) searches.error('error: a query needs --save NAME');
      return run(flags, async () => (await import('./profile-commands')).searches(query, flags));
    });
}
