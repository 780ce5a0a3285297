import { InvalidArgumentError, Option } from 'commander';
import { command, type Flags, listOf, jsonCommand, run } from '../../cli/usage/program';
import type { BuildOptions } from './navmesh-commands';

const load = () => import('./navmesh-commands');

function mapName(text: string): BuildOptions['map'] {
  if (/^infantry$/i.test(text)) return 'Infantry';
  if (/^vehicle$/i.test(text)) return 'Vehicle';
  throw new InvalidArgumentError('Give Infantry or Vehicle.');
}

export function addCommands(): void {
  const navmesh = command(
    'navmesh',
    "Recover and rebuild Battlefield 2's navmeshes",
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
}
