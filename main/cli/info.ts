import { totalSize } from '../../core/binary/byte-source';
import { describeFacts } from '../../core/formats/facts';
import type { FileContext } from '../../core/formats/format';
import type { Description } from '../../core/formats/game';
import { isInside } from '../../core/paths';
import { asWarning } from '../../core/problem';
import { gameAt } from '../disk/game-folder';
import { hashOf } from '../disk/hash';
import { isFile } from '../disk/stat';
import { DiskFiles } from '../operations/disk-files';
import { locate, type Location } from '../operations/locate';
import { listSource } from '../operations/scan';
import type { FormatTools } from '../operations/tools';
import { alignColumns, printable, type Report } from './output';

function describe(location: Location, site: FileContext, { formats, progress }: FormatTools): Description {
  switch (location.kind) {
    case 'file': {
      const { name, source } = location;
      const format = formats.of(name, source);
      // These calls may refuse the file, so they come before hashing what may be gigabytes.
      const [ownDetails, ownFacts] = [format.details?.(name, source), format.describe(name, source, site)];
      const [size, sha256] = [source.size, hashOf(source)];
      const details = ownDetails && { size, ...ownDetails, sha256 };
      return { format: format.id, title: format.title, facts: { size, ...ownFacts, sha256 }, details };
    }
    case 'archive-folder': {
      const files = location.part.archive.files.filter(({ path }) => isInside(path, location.part.path));
      const facts = { size: totalSize(files), files: files.length };
      return { format: 'folder', title: 'Folder in an archive', facts };
    }
    case 'folder': {
      const { entries, unreadable } = listSource({ folder: location.path }, progress);
      const files = [...entries.values()].filter(isFile);
      const game = gameAt(location.path);
      const facts = { ...(game && { game: game.id }), size: totalSize(files), files: files.length };
      const title = game ? `${game.title} game folder` : 'Folder';
      return { format: 'folder', title, facts, problems: unreadable.map(asWarning) };
    }
  }
}

export function info(address: string, tools: FormatTools): Report {
  const location = locate(tools.reader, address);
  const files = new DiskFiles(tools.reader, address);
  const place = { ...files.contextOf(address), kind: location.kind, damage: files.damage };
  const { format, title, facts, details, list, ...found } = tools.formats.games.reduce(
    (plain, game) => game.describe?.(plain, place) ?? plain,
    describe(location, place, tools),
  );
  const factRows = describeFacts(facts).map(({ label, value }) => [label, value] as const);
  const lines = alignColumns([...factRows, ...(list?.rows ?? [])]).map((line) => `  ${line}`);
  const problems = files.withRelativePaths(found.problems ?? []);
  return {
    json: { format, title, ...(details ?? facts), ...list?.json, ...(problems.length > 0 && { problems }) },
    text: [`${location.name}: ${title}`, ...lines].map(printable).join('\n'),
    problems,
  };
}
