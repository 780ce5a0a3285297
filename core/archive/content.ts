import { type ByteSource, computed, readAll, windowOf } from '../binary/byte-source';
import { joinPath } from '../paths';
import { unswapped } from '../games/racers/archives/byte-swap';
import { unpackRnc } from '../games/raiders/rnc';
import { unpackZipEntry } from '../zip/zip-entry';
import type { Archive, ArchiveFile, Extent } from './archive';
import { assertUnpackedSize } from './guards';

function unpackedOnDemand(file: string, { size }: Extent, unpack: () => Uint8Array): ByteSource {
  return computed(size, () => {
    assertUnpackedSize(file, size);
    return unpack();
  });
}

/** The content at an extent of an archive. `file` is the name that problems give it. */
export function contentAt(file: string, archive: ByteSource, extent: Extent): ByteSource {
  const { offset, storedSize, packing } = extent;
  switch (packing?.kind) {
    case undefined:
      return windowOf(archive, offset, storedSize);
    case 'swapped':
      return windowOf(unswapped(archive, packing.width), offset, storedSize);
    case 'rnc':
      return unpackedOnDemand(file, extent, () =>
        unpackRnc(file, readAll(windowOf(archive, offset, storedSize))),
      );
    case 'zip':
      return unpackedOnDemand(file, extent, () => unpackZipEntry(file, archive, extent, packing));
  }
}

export function contentOf(archive: Archive, file: ArchiveFile): ByteSource {
  return contentAt(joinPath(archive.name, file.path), archive.source, file);
}
