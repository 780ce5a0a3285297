import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Outline, outlineThrough, type Place } from '../../../core/games/battlefield/cutting/outline';
import { LIMITS } from '../../../core/limits';
import { command, type Flags, listOf, jsonCommand, run, runWithFormats } from '../../cli/usage/program';
import type { LevelFlags } from './level-commands';
import type { BuildOptions } from './navmesh-commands';

const load = () => import('./navmesh-commands');

function mapName(text: string): BuildOptions['map'] {
  if (/^infantry$/i.test(text)) return 'Infantry';
  if (/^vehicle$/i.test(text)) return 'Vehicle';
  throw new InvalidArgumentError('Give Infantry or Vehicle.');
}

function place(text: string): Place {
  const [x = NaN, z = NaN, ...rest] = text
    .split('/')
    .map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (rest.length === 0 && Math.abs(x) < LIMITS.meshMetres && Math.abs(z) < LIMITS.meshMetres) return [x, z];
  throw new InvalidArgumentError(
    `"${text.trim()}" is not a place. Give X/Z in metres, with decimal points, as in -120/35.5.`,
  );
}

function outline(text: string): Outline {
  const places = text
    .replace(/\s*\/\s*/g, '/')
    .split(/[,;\s]+/)
    .filter((part) => part !== '')
    .map(place);
  if (places.length >= 2) return outlineThrough(places);
  throw new InvalidArgumentError(
    'Give two opposite corners, or three or more in order, as in -100/-100,100/100.',
  );
}

const each =
  <T>(parse: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, parse(text)];

const GAME = ['--game <DIR>', "the game's or the mod's folder, if the level is not inside it"] as const;
const AREA = '--area <X/Z,X/Z,...>';

const withGenerationFlags = (subcommand: Command): Command =>
  subcommand
    .option(...GAME)
    .option('--exclude <X/Z,X/Z,...>', 'a no-go outline; may be repeated', each(outline))
    .option('--allow-missing', 'go on without the objects that cannot be found');

function addLevelCommands(navmesh: Command): void {
  const loadLevel = () => import('./level-commands');
  type AllFlags = Flags & LevelFlags;

  jsonCommand(
    'objects <LEVEL>',
    'List the objects that a level places, or export them with the terrain',
    'navmesh objects server.zip -o level.glb',
    navmesh,
  )
    .option(...GAME)
    .option('--map <MAP>', 'take the shapes for Infantry (the default) or Vehicle', mapName)
    .option('-o, --output <FILE>', 'write the terrain and the objects as .glb, .gltf or .obj')
    .action((level: string, flags: AllFlags) =>
      run(flags, async (tools) => (await loadLevel()).listObjects(level, { ...tools, ...flags })),
    );

  withGenerationFlags(
    jsonCommand(
      'generate <LEVEL> <DIR>',
      "Make the meshes from a level's terrain and objects",
      'navmesh generate server.zip meshes --area -200/-150,250/300',
      navmesh,
    ),
  )
    .option('--map <MAP>', 'only Infantry or Vehicle', mapName)
    .option(AREA, "the outline to cover; two points are a box's corners", outline)
    .option('--seed <X/Z>', 'keep the ground that can be walked to from here; may be repeated', each(place))
    .action((level: string, to: string, flags: AllFlags) =>
      run(flags, async (tools) => (await loadLevel()).generate(level, to, { ...tools, ...flags })),
    );

  withGenerationFlags(
    jsonCommand(
      'regenerate <LEVEL>',
      'Make part of both meshes again, in place: by default, round the objects that differ from the original',
      'navmesh regenerate server.zip --area 10/20,45/60',
      navmesh,
    ),
  )
    .option(AREA, "the outline to make again; two points are a box's corners", outline)
    .option('--allow-loss', 'remove the ground elsewhere that can no longer be reached')
    .action((level: string, flags: AllFlags) =>
      runWithFormats(flags, async (tools) => (await loadLevel()).regenerate(level, { ...tools, ...flags })),
    );

  withGenerationFlags(
    jsonCommand(
      'bots <LEVEL>',
      'Give a level, in place, all that bots need and it lacks',
      'navmesh bots mods/bf2/Levels/My_Level --size 16',
      navmesh,
    ),
  )
    .addOption(
      new Option('--size <SIZE>', 'of the co-op layer; by default the smallest that the level has').choices([
        '16',
        '32',
        '64',
      ]),
    )
    .option(AREA, "the outline that new meshes cover; two points are a box's corners", outline)
    .action((level: string, flags: AllFlags) =>
      runWithFormats(flags, async (tools) => (await loadLevel()).bots(level, { ...tools, ...flags })),
    );
}

export function addCommands(): void {
  const navmesh = command(
    'navmesh',
    "Generate, recover and rebuild Battlefield 2's navmeshes",
    'navmesh recover server.zip meshes',
  );

  jsonCommand(
    'recover <LEVEL> <DIR>',
    'Write Infantry.obj, Vehicle.obj and materials.mtl',
    'navmesh recover server.zip meshes',
    navmesh,
  )
    .option('--mirror', 'negate Z, so that a 3D program does not show the mirror image')
    .action((level: string, to: string, flags: Flags) =>
      run(flags, async (tools) => (await load()).recover(level, to, { ...tools, ...flags })),
    );

  jsonCommand(
    'build <OBJ> <DIR>',
    'Write the .qtr and .clb that the game loads',
    'navmesh build Infantry.obj AIPathFinding --map Infantry',
    navmesh,
  )
    .requiredOption('--map <MAP>', 'Infantry or Vehicle (required)', mapName)
    .option('--repair', 'fix what would stop the game, and report what was changed')
    .addOption(new Option('--mirror <AXIS>', 'mirror the mesh first').choices(['x', 'z']))
    .option('--level <LEVEL>', "take this level's units and terrain, if DIR is not in it")
    .option(
      '--units <UNIT,...>',
      "compute costs for these, not the level's or the default units",
      listOf(String),
    )
    .option('--intermediate', 'write .qti and .cls instead, for the BF2 Editor')
    .action((from: string, to: string, flags: Flags & BuildOptions) =>
      run(flags, async (tools) => (await load()).build(from, to, { ...tools, ...flags })),
    );

  addLevelCommands(navmesh);
}
