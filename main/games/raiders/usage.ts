import { InvalidArgumentError } from 'commander';
import { type Goal, parseGoal } from '../../../core/games/raiders/nerp/solve/goal';
import { LIMITS } from '../../../core/limits';
import { collect, command, type Flags, jsonCommand, run, wholeNumber } from '../../cli/usage/program';
import { addConfigCommands } from './config-usage';
import { addLevelCommands } from './level-usage';

function goal(text: string): Goal {
  const parsed = parseGoal(text);
  if (!parsed) throw new InvalidArgumentError('Give won, failed, or line:N with a line number.');
  return parsed;
}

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
    'solve <SCRIPT>',
    'Find what the player must do to win, to lose, or to get to a line',
    'nerp solve 01.nrn -o win.scenario',
    nerp,
  )
    .option('--goal <GOAL>', 'won, failed or line:N (default: won)', goal)
    .option('-o, --output <OUT.scenario>', 'write the play as a scenario that nerp test passes')
    .option(...INCLUDE)
    .action((script: string, flags: Flags & { goal?: Goal }) =>
      run(flags, async (tools) =>
        (await import('./solve-command')).solveScript(script, { ...tools, ...flags }),
      ),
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
