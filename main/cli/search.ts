import { Query } from '../../core/text/search';
import { searchPath } from '../operations/search';
import { printable, type Report, type Tools } from './output';

export function search(address: string, text: string, { reader, progress }: Tools): Report {
  const { matches, problems } = searchPath(reader, address, new Query(text), progress);
  const lines = matches.map(({ file, line, text: found }) =>
    printable(line === 0 ? file : `${file}:${line}: ${found.replaceAll('\t', ' ')}`),
  );
  return {
    json: { matches, ...(problems.length > 0 && { problems }) },
    text: lines.join('\n') || `Nothing matches "${printable(text)}".`,
    problems,
  };
}
