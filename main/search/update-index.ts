import { fromBytes, readAll } from '../../core/binary/byte-source';
import { type Contents, contentsOf, hasContents, hasUnreadContents } from '../../core/registry/formats';
import { LIMITS } from '../../core/limits';
import type { Progress } from '../../core/progress';
import { openTokens } from '../../core/games/racers/tokens/document';
import type { PortableContent } from '../../core/source/tree';
import { crc32 } from '../disk/crc';
import { explain } from '../disk/os-errors';
import type { Reader } from '../disk/reading';
import { type Indexed, SearchIndex } from './search-index';

export interface IndexItem {
  readonly path: string;
  readonly stamp: string;
  readonly content: PortableContent;
  /** The text that the user has typed for it, which is what its editor shows. */
  readonly typed?: string;
}

export interface IndexRequest {
  readonly file: string;
  readonly items: readonly IndexItem[];
  /** Without this, the items are all that there is. */
  readonly removed?: readonly string[];
}

/** What is done is kept in batches, so that cancelling loses little. */
const BATCH_SIZE = 2000;

/** A file that cannot be read has no text. Its own tab says why. */
function bytesOf(reader: Reader, { path, content }: IndexItem): Uint8Array | undefined {
  try {
    const source = reader.content(path, content);
    return hasContents(path, source) ? readAll(source) : undefined;
  } catch (thrown) {
    explain(thrown, path);
    return undefined;
  }
}

function decode({ path, typed }: IndexItem, bytes: Uint8Array): Contents | undefined {
  const contents = contentsOf(path, fromBytes(bytes));
  return contents && typed !== undefined
    ? { ...contents, text: openTokens(path, bytes, typed).text }
    : contents;
}

function renew(index: SearchIndex, reader: Reader, item: IndexItem, known: Indexed | undefined): void {
  const { path, stamp, typed } = item;
  const bytes = bytesOf(reader, item);
  // Apply gives every entry of an archive a new stamp, and changes only a few.
  const digest = bytes && typed === undefined ? `${bytes.length} ${crc32(bytes, 0)}` : stamp;
  if (known?.digest === digest) {
    index.restamp(path, stamp);
    return;
  }
  if (known) index.remove(path);
  index.add(path, { stamp, digest }, bytes && decode(item, bytes));
}

function isTooLarge(reader: Reader, { path, content }: IndexItem): boolean {
  if (content.size <= LIMITS.textBytes) return false;
  try {
    return hasUnreadContents(path, reader.content(path, content));
  } catch (thrown) {
    explain(thrown, path);
    return true;
  }
}

/** Gives the size of each item whose text is left out for being too large. */
export function updateIndex(
  reader: Reader,
  { file, items, removed }: IndexRequest,
  progress: Progress,
): Map<string, number> {
  SearchIndex.use(file, (index) => {
    const known = index.known();
    const present = new Set(items.map(({ path }) => path));
    const gone = removed ?? [...known.keys()].filter((path) => !present.has(path));
    index.transaction(() => gone.forEach((path) => index.remove(path)));

    const stale = items.filter(({ path, stamp }) => known.get(path)?.stamp !== stamp);
    progress.begin(stale.length);
    for (let start = 0; start < stale.length; start += BATCH_SIZE) {
      index.transaction(() => {
        for (const item of stale.slice(start, start + BATCH_SIZE)) {
          progress.advance();
          renew(index, reader, item, known.get(item.path));
        }
      });
    }
  });
  return new Map(
    items.filter((item) => isTooLarge(reader, item)).map(({ path, content }) => [path, content.size]),
  );
}
