import { deflateSync } from 'fflate/browser';
import type { Archive, ArchiveFormat, Draft, NameRules } from '../archive/archive';
import { unpackedOnDemand } from '../archive/content';
import { cannotHold, depthProblems, matchEntries, nameProblems, separatorIn } from '../archive/draft';
import { assertArchiveSize } from '../archive/guards';
import {
  type ByteSource,
  fromBytes,
  readAll,
  readHead,
  sameBytes,
  totalSize,
  windowOf,
} from '../binary/byte-source';
import { crc32 } from '../binary/crc32';
import { Cursor } from '../binary/cursor';
import { startsWithText } from '../binary/latin1';
import { Writer } from '../binary/writer';
import { foldCase, joinPath, parentOf } from '../paths';
import { refuse, refuseAll, ignoreRefusal } from '../problem';
import { formatNumber } from '../units';
import {
  CENTRAL_SIZE,
  END_SIZE,
  type ExtraField,
  FLAG,
  readLocalRecord,
  readZipDirectory,
  SIGNATURE,
  splitMarkerSize,
  ZIP64_TAG,
  type ZipDirectory,
  type ZipPacking,
  type ZipRecord,
} from './zip-directory';
import { LOCAL_SIZE, METHOD, storedData, unpackZipEntry } from './zip-entry';
import {
  DOS_FOLDER,
  nameEntry,
  nameEntryAsFirstReleased,
  type EntryNamer,
  UNICODE_PATH_TAG,
} from './zip-names';

// The games read plain ZIPs only, so ZIP64 is read but never written.
const MAX_ZIP = 2 ** 32 - 2;
const MAX_ENTRIES = 0xfffe;

/** The first day that a ZIP can hold, so that the same files always give the same archive. */
const JANUARY_1980 = 0x00210000;
const NOTHING = new Uint8Array();

const names: NameRules = {
  normalizeName: (name) => name.normalize(),
  nameError(name) {
    const separator = separatorIn(name);
    return separator === undefined ? undefined : cannotHold('ZIP', separator);
  },
};

interface Member {
  readonly record: ZipRecord;
  /** The local header's extra fields, which need not be those of the directory. */
  readonly localExtra: readonly ExtraField[];
  readonly data: ByteSource;
}

function keptMember(file: string, source: ByteSource, record: ZipRecord): Member {
  assertArchiveSize(file, record.size, MAX_ZIP);
  const localExtra = readLocalRecord(new Cursor(file, source, record.offset)).extra;
  return { record, localExtra, data: storedData(file, source, record) };
}

/** A compressed entry. If it replaces an old one, `like` supplies the name, date and attributes. */
function newMember(
  name: string,
  content: Uint8Array,
  like?: ZipRecord,
  deflated: Uint8Array = deflateSync(content),
): Member {
  const data = deflated.length < content.length ? deflated : content;
  const record: ZipRecord = {
    madeBy: 20,
    modified: JANUARY_1980,
    internalAttributes: 0,
    externalAttributes: name.endsWith('/') ? DOS_FOLDER : 0,
    rawName: new TextEncoder().encode(name.normalize()),
    extra: [],
    comment: NOTHING,
    ...like,
    needs: 20,
    flags: (like?.flags ?? FLAG.utf8) & FLAG.utf8,
    method: data === content ? METHOD.stored : METHOD.deflated,
    crc: crc32(content),
    storedSize: data.length,
    size: content.length,
    offset: 0,
  };
  // Other tools complain if the two headers name the entry differently.
  const localExtra = record.extra.filter(({ tag }) => tag === UNICODE_PATH_TAG);
  return { record, localExtra, data: fromBytes(data) };
}

/** A layout file has zeros in place of the local headers, in which case the entry is rebuilt from its record. */
function keptFolder(file: string, source: ByteSource, record: ZipRecord): Member {
  const local = ignoreRefusal(() => readLocalRecord(new Cursor(file, source, record.offset)));
  const hasHeader = local !== undefined && sameBytes(local.rawName, record.rawName);
  return hasHeader ? keptMember(file, source, record) : newMember('', NOTHING, record);
}

function header({ record, localExtra }: Member, centralFor?: { offset: number }): ByteSource {
  const extra = (centralFor ? record.extra : localExtra).filter((field) => field.tag !== ZIP64_TAG);
  const extraLength = extra.reduce((total, field) => total + 4 + field.data.length, 0);
  const comment = centralFor ? record.comment : NOTHING;
  const fixedSize = centralFor ? CENTRAL_SIZE : LOCAL_SIZE;
  const writer = new Writer(fixedSize + record.rawName.length + extraLength + comment.length);

  writer.u32(centralFor ? SIGNATURE.central : SIGNATURE.local);
  if (centralFor) writer.u16(record.madeBy);
  for (const value of [record.needs, record.flags, record.method]) writer.u16(value);
  writer.u32(record.modified);
  const inDescriptor = !centralFor && (record.flags & FLAG.descriptor) !== 0;
  for (const value of [record.crc, record.storedSize, record.size]) writer.u32(inDescriptor ? 0 : value);
  writer.u16(record.rawName.length);
  writer.u16(extraLength);
  if (centralFor) {
    for (const value of [comment.length, 0, record.internalAttributes]) writer.u16(value);
    writer.u32(record.externalAttributes);
    writer.u32(centralFor.offset);
  }
  writer.bytes(record.rawName);
  for (const { tag, data } of extra) {
    writer.u16(tag);
    writer.u16(data.length);
    writer.bytes(data);
  }
  writer.bytes(comment);
  return fromBytes(writer.result);
}

/** The data descriptor, which repeats the sizes after the data if the entry's flags require that. */
function descriptor({ flags, crc, storedSize, size }: ZipRecord): ByteSource[] {
  if ((flags & FLAG.descriptor) === 0) return [];
  const writer = new Writer(16);
  for (const value of [SIGNATURE.descriptor, crc, storedSize, size]) writer.u32(value);
  return [fromBytes(writer.result)];
}

function assemble(name: string, members: readonly Member[], comment: Uint8Array): ByteSource[] {
  if (members.length > MAX_ENTRIES) {
    const message = `A ZIP that the games can read holds ${formatNumber(MAX_ENTRIES)} entries at most.`;
    refuse({ code: 'too-many-entries', file: name, message, remedy: 'Leave some files out.' });
  }
  const body: ByteSource[] = [];
  const directory: ByteSource[] = [];
  let offset = 0;
  for (const member of members) {
    const pieces = [header(member), member.data, ...descriptor(member.record)];
    body.push(...pieces);
    directory.push(header(member, { offset }));
    offset += totalSize(pieces);
  }
  assertArchiveSize(name, offset + totalSize(directory), MAX_ZIP);

  const end = new Writer(END_SIZE + comment.length);
  end.u32(SIGNATURE.end);
  for (const value of [0, 0, members.length, members.length]) end.u16(value);
  end.u32(totalSize(directory));
  end.u32(offset);
  end.u16(comment.length);
  end.bytes(comment);
  return [...body, ...directory, fromBytes(end.result)];
}

function buildZip(name: string, draft: Draft, old?: ZipDirectory & { source: ByteSource }): ByteSource[] {
  const files = matchEntries(draft.files, old?.files ?? [], String);
  const folderItems = draft.folders.map((path) => ({ path }));
  const folders = matchEntries(folderItems, old?.folders ?? [], String);
  refuseAll([
    ...depthProblems(name, draft.folders),
    ...nameProblems(name, folders, names, String),
    ...nameProblems(name, files, names, foldCase),
  ]);

  const keptFiles = new Map<ZipRecord, Member>();
  const added: Member[] = [];
  for (const { item, entry } of files) {
    if (!old || !entry) {
      added.push(newMember(item.path, readAll(item.content)));
    } else if (entry.path.normalize() !== item.path.normalize()) {
      keptFiles.set(entry.record, newMember(item.path, readAll(item.content)));
    } else if (item.unchanged) {
      keptFiles.set(entry.record, keptMember(joinPath(name, item.path), old.source, entry.record));
    } else {
      keptFiles.set(entry.record, newMember(item.path, readAll(item.content), entry.record));
    }
  }

  // A folder needs an entry of its own only if it had one, or if nothing inside implies it.
  const unlisted = new Set(draft.folders);
  const kept = (old?.records ?? []).flatMap(({ path, record, isFolder }) => {
    if (!isFolder) return keptFiles.get(record) ?? [];
    return old && (path === '' || unlisted.delete(path)) ? keptFolder(name, old.source, record) : [];
  });
  for (const path of [...draft.folders, ...draft.files.map((file) => file.path)])
    unlisted.delete(parentOf(path));
  const emptyFolders = [...unlisted].sort().map((path) => newMember(`${path}/`, NOTHING));

  return assemble(name, [...kept, ...added, ...emptyFolders], old?.comment ?? NOTHING);
}

/** Builds an uncompressed ZIP, for data that is written often and never sent anywhere. */
export function storedZip(name: string, files: Draft['files']): ByteSource[] {
  const members = files.map(({ path, content }) => {
    const bytes = readAll(content);
    return newMember(path, bytes, undefined, bytes);
  });
  return assemble(name, members, NOTHING);
}

function readZip(name: string, source: ByteSource, nameOf: EntryNamer): Archive {
  const directory = readZipDirectory(name, source, nameOf);
  // The magic is kept so that the skeleton is still recognised as a ZIP.
  const magic = { offset: 0, size: splitMarkerSize(source) + 4 };
  return {
    name,
    format: zip,
    source,
    files: directory.files,
    folders: directory.folders,
    damage: directory.damage,
    check: () => [],
    skeleton: () => ({ source, ranges: [magic, directory.range] }),
    rebuild: (target, draft) => buildZip(target, draft, { ...directory, source }),
  };
}

export const zip: ArchiveFormat = {
  id: 'zip',
  title: 'ZIP archive',
  extensions: ['zip'],
  names,
  keepsEmptyFolders: true,
  unpacker: {
    kind: 'zip',
    contentAt: (file, archive, extent, packing: ZipPacking) =>
      unpackedOnDemand(file, extent, () => unpackZipEntry(file, archive, extent, packing)),
  },
  detect(source) {
    const head = readHead(windowOf(source, splitMarkerSize(source)), 4);
    return ['PK\x03\x04', 'PK\x05\x06'].some((magic) => startsWithText(head, magic));
  },
  read: (name, source) => readZip(name, source, nameEntry),
  readWithFirstNames: (name, source) => readZip(name, source, nameEntryAsFirstReleased),
  build: (name, draft) => buildZip(name, draft),
};
