// `replace`: changes text in the files of a folder or an archive, in place, so that `restore` undoes it.
import { basename, dirname } from 'node:path';
import type { Request } from '../../core/api';
import { sameBytes } from '../../core/binary/byte-source';
import { planPuts } from '../../core/edits/apply-plan';
import { fileFilter } from '../../core/globs';
import { findByPath, isAtOrInside, joinPath } from '../../core/paths';
import { asWarning, isError, type Problem, refuse, truncateProblems, warning } from '../../core/problem';
import { type DiskContent, inMemory, type Source, type Tree } from '../../core/source/tree';
import { countOf, type ReplacedFile } from '../../core/edits/replace-text';
import { notSearched } from '../../core/text/search';
import { plural } from '../../core/units';
import { apply } from '../operations/apply';
import { readContent } from '../operations/contents';
import { splitAddress } from '../operations/locate';
import { listAfterRecovery, scan } from '../operations/scan';
import type { FormatTools } from '../operations/tools';
import { queryToReplace } from '../search/limited-query';
import { matchingNameWarnings, replaceAll } from '../search/replace';
import { printable, type Report } from './output';

/** `top` is the part of the source that the address names. */
function open(address: string, tools: FormatTools) {
  const { found, path, inner } = splitAddress(address);
  const source: Source =
    found === 'folder' ? { folder: path } : { folder: dirname(path), only: basename(path) };
  const { tree, problems } = scan(source, listAfterRecovery(source, tools.progress), tools);
  const entries = Array.from(tree.keys(), (each) => ({ path: each }));
  const top = source.only === undefined ? '' : findByPath(entries, joinPath(source.only, inner))?.path;
  if (top !== undefined) return { folder: source.folder, tree, top, damage: problems.filter(isError) };
  const message = 'The archive has no such entry, unless it is in another archive inside it.';
  refuse({
    code: 'not-found',
    file: address,
    message,
    remedy: 'Run "brickyard list" on the archive to see what it holds.',
  });
}

function filesMatching(tree: Tree<DiskContent>, top: string, search: Request<'search'>, tools: FormatTools) {
  const { reader, formats, progress } = tools;
  const query = queryToReplace(search);
  const includes = fileFilter(search.files ?? '');
  const unread: Problem[] = [];
  const items = [...tree].flatMap(([path, node]) => {
    if (node.kind !== 'file' || !isAtOrInside(path, top) || !includes(path)) return [];
    progress.advance(0);
    const source = reader.content(path, node.content);
    if (formats.hasUnreadContents(path, source)) unread.push(notSearched(path, source.size));
    const { text = '', isNumeric = false } = formats.contentsOf(path, source) ?? {};
    return query.inText(path, text, isNumeric, 1).length > 0 ? { path, content: node.content } : [];
  });
  return { items, unread };
}

const notCompiled = (file: string): Problem =>
  warning({
    code: 'uncompiled',
    file,
    message: 'The script was changed, but the game runs its bytecode.',
    remedy: 'Compile it again.',
  });

const onlyInComment = (file: string): Problem =>
  warning({
    code: 'not-replaced',
    file,
    message: 'It matches only in text that Brickyard adds, such as a comment, so it is unchanged.',
    remedy: 'Search for a value that the file itself holds.',
  });

const diffLines = ({ path, lines }: ReplacedFile): string[] =>
  lines.flatMap(({ line, before, after }) => [`${path}:${line}:`, `  - ${before.text}`, `  + ${after.text}`]);

export function replace(
  address: string,
  request: Request<'previewReplace'>,
  isDryRun: boolean,
  tools: FormatTools,
): Report {
  const { reader, formats } = tools;
  const { folder, tree, top, damage } = open(address, tools);
  const { items, unread } = filesMatching(tree, top, request.search, tools);
  const replaced = replaceAll({ ...request, items }, tools);

  const contents = new Map(items.map((item) => [item.path, item]));
  const { changed = [], unchanged = [] } = Object.groupBy(replaced.files, ({ path, bytes }) => {
    const old = contents.get(path);
    return old && sameBytes(readContent(reader, old), bytes) ? 'unchanged' : 'changed';
  });
  const puts = changed.map(({ path, bytes }) => ({
    path,
    node: { kind: 'file', content: inMemory(bytes) } as const,
  }));
  // Before the write, since a slow regular expression is refused.
  const names = puts.length > 0 ? matchingNameWarnings(request.search, [...tree.keys()]) : [];
  const written = isDryRun || puts.length === 0 ? [] : apply(folder, planPuts(tree, puts), tools);

  const scripts = puts.filter(
    ({ path, node }) => formats.of(path, reader.content(path, node.content)).isCompiled,
  );
  const problems = [
    ...damage.map(asWarning),
    ...truncateProblems([
      ...unread,
      ...replaced.skipped.map(asWarning),
      ...unchanged.map(({ path }) => onlyInComment(path)),
    ]),
    ...names,
    ...(isDryRun ? [] : truncateProblems(scripts.map(({ path }) => notCompiled(path)))),
    ...written,
  ];
  const count = countOf(changed);
  const what = `${plural(count, 'match', 'matches')} in ${plural(changed.length, 'file')}`;
  const done = isDryRun
    ? `Would replace ${what}. Nothing was written.`
    : `Replaced ${what}. The original is kept.`;
  const files = changed.map(({ path, count: matches, lines }) => ({
    path,
    matches,
    lines: lines.map(({ line, before, after }) => ({ line, before: before.text, after: after.text })),
  }));
  const text = [
    ...(isDryRun ? changed.flatMap(diffLines) : []),
    count === 0 ? 'Nothing was replaced.' : done,
  ];
  return {
    json: { matches: count, files, problems },
    text: text.map((line) => printable(line.replaceAll('\t', ' '))).join('\n'),
    problems,
  };
}
