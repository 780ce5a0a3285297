import type { Archive, ArchiveFormat } from '../../../archive/archive';
import { type ByteSource, readHead, findGaps } from '../../../binary/byte-source';
import { startsWithText } from '../../../binary/latin1';
import { checkJam } from './jam-check';
import { type JamTables, type JamVariant, readJamTables, usedRanges } from './jam-tables';
import { buildJam, jamNameRules } from './jam-write';

export const RACERS_JAM: JamVariant = { magic: 'LJAM', nameWidth: 12 };
const LONG_NAME_JAM: JamVariant = { magic: 'JAM', nameWidth: 15 };

export function jamArchive(
  name: string,
  source: ByteSource,
  format: ArchiveFormat,
  variant: JamVariant,
  tables: JamTables = readJamTables(name, source, variant),
): Archive {
  const { root, files, folders, damage } = tables;
  return {
    name,
    format,
    source,
    files,
    folders,
    damage,
    check: () => checkJam(name, source.size, tables),
    skeleton() {
      const tableRanges = [root, ...folders].map((folder) => folder.table);
      return { source, ranges: [...tableRanges, ...findGaps(usedRanges(tables), source.size)] };
    },
    rebuild: (target, draft) => buildJam(target, draft, variant, { source, tables }),
  };
}

/** Text may also start with `JAM`, so for that magic the top byte of the root's file count must be zero too. */
const startsLikeJam = (head: Uint8Array, variant: JamVariant): boolean =>
  startsWithText(head, variant.magic) && (variant !== LONG_NAME_JAM || head[6] === 0);

function jamFormat(id: string, title: string, variant: JamVariant): ArchiveFormat {
  const format: ArchiveFormat = {
    id,
    title,
    extensions: ['jam'],
    defaultExtension: 'JAM',
    names: jamNameRules(variant),
    keepsEmptyFolders: true,
    detect: (source) => startsLikeJam(readHead(source, 7), variant),
    read: (name, source) => jamArchive(name, source, format, variant),
    build: (name, draft) => buildJam(name, draft, variant),
  };
  return format;
}

export const jam = jamFormat('jam', 'LEGO Racers JAM archive', RACERS_JAM);
export const longNameJam = jamFormat('jam15', 'JAM archive with 15-byte names', LONG_NAME_JAM);
