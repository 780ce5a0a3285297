import { plural } from '../../core/units';
import { gameAt } from '../disk/game-folder';
import { inspect } from '../disk/stat';
import { GAMES } from '../games';
import { checkPath } from '../operations/check';
import type { FormatTools } from '../operations/tools';
import type { Report } from './output';

export async function check(address: string, tools: FormatTools): Promise<Report> {
  const found = checkPath(address, tools);
  const id = inspect(address) === 'folder' ? gameAt(address)?.id : undefined;
  const problems = [
    ...found,
    ...((await GAMES.find((game) => game.id === id)?.checkInstall?.(address, tools)) ?? []),
  ];
  const bySeverity = Map.groupBy(problems, ({ severity }) => severity);
  const counts = [...bySeverity].map(([severity, { length }]) => plural(length, severity));
  return { json: { problems }, text: `${address}: ${counts.join(', ') || 'no problems found'}.`, problems };
}
