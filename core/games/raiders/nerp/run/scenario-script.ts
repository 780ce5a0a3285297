// Finds a scenario's script and checks that it can be tested. Shared by the app and `nerp test`.
import { type Files, findIn } from '../../../../files';
import { ancestorsOf, nameOf, parentOf } from '../../../../paths';
import { refuse, refuseAll } from '../../../../problem';
import { type Level, levelOf } from '../../level';
import type { Script } from '../compile';
import { SOURCE_EXTENSIONS } from '../names';
import { loadScript, siblingOf } from '../script-files';
import type { Scenario } from './scenario';

function reject(file: string, message: string, remedy: string, line?: number): never {
  refuse({ code: 'bad-scenario', file, line, message, remedy });
}

export function assertExpects(file: string, { expectations }: Scenario): void {
  if (expectations.length === 0)
    reject(file, 'It expects nothing, so it tests nothing.', 'Add a line such as "expect won by tick 900".');
}

/** The script that a scenario names, or else the one with its base name. `file` is the name used in a refusal. */
export function scriptNameOf(files: Files, path: string, { script }: Scenario, file = path): string {
  if (script !== undefined) return script;
  const [sibling] = [...SOURCE_EXTENSIONS, 'npl'].flatMap((each) => siblingOf(files, path, each) ?? []);
  if (sibling !== undefined) return nameOf(sibling);
  reject(file, 'It does not say which script it is for.', 'Add a line such as "script 01.nrn".');
}

function leadsOutside(path: string, name: string): boolean {
  let depth = ancestorsOf(path).length;
  const climbsOut = (part: string): boolean => (depth += part === '..' ? -1 : Number(/[^.]/.test(part))) < 0;
  return /^(\/|[a-z]:)/i.test(name) || name.split('/').some(climbsOut);
}

/** Ignores letter case, as Windows does. */
export function findScript(files: Files, path: string, name: string): string | undefined {
  return leadsOutside(path, name) ? undefined : findIn(files, parentOf(path), name);
}

/** The path of the script for the scenario at `path`. */
export function scriptOf(files: Files, path: string, scenario: Scenario): string {
  const name = scriptNameOf(files, path, scenario);
  const found = findScript(files, path, name);
  if (found !== undefined) return found;
  const line = scenario.scriptLine;
  if (!leadsOutside(path, name))
    reject(path, `The script ${name} was not found.`, "Give its path from the scenario's folder.", line);
  const remedy = "Open a folder that holds both, and give the path from the scenario's folder.";
  reject(path, `${name} cannot be reached from the folder that is open.`, remedy, line);
}

/** Loads the script and level that a scenario tests. */
export function loadSubject(
  files: Files,
  path: string,
  scenario: Scenario,
): { script: Script; level: Level } {
  assertExpects(path, scenario);
  const scriptPath = scriptOf(files, path, scenario);
  const bytes = files.read(scriptPath);
  if (!bytes)
    reject(path, `${nameOf(scriptPath)} cannot be read as a script.`, 'Name a file.', scenario.scriptLine);
  const script = loadScript(files, scriptPath, bytes);
  refuseAll(script.errors);
  return { script, level: levelOf(files, scriptPath) };
}
