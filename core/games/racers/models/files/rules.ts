// Rules that all of a model's files share.
import type { Problem } from '../../../../problem';
import { plural } from '../../../../units';
import type { Entry, EntryFile } from '../../tokens/entries';
import { formatKeyword } from '../../tokens/notation';
import { errorAt, locateInFile, type TokenProblem } from '../../tokens/problems';

/** The key of the list of most files, and of each of its records. */
export const LIST = 0x27;

export const MAX_NAME = 8;

/** The file's problems, with those of its meaning after those of its structure. */
export const withProblems = (name: string, entries: EntryFile, found: readonly TokenProblem[]): Problem[] => [
  ...entries.problems,
  ...locateInFile(name, entries.file, found),
];

function repeats<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...Map.groupBy(items, keyOf).values()].flatMap((same) => same.slice(1));
}

export function duplicateNames(
  records: readonly Entry[],
  nameOf = (record: Entry) => record.name,
): TokenProblem[] {
  const named = records.filter((record) => nameOf(record) !== '');
  return repeats(named, nameOf).map((record) => {
    const message = `"${nameOf(record)}" is in this list twice, and the game stops with "Duplicate name encountered".`;
    return errorAt('duplicate-name', record.first, message, 'Rename or remove one of them.');
  });
}

export function duplicateSections(top: Entry, known: readonly number[]): TokenProblem[] {
  const sections = top.children.filter(({ keyword }) => known.includes(keyword));
  return repeats(sections, ({ keyword }) => keyword).map(({ keyword, start }) => {
    const message = `The file already has a ${formatKeyword(keyword)}, and the game takes each section only once.`;
    return errorAt('duplicate-section', start, message, 'Join the two, or remove one.');
  });
}

/** `what` is the kind of thing numbered, as in "material". */
export function outOfRange(
  token: number,
  what: string,
  index: number,
  count: number,
  many?: string,
): TokenProblem[] {
  if (index >= 0 && index < count) return [];
  const there =
    count === 0 ? 'there are none' : `there ${count === 1 ? 'is' : 'are'} only ${plural(count, what, many)}`;
  const message = `This uses ${what} ${index}, but ${there}. The game does not check, and crashes or uses stray data.`;
  const remedy =
    count === 0
      ? `Add the ${what}, or remove this.`
      : `Use ${count === 1 ? '0' : `a number from 0 to ${count - 1}`}.`;
  return [errorAt('out-of-range', token, message, remedy)];
}

/** Like `outOfRange`, for `length` things from `first` on. */
export const runOutOfRange = (
  token: number,
  what: string,
  first: number,
  length: number,
  count: number,
  many?: string,
): TokenProblem[] =>
  length <= 0 ? [] : outOfRange(token, what, first < 0 ? first : first + length - 1, count, many);
