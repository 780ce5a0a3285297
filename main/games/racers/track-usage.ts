import { type Command, Option } from 'commander';
import { THEME_NAMES } from '../../../core/games/racers/design/design';
import { command, type Flags, jsonCommand, runWithFormats } from '../../cli/usage/program';
import type { BuildOptions, Destination } from './track-commands';

type DestinationFlags = Flags & Omit<Destination, 'reader' | 'progress' | 'formats'>;

const commands = () => import('./track-commands');

function withDestination(own: Command): Command {
  return own
    .addOption(
      new Option('-o, --output <DIR>', "the track's folder, whose name has at most 8 characters").conflicts([
        'into',
        'slot',
        'mirrored',
        'keepMirrored',
        'folder',
      ]),
    )
    .option('--into <GAME>', "a game's folder or a JAM to put it in, menus included")
    .option('--slot <RACE>', 'whose place it takes: a folder such as RACEC0R0, or TEST for the test drive')
    .addOption(
      new Option('--mirrored', "take only the place of that track's mirrored race").conflicts('keepMirrored'),
    )
    .option('--keep-mirrored', 'leave the old track in its mirrored race')
    .option('--folder <NAME>', "the name of its folder in the game (made from the track's name)")
    .hook('preAction', (self) => {
      const { output, into, slot } = self.opts<DestinationFlags>();
      if (output === undefined && (into === undefined || slot === undefined))
        self.error("error: give either '-o, --output <DIR>', or '--into <GAME>' with '--slot <RACE>'");
    });
}

export function addTrackCommands(): void {
  const tracks = command(
    'track',
    'Make LEGO Racers tracks, and put them in the game',
    'track build harbour.track.json --into LEGO.JAM --slot RACEC0R0',
  );
  withDestination(
    jsonCommand(
      'build <DESIGN>',
      'Make a whole race folder from a .track.json or a .glb',
      'track build harbour.track.json -o HARBOUR --like LEGO.JAM/GAMEDATA/RACEC0R0',
      tracks,
    ),
  )
    .option(
      '--like <TRACK_DIR>',
      'the track that names the shared files (the one replaced, or one beside it)',
    )
    .option('--name <NAME>', "the track's name in the menus (the design's, or the model's file's)")
    .addOption(new Option('--theme <THEME>', "in place of the design's").choices(THEME_NAMES))
    .option('--keep-edits', 'keep edited paths and bricks even where they no longer fit')
    .option('--force', 'replace the edited files that cannot be kept')
    .action((design: string, flags: DestinationFlags & Pick<BuildOptions, 'like'>) =>
      runWithFormats(flags, async (tools) => (await commands()).build(design, { ...tools, ...flags })),
    );
  withDestination(
    jsonCommand(
      'copy <TRACK_DIR>',
      'Duplicate a track under a new name',
      'track copy LEGO.JAM/GAMEDATA/RACEC0R0 --name "Night Knights" --into LEGO.JAM --slot RACEC0R0 --mirrored',
      tracks,
    ),
  )
    .option('--name <NAME>', "the copy's name in the menus (the track's own)")
    .action((track: string, flags: DestinationFlags) =>
      runWithFormats(flags, async (tools) => (await commands()).copy(track, { ...tools, ...flags })),
    );
  jsonCommand(
    'slots <GAME>',
    "List the places in a game's menus, and the tracks in them",
    'track slots LEGO.JAM',
    tracks,
  ).action((game: string, flags: Flags) =>
    runWithFormats(flags, async (tools) => (await commands()).slots(game, tools)),
  );
}
