import type { Command } from 'commander';
import type { ModChange } from '../../../core/mods/record';
import type { ChangeFlags } from '../mod';
import { collect, command, type Flags, jsonCommand, runWithFormats, wholeNumber } from './program';

const GAME = '"C:\\Games\\LEGO Racers"';

const runChange = (game: string, change: ModChange, flags: Flags & ChangeFlags): Promise<void> =>
  runWithFormats(flags, async (tools) => (await import('../mod')).change(game, change, flags, tools));

export function addModCommands(): void {
  jsonCommand(
    'diff <A> <B>',
    'Compare two files, archives or folders by content, not byte by byte',
    'diff LEGO.JAM modded/LEGO.JAM',
  )
    .option('--brief', 'give one line for each file')
    .action((first: string, second: string, flags: Flags & { brief?: boolean }) =>
      runWithFormats(flags, async (tools) => (await import('../diff')).diff(first, second, flags, tools)),
    );

  const mod = command('mod', 'Make, install and manage mods', `mod install fast-cars.zip ${GAME}`);
  const changeCommand = (usage: string, description: string, example: string): Command =>
    jsonCommand(usage, description, `mod ${example}`, mod)
      .option(
        '--prefer <NAME>',
        'let this mod win its clashes; if repeated, a later one overrides an earlier',
        collect,
      )
      .option('--dry-run', 'only show the files and keys that would change, and what would clash');

  jsonCommand(
    'create <ORIGINAL> <CHANGED>',
    'Package what differs between two archives or folders',
    'mod create LEGO.JAM LEGO -o fast-cars.zip',
    mod,
  )
    .requiredOption('-o, --output <PACKAGE>', 'a .zip; a .JAM or .wad of the changed files; or a .wadp patch')
    .option('--name <NAME>', "for a .zip, in lower case without spaces (default: the output's name)")
    .option('--version <VERSION>', 'three numbers (default: 1.0.0)')
    .option('--author <TEXT>', 'who made it')
    .option('--description <TEXT>', 'what it does')
    .option('--exclude <GLOB>', 'leave out the files that match; may be repeated', collect)
    .option('--readme', 'for a .zip: add a README.txt that says how to install it')
    .option('--uid <UID>', 'for a .wadp: what other patches call it (default: AUTHOR.NAME)')
    .option('--dependency <UID>', 'for a .wadp: a patch that it needs')
    .option('--incompatible <UID>', 'for a .wadp: a patch that it cannot be used with')
    .action((original: string, changed: string, flags: Flags & { output: string }) =>
      runWithFormats(flags, async (tools) =>
        (await import('../mod')).create(original, changed, flags, tools),
      ),
    );

  jsonCommand(
    'check <PACKAGE>',
    'Show what a package contains, or why it would be refused',
    'mod check fast-cars.zip',
    mod,
  ).action((from: string, flags: Flags) =>
    runWithFormats(flags, async (tools) => (await import('../mod')).check(from, tools)),
  );

  changeCommand(
    'install <PACKAGE> <GAME>',
    'Install a package, a PatchIt! mod, a Cafeteria patch, a JAM, a WAD or a folder',
    `install fast-cars.zip ${GAME}`,
  ).action((from: string, game: string, flags: Flags) => runChange(game, { kind: 'install', from }, flags));

  changeCommand('uninstall <NAME> <GAME>', 'Uninstall a mod', `uninstall fast-cars ${GAME}`).action(
    (name: string, game: string, flags: Flags) => runChange(game, { kind: 'uninstall', name }, flags),
  );

  for (const [verb, way] of Object.entries({ enable: 'on', disable: 'off' }))
    changeCommand(`${verb} <NAME> <GAME>`, `Switch a mod ${way}`, `${verb} fast-cars ${GAME}`).action(
      (name: string, game: string, flags: Flags) =>
        runChange(game, { kind: 'switch', name, enabled: way === 'on' }, flags),
    );

  changeCommand(
    'move <NAME> <GAME>',
    'Move a mod in the list; a later mod overrides an earlier one',
    `move fast-cars ${GAME} --to 1`,
  )
    .requiredOption('--to <PLACE>', 'the new position, counted from 1', wholeNumber(10_000))
    .action((name: string, game: string, flags: Flags & { to: number }) =>
      runChange(game, { kind: 'move', name, to: Math.max(0, flags.to - 1) }, flags),
    );

  jsonCommand('list <GAME>', 'List the installed mods, in order', `mod list ${GAME}`, mod).action(
    (game: string, flags: Flags) => runWithFormats(flags, async () => (await import('../mod')).list(game)),
  );
}
