import type { ByteSource } from '../../core/binary/byte-source';
import { assertSize } from '../../core/binary/size-limit';
import { type Comparison, type FileDifference, type Pair, readBoth } from '../../core/compare/comparison';
import { LIMITS } from '../../core/limits';
import { compareText, foldCase } from '../../core/paths';
import { isRefusalFor, refuse } from '../../core/problem';
import { addedOrRemoved, compareFile, differenceOf } from '../../core/registry/compare';
import type { Formats } from '../../core/registry/formats';
import type { PortableContent } from '../../core/source/tree';
import { formatSize } from '../../core/units';
import { readWhole } from '../../core/whole-file';
import { isSame } from '../disk/hash';
import type { CommitOptions } from '../vault/commit';
import { fileSetAt } from './file-set';
import type { FormatTools } from './tools';

export type Versions = ReadonlyMap<string, Pair<ByteSource>>;

/** Pairs files by path, ignoring case as the games do. Two single files are paired whatever their names. */
export async function versionsAt(first: string, second: string, tools: CommitOptions): Promise<Versions> {
  const [a, b] = [await fileSetAt(first, tools), await fileSetAt(second, tools)];
  if (a.isOneFile !== b.isOneFile) {
    const message = 'One file cannot be compared with an archive or a folder.';
    const remedy = 'Name two files, as in LEGO.JAM/MENUDATA/MENUNAME.SRF.';
    refuse({ code: 'unlike-kinds', file: a.isOneFile ? first : second, message, remedy });
  }
  const keyOf = (path: string): string => (a.isOneFile ? '' : foldCase(path));
  const olds = Map.groupBy(a.files, ({ path }) => keyOf(path));
  const versions = new Map<string, Pair<ByteSource>>();
  for (const { path, content } of b.files) {
    const alike = olds.get(keyOf(path)) ?? [];
    const exact = alike.findIndex((each) => each.path === path);
    const [old] = alike.splice(Math.max(0, exact), 1);
    // A copy is often called X.BMP.bak, and the shorter name has the extension that applies to both.
    const name = a.isOneFile && old && path.startsWith(old.path) ? old.path : path;
    versions.set(name, { before: old?.content, after: content });
  }
  for (const { path, content } of [...olds.values()].flat()) versions.set(path, { before: content });
  return versions;
}

export function readVersions(path: string, pair: Pair<ByteSource>): Pair<Uint8Array> {
  return readBoth(pair, (source) => new Uint8Array(readWhole(path, source)));
}

export interface Difference extends FileDifference {
  readonly comparison?: Comparison;
}

function compareVersions(formats: Formats, path: string, before: ByteSource, after: ByteSource): Difference {
  try {
    assertSize(path, Math.max(before.size, after.size), LIMITS.wholeFileBytes);
    const comparison = compareFile(formats, path, readVersions(path, { before, after }));
    return { ...differenceOf(path, comparison), comparison };
  } catch (thrown) {
    if (!isRefusalFor(thrown, 'too-large')) throw thrown;
    const summary = `${formatSize(before.size)} → ${formatSize(after.size)}, too large to compare in detail`;
    return { path, status: 'modified', summary };
  }
}

/** Yields the files that differ in order, one at a time, since each comparison may be large. */
export function* differences(versions: Versions, { formats, progress }: FormatTools): Generator<Difference> {
  progress.begin(versions.size);
  for (const [path, { before, after }] of [...versions].sort(([a], [b]) => compareText(a, b))) {
    progress.advance();
    if (!before || !after)
      yield addedOrRemoved(path, after ? 'added' : 'removed', (after ?? before)?.size ?? 0);
    else if (!isSame(before, after)) yield compareVersions(formats, path, before, after);
  }
}

export type Compared =
  | { readonly kind: 'disk'; readonly before: string; readonly after: string }
  | { readonly kind: 'contents'; readonly contents: ReadonlyMap<string, Pair<PortableContent>> };

async function versionsOf(compared: Compared, tools: CommitOptions): Promise<Versions> {
  if (compared.kind === 'disk') return versionsAt(compared.before, compared.after, tools);
  const open = (path: string, pair: Pair<PortableContent>) =>
    readBoth(pair, (content) => tools.reader.content(path, content));
  return new Map([...compared.contents].map(([path, pair]) => [path, open(path, pair)]));
}

export async function listDifferences(compared: Compared, tools: FormatTools): Promise<FileDifference[]> {
  const found = differences(await versionsOf(compared, tools), tools);
  return Array.from(found, ({ path, status, summary }) => ({ path, status, summary }));
}

export async function readCompared(
  { compared, path }: { compared: Compared; path: string },
  tools: CommitOptions,
) {
  return readVersions(path, (await versionsOf(compared, tools)).get(path) ?? {});
}
