// `nerp solve`.
import { dirname, relative } from 'node:path';
import { fromBytes } from '../../../core/binary/byte-source';
import { levelOf } from '../../../core/games/raiders/level';
import { loadWarnings } from '../../../core/games/raiders/nerp/lint/lint';
import { isBytecode, isScenario, isSource } from '../../../core/games/raiders/nerp/names';
import { withScriptReplaced } from '../../../core/games/raiders/nerp/run/scenario';
import { loadScript } from '../../../core/games/raiders/nerp/script-files';
import { type Goal, headlineOf } from '../../../core/games/raiders/nerp/solve/goal';
import { solve } from '../../../core/games/raiders/nerp/solve/solve';
import { asWarning, Refusal, refuse, refuseAll, valueOrProblems } from '../../../core/problem';
import type { Report } from '../../cli/output';
import { writeOutput } from '../../vault/output-file';
import { type NerpOptions, openScript } from './compile-commands';

const VERDICTS = { impossible: 'Impossible.', unknown: 'Unknown.' };

function assertKinds(address: string, output: string | undefined): void {
  if (!isSource(address) && !isBytecode(address))
    refuse({
      code: 'wrong-kind',
      file: address,
      message: 'This is not a NERP script.',
      remedy: 'Name an .nrn, .nrm or .npl file.',
    });
  if (output !== undefined && !isScenario(output))
    refuse({
      code: 'wrong-kind',
      file: output,
      message: 'The play is written as a scenario, and this is not the name of one.',
      remedy: 'End the name in .scenario.',
    });
}

export function solveScript(address: string, options: NerpOptions & { readonly goal?: Goal }): Report {
  const { goal = 'won', output } = options;
  const { files, path, bytes, includeFolders, relabel } = openScript(address, options);
  assertKinds(address, output);
  const script = loadScript(files, path, bytes, includeFolders);
  refuseAll(relabel(script.errors));
  const level = levelOf(files, path);
  const warnings = relabel([...loadWarnings(script, level), ...level.problems.map(asWarning)]);
  const { value: answer, problems: refusal } = valueOrProblems(() => solve(script, level, goal));
  if (!answer) throw new Refusal(relabel(refusal));
  if (answer.result !== 'found') {
    const problems = [...warnings, ...relabel([answer.problem])];
    return { json: { result: answer.result, steps: [], problems }, text: VERDICTS[answer.result], problems };
  }

  const steps = answer.steps.map(({ text }) => text);
  const lines = [
    headlineOf(goal, answer),
    ...steps.map((text, index) => `${String(index + 1).padStart(4)}. ${text}`),
  ];
  const problems = [...warnings];
  if (output !== undefined) {
    const text = withScriptReplaced(
      answer.scenario,
      relative(dirname(output), address).replaceAll('\\', '/'),
    );
    problems.push(
      ...writeOutput(output, [fromBytes(new TextEncoder().encode(text.replaceAll('\n', '\r\n')))], options),
    );
    lines.push(`Wrote ${output}.`);
  }
  return {
    json: { result: answer.result, steps, tick: answer.end, output, problems },
    text: lines.join('\n'),
    problems,
  };
}
