import { Query } from '../../core/text/search';
import { searchPath } from '../operations/search';
import type { FormatTools } from '../operations/tools';
import { printable, type Report } from './output';

export function search(address: string, text: string, tools: FormatTools): Report {
  const { matches, problems } = searchPath(address, new Query(text), tools);
  const lines = matches.map(({ file, line, text: found }) =>
    printable(line === 0 ? file : `${file}:${line}: ${found.replaceAll('\t', ' ')}`),
  );
  const json = { matches, ...(problems.length > 0 && { problems }) };
  return { json, text: lines.join('\n') || `Nothing matches "${printable(text)}".`, problems };
}
