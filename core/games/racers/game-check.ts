import { foldCase, isInside, relativeTo } from '../../paths';
import { truncateProblems, type Problem, warning } from '../../problem';

/** Finds loose files that the game never reads. `files` has every path in the install and its archives. */
export function checkRacersGame(files: readonly string[]): Problem[] {
  const folded = new Map(files.map((path) => [foldCase(path), path]));
  const shadowed = [...folded.keys()]
    .filter((path) => isInside(path, 'LEGO.JAM'))
    .flatMap((path) => folded.get(relativeTo('LEGO.JAM', path)) ?? []);
  const message = 'The game never reads this file: the copy in LEGO.JAM overrides it.';
  const remedy = 'Put it in the archive instead.';
  return truncateProblems(shadowed.map((file) => warning({ code: 'shadowed', file, message, remedy })));
}
