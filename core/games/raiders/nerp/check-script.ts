// All that `check` says of a script.
import type { Files } from '../../../files';
import { nameOf } from '../../../paths';
import { asWarning, type Problem } from '../../../problem';
import { levelOf } from '../level';
import type { Compilation } from './compile';
import { lint } from './lint/lint';
import { isSource } from './names';
import { STANDARD_HEADER } from './preprocess/preprocess';
import { checkStale, loadScript, matchingSource, siblingOf } from './script-files';
import { checkPlays } from './solve/check-plays';

/** No mod holds the game's header, and the game needs only the bytecode, which is checked as a file of its own. */
function errorsOfCheck(files: Files, { name, errors, lacksStandardHeader }: Compilation): readonly Problem[] {
  const built = lacksStandardHeader ? siblingOf(files, name, 'npl') : undefined;
  if (built === undefined) return errors;
  const message = `This source was not checked, since it needs ${STANDARD_HEADER}, which comes with the game. The game runs only ${nameOf(built)}.`;
  const remedy = "To check or compile it, keep it in the game's folder.";
  return errors.map((own) => (own.code === 'missing-include' ? { ...asWarning(own), message, remedy } : own));
}

/** With `isOneOfMany`, a program that exists in several forms is linted only in the preferred one. */
export function checkScript(files: Files, path: string, bytes: Uint8Array, isOneOfMany: boolean) {
  const script = loadScript(files, path, bytes);
  if (script.errors.length > 0) return errorsOfCheck(files, script);
  const stale = isSource(path) ? checkStale(files, script) : [];
  if (isOneOfMany) {
    const isStale = stale.some(({ code }) => code === 'stale-source');
    if (isStale || (matchingSource(files, path, script.program)?.name ?? path) !== path)
      return [...(script.warnings ?? []), ...stale];
  }
  const level = levelOf(files, path);
  const problems = lint(script, level);
  return [
    ...problems,
    ...checkPlays(script, level, { known: problems, withChecklist: isOneOfMany }),
    ...stale,
  ];
}
