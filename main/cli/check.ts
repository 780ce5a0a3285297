import { plural } from '../../core/units';
import { checkPath } from '../operations/check';
import type { FormatTools } from '../operations/tools';
import type { Report } from './output';

export function check(address: string, tools: FormatTools): Report {
  const problems = checkPath(address, tools);
  const bySeverity = Map.groupBy(problems, ({ severity }) => severity);
  const counts = [...bySeverity].map(([severity, { length }]) => plural(length, severity));
  return { json: { problems }, text: `${address}: ${counts.join(', ') || 'no problems found'}.`, problems };
}
