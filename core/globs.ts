import picomatch from 'picomatch';
import { ancestorsOf, foldCase, nameOf } from './paths';

export type PathTest = (path: string) => boolean;

const plainGlob = (typed: string): string => typed.replaceAll('\\', '/').replace(/^\.?\/|\/+$/g, '') || '**';

/** Ignores case and takes either slash. A folder matches its contents; a bare name matches at any depth. */
export function globTest(typed: string): PathTest {
  const glob = plainGlob(typed);
  const fits = picomatch(glob, { nocase: true, dot: true, nonegate: true });
  const matches = (path: string): boolean => foldCase(path) === foldCase(glob) || fits(path);
  const isName = !glob.includes('/');
  return (path) => [...ancestorsOf(path), path].some((part) => matches(isName ? nameOf(part) : part));
}

/** A comma or semicolon outside braces, or a space before a pattern. Other spaces are part of a name. */
const SEPARATOR = /[,;](?![^{]*\})|(?<!!)\s+(?=[*!])/;

/** A path may start at any depth, and `.cfg` means `*.cfg`. */
function looseTest(typed: string): PathTest {
  const glob = plainGlob(typed.trim());
  return globTest(glob.includes('/') ? `**/${glob}` : glob.replace(/^\./, '*.'));
}

/** Reads a list of patterns such as `*.cfg, Levels, !*.txt`. An empty list takes every file. */
export function fileFilter(typed: string): PathTest {
  const globs = typed.split(SEPARATOR).flatMap((glob) => glob.trim().replace(/^!$/, '') || []);
  const wanted = globs.filter((glob) => !glob.startsWith('!')).map(looseTest);
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => looseTest(glob.slice(1)));
  return (path) =>
    (wanted.length === 0 || wanted.some((test) => test(path))) && !unwanted.some((test) => test(path));
}
