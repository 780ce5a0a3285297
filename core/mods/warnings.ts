// What is wrong with a mod's own files. None of it stops an install, since the user may know better.
import { checkFile } from '../registry/formats';
import { isSource } from '../games/raiders/nerp/names';
import { foldCase, withExtension } from '../paths';
import { abridge, asWarning, isError, type Problem, warning } from '../problem';
import { UNWATCHED } from '../progress';
import type { ModFile } from './mod';

export function doubtsAbout(files: readonly ModFile[]): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const uncompiled = files
    .filter(
      ({ path, content }) => content && isSource(path) && !paths.has(foldCase(withExtension(path, 'npl'))),
    )
    .map(({ path }) =>
      warning({
        code: 'uncompiled',
        file: path,
        message: 'The mod has no bytecode for this script, and the game runs only that.',
        remedy: 'Compile it with "brickyard nerp compile", and make the mod again.',
      }),
    );
  // The files of Rock Raiders can be judged only beside its config and headers.
  const broken = files.flatMap(({ path, content, home }) =>
    content && home === 'jam' ? checkFile(path, content, UNWATCHED).filter(isError).slice(0, 1) : [],
  );
  return abridge([...uncompiled, ...broken.map(asWarning)]);
}
