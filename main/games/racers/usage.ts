import {
  command,
  type Flags,
  listOf,
  numberWithin,
  jsonCommand,
  run,
  wholeNumber,
} from '../../cli/usage/program';
import { addTrackCommands } from './track-usage';

export function addCommands(): void {
  addTrackCommands();
  const paths = command(
    'path',
    "Play, retime and draw the paths of LEGO Racers' opponents",
    'path retime R1_F_0.RRB --speed 1.1 -o R1_F_0.RRB',
  );
  const MIRROR = ['--mirror', 'as in the mirrored race'] as const;

  jsonCommand(
    'sample <FILE>',
    'Give the poses of a path or ghost as the game plays it',
    'path sample R1_F_0.RRB --at 0,1000,90000',
    paths,
  )
    .requiredOption('--at <MS,...>', 'the times, in ms from the start', listOf(wholeNumber(2 ** 31)))
    .option(...MIRROR)
    .action((file: string, flags: Flags & { at: number[] }) =>
      run(flags, async (tools) => (await import('./path-commands')).sample(file, { ...tools, ...flags })),
    );

  jsonCommand(
    'retime <SOURCE>',
    'Make a path faster or slower, or every path in a folder or a JAM',
    'path retime LEGO.JAM --speed 1.25 -o FAST.JAM',
    paths,
  )
    .requiredOption('--speed <FACTOR>', '1.25 takes 80% of the time', numberWithin(0.1, 10))
    .requiredOption('-o, --output <OUT>', 'the file, folder or JAM to write')
    .action((source: string, flags: Flags & { speed: number; output: string }) =>
      run(flags, async (tools) => (await import('./path-commands')).retime(source, { ...tools, ...flags })),
    );

  jsonCommand(
    'render <TRACK_DIR>',
    'Draw the paths over their track',
    'path render LEGO.JAM/GAMEDATA/RACEC0R0 -o track.svg',
    paths,
  )
    .requiredOption('-o, --output <OUT>', 'the SVG file to write')
    .option(...MIRROR)
    .action((folder: string, flags: Flags & { output: string }) =>
      run(flags, async (tools) => (await import('./path-commands')).render(folder, { ...tools, ...flags })),
    );
}
