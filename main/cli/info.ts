import { describeLevel } from '../../core/games/battlefield/describe';
import { levelAround, outerOf } from '../../core/games/battlefield/level/folders';
import { Level } from '../../core/games/battlefield/level/level';
import { totalSize } from '../../core/binary/byte-source';
import { describeFacts } from '../../core/formats/facts';
import { type Facts, formatOf, type Site } from '../../core/registry/formats';
import { isInside } from '../../core/paths';
import { asWarning, isError, type Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { describeTrack } from '../../core/games/racers/track-formats';
import { loadTrack } from '../../core/games/racers/track/track';
import { describeLevelIn, levelIn, listLevels } from '../../core/games/raiders/level-list';
import { hashOf } from '../disk/hash';
import { isFile } from '../disk/stat';
import { gameAt } from '../disk/game-folder';
import { DiskFiles } from '../operations/disk-files';
import { locate, type Location } from '../operations/locate';
import { listSource } from '../operations/scan';
import { labelled } from './columns';
import { printable, type Report, type Tools } from './output';

const LABEL_WIDTH = 17;

interface Description {
  format: string;
  title: string;
  facts: Facts;
  details?: object;
  problems?: readonly Problem[];
}

/** A Battlefield 2 level is its folder or its server.zip, and not every path that lies in it. */
function withLevel(plain: Description, files: DiskFiles, path: string): Description {
  const server = levelAround(files, path);
  if (server === undefined || ![server, outerOf(server)].includes(path)) return plain;
  const level = new Level(files, path);
  const { facts, details } = describeLevel(level);
  const format = plain.format === 'folder' ? 'bf2-level' : plain.format;
  return {
    ...plain,
    format,
    title: 'Battlefield 2 level',
    facts: { ...plain.facts, ...facts },
    details: { ...plain.facts, ...details },
    problems: [...(plain.problems ?? []), ...files.damage, ...level.problems],
  };
}

function describe(location: Location, site: Site, progress: Progress): Description {
  switch (location.kind) {
    case 'file': {
      const { name, source } = location;
      const format = formatOf(name, source);
      // These may refuse it, which should not wait for gigabytes to be hashed.
      const [ownDetails, ownFacts] = [format.details?.(name, source), format.describe(name, source, site)];
      const [size, sha256] = [source.size, hashOf(source)];
      const details = ownDetails && { size, ...ownDetails, sha256 };
      return {
        format: format.id,
        title: format.title,
        facts: { size, ...ownFacts, sha256 },
        details,
      };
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
      const { entries, unreadable } = listSource({ folder: location.path }, progress);
      const files = [...entries.values()].filter(isFile);
      const game = gameAt(location.path);
      const level = game ? undefined : describeLevelIn(site.files, site.path);
      if (level) {
        const { problems = [], warnings = [] } = levelIn(site.files, site.path) ?? {};
        const all = [...warnings, ...problems.map(asWarning)];
        return { format: 'level', title: 'Rock Raiders level', facts: level, problems: all };
      }
      const facts = { ...(game && { game: game.id }), size: totalSize(files), files: files.length };
      const title = game ? `${game.title} game folder` : 'Folder';
      return { format: 'folder', title, facts, problems: unreadable.map(asWarning) };
    }
  }
}

export function info(address: string, { reader, progress }: Tools): Report {
  const location = locate(reader, address);
  const files = new DiskFiles(reader, address);
  const site = files.siteOf(address);
  const plain = withLevel(describe(location, site, progress), files, site.path);
  const track = location.kind === 'file' ? undefined : describeTrack(site.files, site.path);
  const { format, title, facts } = track
    ? { format: 'track', title: 'LEGO Racers track', facts: { ...plain.facts, ...track } }
    : plain;
  const levels = listLevels(site.files, site.path);
  const rows = [
    ...describeFacts(facts).map(({ label, value }) => [label, value] as const),
    ...(levels ?? []).map(
      (level) => [level.name, level.script ? level.title : `${level.title} (no script here)`] as const,
    ),
  ];
  const lines = labelled(rows, LABEL_WIDTH).map((line) => `  ${line}`);
  const trackDamage = track ? loadTrack(files, site.path).problems.filter(isError) : [];
  const problems = files.shown([...(plain.problems ?? []), ...trackDamage.map(asWarning)]);
  return {
    json: {
      format,
      title,
      ...(plain.details ?? facts),
      ...(levels && { levels }),
      ...(problems.length > 0 && { problems }),
    },
    text: [`${location.name}: ${title}`, ...lines].map(printable).join('\n'),
    problems,
  };
}
