import { LIMITS } from '../../../core/limits';
import { collect, command, type Flags, jsonCommand, run, wholeNumber } from '../../cli/usage/program';
import { addConfigCommands } from './config-usage';
import { addLevelCommands } from './level-usage';

export function addCommands(): void {
  addConfigCommands();
  addLevelCommands();
  const nerp = command(
    'nerp',
    'Compile, decompile, run and test Rock Raiders mission scripts',
    'nerp compile 01.nrn',
  );
  const INCLUDE = ['-I, --include <DIR>', 'look for included files here first', collect] as const;

  for (const [name, input, description, example, output] of [
    ['compile', 'SOURCE', 'Compile source to bytecode', '01.nrn', 'the .npl beside it'],
    ['preprocess', 'SOURCE', 'Expand includes and macros', '01.nrn', 'the .nrm beside it'],
    ['decompile', 'NPL', 'Decompile bytecode losslessly', '01.npl -o mine.nrm', 'standard output'],
  ] as const) {
    const converting = jsonCommand(`${name} <${input}>`, description, `nerp ${name} ${example}`, nerp)
      .option('-o, --output <OUT>', `write to this, not to ${output}`)
      .action((path: string, flags: Flags) =>
        run(flags, async (tools) => (await import('./compile-commands'))[name](path, { ...tools, ...flags })),
      );
    if (input === 'SOURCE') converting.option(...INCLUDE);
  }

  jsonCommand(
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
      run(flags, async (tools) => (await import('./run-commands')).run(script, { ...tools, ...flags })),
    );

  jsonCommand(
    'test <SCENARIO...>',
    'Run scenarios, and check what they expect',
    'nerp test win.scenario',
    nerp,
  )
    .option(...INCLUDE)
    .action((scenarios: string[], flags: Flags) =>
      run(flags, async (tools) => (await import('./run-commands')).test(scenarios, { ...tools, ...flags })),
    );
}
