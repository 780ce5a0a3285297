// The app's search, as jobs: a user's regular expression never runs in the page or on the main thread.
import type { Request, Result } from '../../core/api';
import { fileFilter } from '../../core/globs';
import { type Note, notesMatching } from '../../core/history/notes';
import { LIMITS } from '../../core/limits';
import { compareText } from '../../core/paths';
import type { FormatTools } from '../operations/tools';
import { limitedQuery, queryToReplace } from './limited-query';
import { type Scope, SearchIndex } from './search-index';

export interface IndexQuery {
  readonly index: string;
  readonly search: Request<'search'>;
}

interface FindRequest extends IndexQuery {
  readonly paths: readonly string[];
  readonly notes: readonly Note[];
  /** The files to list last. */
  readonly last: ReadonlySet<string>;
}

const scopeOf = ({ files = '' }: Request<'search'>, { formats, progress }: FormatTools): Scope => ({
  numericWords: formats.games.flatMap((game) => game.numericWords ?? []),
  includes: fileFilter(files),
  progress,
});

export function find(
  { index, search, paths, notes, last }: FindRequest,
  tools: FormatTools,
): Omit<Result<'search'>, 'skipped'> {
  const [query, scope] = [limitedQuery(search.text, search), scopeOf(search, tools)];
  const inside = SearchIndex.use(index, (opened) => opened.search(query, { ...scope, last }));
  const named = query
    .inNames(paths)
    .filter(({ file }) => scope.includes(file))
    .sort((a, b) => compareText(a.file, b.file));
  const matches = [...named.slice(0, LIMITS.matchesShown), ...inside.matches];
  return {
    matches: matches.sort((a, b) => Number(last.has(a.file)) - Number(last.has(b.file))),
    isCut: inside.isCut || named.length > LIMITS.matchesShown,
    notes: notesMatching(notes, query).filter(({ path }) => scope.includes(path)),
  };
}

/** Every file with a match in its text, however many there are. */
export function filesMatching({ index, search }: IndexQuery, tools: FormatTools): string[] {
  const query = queryToReplace(search);
  return SearchIndex.use(index, (opened) => opened.filesMatching(query, scopeOf(search, tools)));
}

/** Refuses a regular expression that would hang on this text. */
export function tryRegex({ pattern, text }: Request<'tryRegex'>): void {
  limitedQuery(pattern, { isRegex: true }).withPattern('', false, (regex) =>
    text.match(new RegExp(regex, 'gim')),
  );
}
