import type { Request } from '../../core/api';
import { fileFilter } from '../../core/globs';
import { searchPath } from '../operations/search';
import type { FormatTools } from '../operations/tools';
import { limitedQuery } from '../search/limited-query';
import { printable, type Report } from './output';

export function search(
  address: string,
  { text, files = '', ...options }: Request<'search'>,
  tools: FormatTools,
): Report {
  const found = searchPath(address, limitedQuery(text, options), tools, fileFilter(files));
  const { problems } = found;
  const matches = found.matches.map(({ file, line, column, text }) => ({ file, line, column, text }));
  const lines = matches.map(({ file, line, text }) =>
    printable(line === 0 ? file : `${file}:${line}: ${text.replaceAll('\t', ' ')}`),
  );
  const json = { matches, ...(problems.length > 0 && { problems }) };
  return { json, text: lines.join('\n') || `Nothing matches "${printable(text)}".`, problems };
}
