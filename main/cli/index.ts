// Names, flags and help. Each command's code is loaded only when it runs.
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { LIMITS } from '../../core/limits';
import { version } from '../../package.json';
import { explain } from '../disk/os-errors';
import { Reader } from '../disk/reading';
import { print, type Report, terminalProgress, type Tools } from './output';

const WRONG_USAGE = 2;

interface Flags {
  readonly json?: boolean;
  readonly force?: boolean;
  readonly salvage?: boolean;
}

async function run(
  { json = false }: Flags,
  work: (tools: Tools) => Promise<Report | undefined>,
): Promise<void> {
  const reader = new Reader();
  try {
    const report = await work({ reader, progress: terminalProgress() });
    if (report) print(report, json);
  } catch (thrown) {
    const problems = explain(thrown);
    print({ json: { problems }, text: '', problems }, json);
  } finally {
    reader.close();
  }
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number up to ${most}.`);
  };
}

function numberWithin(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}, with a point: 1.25.`);
  };
}

const listOf =
  (parse: (text: string) => number) =>
  (text: string, earlier: number[] = []): number[] => [
    ...earlier,
    ...text.split(',').map((each) => parse(each.trim())),
  ];

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const program = new Command('brickyard')
  .description('A workbench for game modders. With no command it opens the app, on PATH if one is given.')
  .usage('[PATH] | COMMAND ...')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Run it with --help for an example.')
  .helpCommand(true)
  .addHelpText('after', '\nExample:\n  brickyard LEGO.JAM')
  .argument('[PATH...]', 'one game folder, archive, file or project')
  .action(async ([path, ...others]: string[]) => {
    const { isMistypedCommand, open } = await import('./open');
    if (isMistypedCommand(path)) program.error(`error: there is no command, file or folder called '${path}'`);
    if (others.length > 0) program.error('error: only one path can be opened; put one with spaces in quotes');
    await run({}, () => open(path));
  });

function command(usage: string, description: string, example: string, parent = program): Command {
  return parent
    .command(usage)
    .description(description)
    .addHelpText('after', `\nExample:\n  brickyard ${example}`);
}

const reporting = (usage: string, description: string, example: string, parent = program): Command =>
  command(usage, description, example, parent).option('--json', 'print one JSON value');

command('serve [PATH]', 'Serve the workbench to a browser on this machine', 'serve LEGO.JAM --port 8080')
  .option('--port <N>', 'listen on this port, not on any free one', wholeNumber(0xffff))
  .option('--no-open', 'only print the address')
  .action((path: string | undefined, flags: { port?: number; open: boolean }) =>
    run({}, async () => (await import('./serve')).serve(path, flags)),
  );

reporting('demo <DIR>', 'Write the demo content', 'demo playground').action((to: string, flags: Flags) =>
  run(flags, async (tools) => (await import('./demo')).demo(to, tools)),
);

reporting('list <ARCHIVE>', 'List what an archive holds', 'list LEGO.JAM').action(
  (archive: string, flags: Flags) =>
    run(flags, async (tools) => (await import('./list')).list(archive, tools)),
);

reporting(
  'extract <ARCHIVE> <DIR> [GLOB...]',
  'Unpack an archive, or the entries that match',
  'extract LEGO.JAM LEGO "*.RRB"',
)
  .option('-f, --force', 'overwrite files that are already there')
  .option('--convert', 'write text, PNG and WAV, which pack takes back')
  .option('--salvage', 'unpack the intact entries of a damaged archive')
  .action((archive: string, to: string, globs: string[], flags: Flags) =>
    run(flags, async (tools) =>
      (await import('./extract')).extract(archive, to, globs, { ...tools, ...flags }),
    ),
  );

reporting(
  'pack <DIR> <ARCHIVE>',
  'Pack a folder as a .jam, .wad, .wadp or .zip',
  'pack LEGO LEGO.JAM --force',
)
  .option('-f, --force', 'overwrite the archive if it is already there')
  .action((from: string, archive: string, flags: Flags) =>
    run(flags, async (tools) => (await import('./pack')).pack(from, archive, { ...tools, ...flags })),
  );

reporting('info <FILE>', 'Say what a file is', 'info LEGO.JAM/MENUDATA/MENUNAME.SRF').action(
  (file: string, flags: Flags) => run(flags, async (tools) => (await import('./info')).info(file, tools)),
);

reporting(
  'check <PATH>',
  'Check a file, archive or game folder as the game would read it',
  'check LEGO.JAM',
).action((path: string, flags: Flags) =>
  run(flags, async (tools) => (await import('./check')).check(path, tools)),
);

reporting(
  'convert <IN> <OUT>',
  'Convert by extension: token file and .txt, picture and .png, sound and .wav, .SRF and .json or .csv',
  'convert road.png ROAD.BMP --like LEGO.JAM/GAMEDATA/RACEC0R0/ROAD.BMP',
)
  .option('--like <FILE>', "keep this file's packing, pixel format or sample rate")
  .option('--keep-all', 'with --like, keep all colours and the sample rate of IN')
  .action((from: string, to: string, flags: Flags) =>
    run(flags, async (tools) => (await import('./convert')).convertFile(from, to, { ...tools, ...flags })),
  );

reporting(
  'search <SOURCE> <TEXT>',
  'Search names and decoded contents',
  'search LEGO.JAM "top speed"',
).action((source: string, text: string, flags: Flags) => {
  if (text.trim() === '') program.error('error: there is no text to search for');
  return run(flags, async (tools) => (await import('./search')).search(source, text, tools));
});

reporting('restore <GAME>', 'Put every kept original back', 'restore "C:\\Games\\LEGO Racers"').action(
  (game: string, flags: Flags) =>
    run(flags, async (tools) => (await import('./restore')).restoreGame(game, tools)),
);

const nerp = command(
  'nerp',
  'Compile, decompile, run and test Rock Raiders mission scripts',
  'nerp compile 01.nrn',
);
const INCLUDE = ['-I, --include <DIR>', 'look for included files here first', collect] as const;

for (const [name, input, description, example, output] of [
  ['compile', 'SOURCE', 'Compile source to bytecode', '01.nrn', 'the .npl beside it'],
  ['preprocess', 'SOURCE', 'Expand includes and macros', '01.nrn', 'the .nrm beside it'],
  [
    'decompile',
    'NPL',
    'Give source that compiles to the same bytes',
    '01.npl -o mine.nrm',
    'standard output',
  ],
] as const) {
  const converting = reporting(`${name} <${input}>`, description, `nerp ${name} ${example}`, nerp)
    .option('-o, --output <OUT>', `write to this, not to ${output}`)
    .action((path: string, flags: Flags) =>
      run(flags, async (tools) => (await import('./nerp'))[name](path, { ...tools, ...flags })),
    );
  if (input === 'SOURCE') converting.option(...INCLUDE);
}

reporting(
  'run <SCRIPT>',
  'Run a script in a simulated level',
  'nerp run 01.nrn --ticks 900 --set GetCrystalsCurrentlyStored=5',
  nerp,
)
  .requiredOption('--ticks <N>', 'how many frames to run', wholeNumber(LIMITS.scriptTicks))
  .option('--scenario <FILE>', "do what this scenario's player does")
  .option('--set <GETTER=VALUE>', 'give a getter a value from the start', collect)
  .option('--auto-next', 'click Next whenever a message waits for it')
  .option('--bare', 'with no world: only the registers change')
  .option(...INCLUDE)
  .action((script: string, flags: Flags & { ticks: number }) =>
    run(flags, async (tools) => (await import('./nerp-run')).run(script, { ...tools, ...flags })),
  );

reporting('test <SCENARIO...>', 'Run scenarios, and check what they expect', 'nerp test win.scenario', nerp)
  .option(...INCLUDE)
  .action((scenarios: string[], flags: Flags) =>
    run(flags, async (tools) => (await import('./nerp-run')).test(scenarios, { ...tools, ...flags })),
  );

const paths = command(
  'path',
  "Play, retime and draw the paths of LEGO Racers' opponents",
  'path retime R1_F_0.RRB --speed 1.1 -o R1_F_0.RRB',
);
const MIRROR = ['--mirror', 'as in the mirrored race'] as const;

reporting(
  'sample <FILE>',
  'Give the poses of a path or ghost as the game plays it',
  'path sample R1_F_0.RRB --at 0,1000,90000',
  paths,
)
  .requiredOption('--at <MS,...>', 'the times, in ms from the start', listOf(wholeNumber(2 ** 31)))
  .option(...MIRROR)
  .action((file: string, flags: Flags & { at: number[] }) =>
    run(flags, async (tools) => (await import('./path')).sample(file, { ...tools, ...flags })),
  );

reporting(
  'retime <FILE>',
  'Make a path faster or slower',
  'path retime R1_F_0.RRB --speed 1.25 -o FAST.RRB',
  paths,
)
  .requiredOption('--speed <FACTOR>', '1.25 takes 80% of the time', numberWithin(0.1, 10))
  .requiredOption('-o, --output <OUT>', 'the file to write')
  .action((file: string, flags: Flags & { speed: number; output: string }) =>
    run(flags, async (tools) => (await import('./path')).retime(file, { ...tools, ...flags })),
  );

reporting(
  'render <TRACK_DIR>',
  'Draw the paths over their track',
  'path render LEGO.JAM/GAMEDATA/RACEC0R0 -o track.svg',
  paths,
)
  .requiredOption('-o, --output <OUT>', 'the SVG file to write')
  .option(...MIRROR)
  .action((folder: string, flags: Flags & { output: string }) =>
    run(flags, async (tools) => (await import('./path')).render(folder, { ...tools, ...flags })),
  );

program.parseAsync().catch((thrown: unknown) => {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
});
