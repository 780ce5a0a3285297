import { totalSize } from '../../core/binary/byte-source';
import { describeFacts } from '../../core/facts';
import { type Facts, formatOf } from '../../core/formats';
import { isInside } from '../../core/paths';
import type { Progress } from '../../core/progress';
import { hashOf } from '../disk/hash';
import { isFile } from '../disk/stat';
import { gameAt } from '../disk/vaults';
import { locate, type Location } from '../operations/locate';
import { listSource } from '../operations/scan';
import { printable, type Report, type Tools } from './output';

function describe(location: Location, progress: Progress): { format: string; title: string; facts: Facts } {
  switch (location.kind) {
    case 'file': {
      const { name, source } = location;
      const format = formatOf(name, source);
      const facts = { size: source.size, ...format.describe(name, source), sha256: hashOf(source) };
      return { format: format.id, title: format.title, facts };
    }
    case 'archive-folder': {
      const files = location.part.archive.files.filter(({ path }) => isInside(path, location.part.path));
      return {
        format: 'folder',
        title: 'Folder in an archive',
        facts: { size: totalSize(files), files: files.length },
      };
    }
    case 'folder': {
      const files = [...listSource({ folder: location.path }, progress).entries.values()].filter(isFile);
      const game = gameAt(location.path);
      const facts = { ...(game && { game: game.id }), size: totalSize(files), files: files.length };
      return { format: 'folder', title: game ? `${game.title} game folder` : 'Folder', facts };
    }
  }
}

export function info(address: string, { reader, progress }: Tools): Report {
  const location = locate(reader, address);
  const { format, title, facts } = describe(location, progress);
  const lines = describeFacts(facts).map(({ label, value }) => `  ${label.padEnd(17)}${value}`);
  return {
    json: { format, title, ...facts },
    text: [`${location.name}: ${title}`, ...lines].map(printable).join('\n'),
  };
}
