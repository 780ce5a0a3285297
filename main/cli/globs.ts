import picomatch from 'picomatch';
import type { Archive, ArchiveEntry } from '../../core/archive/archive';
import { ancestorsOf, foldCase, nameOf } from '../../core/paths';
import { error, refuseAll } from '../../core/problem';

type Test = (entry: ArchiveEntry) => boolean;

/** Ignores case and takes either slash. A folder matches its contents; a bare name matches at any depth. */
function testFor(typed: string): Test {
  const glob = typed.replaceAll('\\', '/').replace(/^\.?\/|\/+$/g, '') || '**';
  const fits = picomatch(glob, { nocase: true, dot: true, nonegate: true });
  const matches = (path: string): boolean => foldCase(path) === foldCase(glob) || fits(path);
  const isName = !glob.includes('/');
  return ({ path }) => [...ancestorsOf(path), path].some((part) => matches(isName ? nameOf(part) : part));
}

/** Refuses a pattern that matches nothing, which is probably a typo. */
export function globFilter({ name, files, folders }: Archive, globs: readonly string[]): Test {
  const tests = new Map(globs.map((glob) => [glob, testFor(glob)]));
  const unmatched = [...tests].filter(([, test]) => !files.some(test) && !folders.some(test));
  const remedy = 'Run "brickyard list" on the archive to see what it holds.';
  const messages = unmatched.map(([glob]) => `Nothing matches "${glob}".`);
  refuseAll(messages.map((message) => error({ code: 'no-match', file: name, message, remedy })));
  return (entry) => [...tests.values()].some((test) => test(entry));
}
