import { Option } from 'commander';
import { DRIVER, MIRROR } from './model';
import { command, type Flags, program, jsonCommand, run, runWithFormats, wholeNumber } from './program';
import { addSearchCommands } from './search';

export function addFileCommands(): void {
  program
    .argument('[PATH...]', 'one game folder, archive, file or project')
    .action(async ([path, ...others]: string[]) => {
      const { isMistypedCommand, open } = await import('../open');
      if (isMistypedCommand(path))
        program.error(`error: there is no command, file or folder called '${path}'`);
      if (others.length > 0)
        program.error('error: only one path can be opened; put one with spaces in quotes');
      await run({}, () => open(path));
    });

  command('serve [PATH]', 'Serve the workbench to a browser on this machine', 'serve LEGO.JAM --port 8080')
    .option('--port <N>', 'listen on this port, not on any free one', wholeNumber(0xffff))
    .option('--no-open', 'only print the address')
    .action((path: string | undefined, flags: { port?: number; open: boolean }) =>
      run({}, async () => (await import('../serve')).serve(path, flags)),
    );

  jsonCommand('demo <DIR>', 'Write the demo content', 'demo playground').action((to: string, flags: Flags) =>
    run(flags, async (tools) => (await import('../demo')).demo(to, tools)),
  );

  jsonCommand('list <ARCHIVE>', 'List the contents of an archive', 'list LEGO.JAM').action(
    (archive: string, flags: Flags) =>
      run(flags, async (tools) => (await import('../list')).list(archive, tools)),
  );

  jsonCommand(
    'extract <ARCHIVE> <DIR> [GLOB...]',
    'Unpack an archive, or the entries that match',
    'extract LEGO.JAM LEGO "*.RRB"',
  )
    .option('-f, --force', 'overwrite files that are already there')
    .option('--convert', 'write text, PNG and WAV, which pack converts back')
    .option('--salvage', 'unpack the intact entries of a damaged archive')
    .action((archive: string, to: string, globs: string[], flags: Flags) =>
      run(flags, async (tools) =>
        (await import('../extract')).extract(archive, to, globs, { ...tools, ...flags }),
      ),
    );

  jsonCommand(
    'pack <DIR> <ARCHIVE>',
    'Pack a folder as a .jam, .wad, .wadp or .zip',
    'pack LEGO LEGO.JAM --force',
  )
    .option('-f, --force', 'overwrite the archive if it is already there')
    .action((from: string, archive: string, flags: Flags) =>
      run(flags, async (tools) => (await import('../pack')).pack(from, archive, { ...tools, ...flags })),
    );

  jsonCommand('info <FILE>', 'Describe a file', 'info LEGO.JAM/MENUDATA/MENUNAME.SRF').action(
    (file: string, flags: Flags) =>
      runWithFormats(flags, async (tools) => (await import('../info')).info(file, tools)),
  );

  jsonCommand(
    'check <PATH>',
    'Check a file, archive or game folder as the game would read it',
    'check LEGO.JAM',
  ).action((path: string, flags: Flags) =>
    runWithFormats(flags, async (tools) => (await import('../check')).check(path, tools)),
  );

  jsonCommand(
    'convert <IN> <OUT>',
    'Convert by extension: token file and .txt, picture and .png, sound and .wav, .SRF or .RRB and .json or .csv, .RRB and .GHB, .map and .csv or .png, model, car or track and .glb, .gltf or .obj',
    'convert road.png ROAD.BMP --like LEGO.JAM/GAMEDATA/RACEC0R0/ROAD.BMP',
  )
    .option(
      '--like <FILE>',
      "keep this file's packing, pixel format or sample rate, or this model's scale and skeleton",
    )
    .option(
      '--keep-all',
      "with --like, keep all colours and the sample rate of IN; keep the size of a model's textures",
    )
    .option('--flip', 'turn a BMP, TGA or PNG upside down, as for a minimap that is stored south-up')
    .addOption(new Option('--up <AXIS>', 'the axis that is up in an imported OBJ').choices(['y', 'z']))
    .option('--shade', "paint light and shade into an imported model's vertex colours")
    .option(...DRIVER)
    .option(...MIRROR)
    .action((from: string, to: string, flags: Flags) =>
      run(flags, async (tools) => (await import('../convert')).convertFile(from, to, { ...tools, ...flags })),
    );

  addSearchCommands();

  jsonCommand(
    'restore <GAME>',
    'Switch every mod off, and put every kept original back',
    'restore "C:\\Games\\LEGO Racers"',
  )
    .option('--dry-run', 'only list what would be restored and removed')
    .action((game: string, flags: Flags & { dryRun?: boolean }) =>
      runWithFormats(flags, async (tools) =>
        (await import('../restore')).restoreGame(game, { ...tools, ...flags }),
      ),
    );
}
