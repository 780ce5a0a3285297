// Problems in a mod's own files. They never stop an install, because the user may know better.
import type { ModFile } from '../formats/mod-layout';
import { truncateProblems, asWarning, isError, type Problem } from '../problem';
import { NO_PROGRESS } from '../progress';
import type { Formats } from '../registry/formats';
import { MOD_LAYOUTS } from './mod';

export function modWarnings(formats: Formats, files: readonly ModFile[]): Problem[] {
  const homes = MOD_LAYOUTS.filter(({ checksFilesAlone }) => checksFilesAlone).map(({ home }) => home);
  const broken = files.flatMap(({ path, content, home = '' }) =>
    content && homes.includes(home)
      ? formats.check(path, content, NO_PROGRESS).filter(isError).slice(0, 1)
      : [],
  );
  return truncateProblems([
    ...formats.games.flatMap((game) => game.checkMod?.(files) ?? []),
    ...broken.map(asWarning),
  ]);
}
