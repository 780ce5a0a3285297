import type { Archive, ArchiveEntry } from '../../core/archive/archive';
import { globTest } from '../../core/globs';
import { error, refuseAll } from '../../core/problem';

type Named = Pick<ArchiveEntry, 'path'>;

/** Refuses a pattern that matches nothing, which is probably a typo. */
function matcherFor(file: string, entries: readonly Named[], globs: readonly string[], remedy: string) {
  const tests = new Map(globs.map((glob) => [glob, globTest(glob)]));
  const unmatched = [...tests].filter(([, test]) => !entries.some(({ path }) => test(path)));
  const messages = unmatched.map(([glob]) => `Nothing matches "${glob}".`);
  refuseAll(messages.map((message) => error({ code: 'no-match', file, message, remedy })));
  return ({ path }: Named): boolean => [...tests.values()].some((test) => test(path));
}

export const globFilter = ({ name, files, folders }: Archive, globs: readonly string[]) =>
  matcherFor(
    name,
    [...files, ...folders],
    globs,
    'Run "brickyard list" on the archive to see what it holds.',
  );

export function withoutMatching<T extends Named>(
  source: string,
  files: readonly T[],
  globs: readonly string[],
): T[] {
  const matches = matcherFor(source, files, globs, 'Run "brickyard diff --brief" to see which files differ.');
  return files.filter((file) => !matches(file));
}
