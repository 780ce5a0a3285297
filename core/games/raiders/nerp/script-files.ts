// A script among its files: its includes, and its other forms.
import { assertSize } from '../../../binary/size-limit';
import { type Files, findIn } from '../../../files';
import { LIMITS } from '../../../limits';
import { ancestorsOf, extensionOf, nameOf, parentOf, withExtension } from '../../../paths';
import { note, type Problem, warning } from '../../../problem';
import { decodeText } from '../../../text/text';
import { formatNumber, plural } from '../../../units';
import { RaidersGame } from '../game';
import { firstDifference, KIND, kindOf, type Program, readProgram } from './bytecode';
import { type Compilation, compile } from './compile';
import { isBytecode, SOURCE_EXTENSIONS } from './names';
import { placeOfWord } from './places';
import type { FindInclude } from './preprocess/preprocess';
import { isIncluded, SourceFile } from './source-map';

export function sourceFile(path: string, bytes: Uint8Array): SourceFile {
  assertSize(path, bytes.length, LIMITS.textBytes);
  return new SourceFile(path, decodeText(bytes).text);
}

/** Looks in `folders`, beside the including file, in the game's `Levels`, and then in each folder above. */
export function includesFrom(files: Files, folders: readonly string[] = []): FindInclude {
  // A header may be named thousands of times.
  const decoded = new Map<string, SourceFile>();
  return (name, from) => {
    const inFolders = (all: readonly string[]): string[] =>
      all.flatMap((folder) => findIn(files, folder, name) ?? []);
    const near = inFolders([...folders, parentOf(from.name)]);
    const inGame =
      near.length > 0 ? [] : (RaidersGame.around(files, from.name)?.copiesOf(`Levels/${name}`) ?? []);
    const path = near[0] ?? inGame[0] ?? inFolders(['', ...ancestorsOf(from.name)].reverse())[0];
    if (path === undefined) return undefined;
    assertSize(path, files.sizeOf?.(path) ?? 0, LIMITS.textBytes);
    const bytes = decoded.has(path) ? undefined : files.read(path);
    if (bytes) decoded.set(path, sourceFile(path, bytes));
    return decoded.get(path);
  };
}

/** Compiles source, searching `folders` first for includes, or reads bytecode as it is. */
export function loadScript(files: Files, path: string, bytes: Uint8Array, folders?: string[]): Compilation {
  assertSize(path, bytes.length, LIMITS.textBytes);
  if (isBytecode(path)) return { name: path, program: readProgram(bytes), errors: [] };
  return compile(sourceFile(path, bytes), includesFrom(files, folders));
}

export function siblingOf(files: Files, path: string, extension: string): string | undefined {
  return findIn(files, parentOf(path), withExtension(nameOf(path), extension));
}

/** The path of each kind of source beside a script, in the order of `SOURCE_EXTENSIONS`. */
export const sourcesBeside = (files: Files, path: string): (string | undefined)[] =>
  SOURCE_EXTENSIONS.map((extension) => siblingOf(files, path, extension));

function loadSibling(files: Files, path: string, extension: string): Compilation | undefined {
  const sibling = siblingOf(files, path, extension);
  const bytes = sibling === undefined ? undefined : files.read(sibling);
  return bytes && loadScript(files, sibling ?? '', bytes);
}

export const compilesTo = ({ errors, program: own }: Compilation, program: Program): boolean =>
  errors.length === 0 && firstDifference(own, program) === undefined;

/** The source beside a script that compiles to its program. */
export function matchingSource(files: Files, path: string, program: Program): Compilation | undefined {
  for (const extension of SOURCE_EXTENSIONS) {
    const source = loadSibling(files, path, extension);
    if (source && compilesTo(source, program)) return source;
  }
  return undefined;
}

function whyStale(source: Compilation, current: Compilation | undefined): string {
  if (!current) return 'Compile it, or decompile the .npl to see what the game runs.';
  const name = nameOf(current.name);
  if (extensionOf(source.name) === 'nrm')
    return `It is left over from an earlier revision: ${name} is the current source.`;
  // Jumps and labels are numbered after the header, so of the script's own words only the others can agree.
  const plain = (words: Iterable<number>): string =>
    [...words].map((word) => (kindOf(word) >= KIND.label ? 0 : word)).join();
  const own = source.program.words
    .subarray(source.map?.findLastIndex(({ origin }) => isIncluded(origin)) ?? 0)
    .subarray(1);
  const isHeader = source.hasStandardHeader && plain(current.program.words).endsWith(plain(own));
  const cause = isHeader ? 'It was built against another nerpnrn.h' : 'The .npl was not built from this file';
  return `${cause}: ${name} is what it was built from. If you have edited this one since, compile it.`;
}

/** The game reads only the `.npl`, so a source that gives another program misleads. */
export function checkStale(files: Files, source: Compilation): Problem[] {
  const built = loadSibling(files, source.name, 'npl');
  if (!built) return [];
  const [ours, theirs] = [source.program.words, built.program.words];
  const difference = firstDifference(source.program, built.program);
  if (difference === undefined) {
    if (ours.every((word, index) => word === theirs[index])) return [];
    const message = `${nameOf(built.name)} is the same program, but another compiler gave its labels other numbers, which the game never reads.`;
    return [note({ code: 'label-numbers', file: source.name, message, remedy: '' })];
  }
  const sizes = `${plural(ours.length, 'word')} against its ${formatNumber(theirs.length)}`;
  return [
    warning({
      ...placeOfWord(source, Math.min(difference, ours.length - 1)),
      code: 'stale-source',
      message: `This does not compile to ${nameOf(built.name)}, which is what the game runs (${sizes}; the first difference is here).`,
      remedy: whyStale(source, matchingSource(files, source.name, built.program)),
    }),
  ];
}
