import type { Command } from 'commander';
import type { ModChange } from '../../../core/mods/record';
import type { ChangeFlags } from '../mod';
import { collect, command, type Flags, reporting, runWithFormats, wholeNumber } from './program';

const GAME = '"C:\\Games\\LEGO Racers"';

const changing = (game: string, change: ModChange, flags: Flags & ChangeFlags): Promise<void> =>
  runWithFormats(flags, async (tools) => (await import('../mod')).change(game, change, flags, tools));

export function addModCommands(): void {
  reporting(
    'diff <A> <B>',
    'Compare two files, archives or folders by meaning',
    'diff LEGO.JAM modded/LEGO.JAM',
  )
    .option('--brief', 'give one line for each file')
    .action((first: string, second: string, flags: Flags & { brief?: boolean }) =>
      runWithFormats(flags, async (tools) => (await import('../diff')).diff(first, second, flags, tools)),
    );

  const mod = command('mod', 'Make, install and manage mods', `mod install fast-cars.zip ${GAME}`);
  const rebuilding = (usage: string, description: string, example: string): Command =>
    reporting(usage, description, `mod ${example}`, mod)
      .option(
        '--prefer <NAME>',
        'let this mod win its clashes; if repeated, a later one beats an earlier',
        collect,
      )
      .option('--dry-run', 'only say what would be merged, and what would clash');

  reporting(
    'create <ORIGINAL> <CHANGED>',
    'Package what differs between two archives or folders',
    'mod create LEGO.JAM LEGO -o fast-cars.zip',
    mod,
  )
    .requiredOption('-o, --output <PACKAGE>', 'a .zip; or a .JAM or .wad of the changed files')
    .option('--name <NAME>', "in small letters, without spaces; else the output's name")
    .option('--version <VERSION>', 'three numbers; else 1.0.0')
    .option('--author <TEXT>', 'who made it')
    .option('--description <TEXT>', 'what it does')
    .action((original: string, changed: string, flags: Flags & { output: string }) =>
      runWithFormats(flags, async (tools) =>
        (await import('../mod')).create(original, changed, flags, tools),
      ),
    );

  reporting(
    'check <PACKAGE>',
    'Say what a package holds, or why it would be refused',
    'mod check fast-cars.zip',
    mod,
  ).action((from: string, flags: Flags) =>
    runWithFormats(flags, async (tools) => (await import('../mod')).check(from, tools)),
  );

  rebuilding(
    'install <PACKAGE> <GAME>',
    'Install a package, a PatchIt! mod, a JAM, a WAD or a folder',
    `install fast-cars.zip ${GAME}`,
  ).action((from: string, game: string, flags: Flags) => changing(game, { kind: 'install', from }, flags));

  rebuilding('uninstall <NAME> <GAME>', 'Take a mod out', `uninstall fast-cars ${GAME}`).action(
    (name: string, game: string, flags: Flags) => changing(game, { kind: 'uninstall', name }, flags),
  );

  for (const [verb, way] of Object.entries({ enable: 'on', disable: 'off' }))
    rebuilding(`${verb} <NAME> <GAME>`, `Switch a mod ${way}`, `${verb} fast-cars ${GAME}`).action(
      (name: string, game: string, flags: Flags) =>
        changing(game, { kind: 'switch', name, enabled: way === 'on' }, flags),
    );

  rebuilding(
    'move <NAME> <GAME>',
    'Give a mod another place; a later one lies over an earlier',
    `move fast-cars ${GAME} --to 1`,
  )
    .requiredOption('--to <PLACE>', 'from 1', wholeNumber(10_000))
    .action((name: string, game: string, flags: Flags & { to: number }) =>
      changing(game, { kind: 'move', name, to: Math.max(0, flags.to - 1) }, flags),
    );

  reporting('list <GAME>', 'List the installed mods, in order', `mod list ${GAME}`, mod).action(
    (game: string, flags: Flags) => runWithFormats(flags, async () => (await import('../mod')).list(game)),
  );
}
