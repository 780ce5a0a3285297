import { plural } from '../../core/units';
import { checkPath } from '../operations/check';
import type { Report, Tools } from './output';

export function check(address: string, { reader, progress }: Tools): Report {
  const problems = checkPath(reader, address, progress);
  const bySeverity = Map.groupBy(problems, ({ severity }) => severity);
  const counts = [...bySeverity].map(([severity, { length }]) => plural(length, severity));
  return { json: { problems }, text: `${address}: ${counts.join(', ') || 'no problems found'}.`, problems };
}
