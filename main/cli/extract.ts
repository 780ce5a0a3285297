import type { ArchiveEntry } from '../../core/archive/archive';
import { isAtOrInside } from '../../core/paths';
import { refuseAll } from '../../core/problem';
import { extractArchive } from '../operations/extract';
import { locatePart } from '../operations/locate';
import type { Report, Tools } from './output';

interface Options extends Tools {
  readonly force?: boolean;
  readonly salvage?: boolean;
  readonly convert?: boolean;
}

export async function extract(
  address: string,
  to: string,
  globs: readonly string[],
  options: Options,
): Promise<Report> {
  const { archive, path: top } = locatePart(options.reader, address);
  if (!options.salvage || archive.files.length === 0) {
    const hint = archive.files.length > 0 ? ' Or add --salvage to get the entries that are intact.' : '';
    refuseAll(
      archive.damage.map((fault, index) => (index === 0 ? { ...fault, remedy: fault.remedy + hint } : fault)),
    );
  }

  const matches = globs.length > 0 ? (await import('./globs')).matching(archive, globs) : undefined;
  const isWanted = (entry: ArchiveEntry): boolean =>
    isAtOrInside(entry.path, top) && (matches?.(entry) ?? true);
  const unlessForced = options.force ? undefined : 'Add --force to overwrite it, or choose another folder.';
  const done = await extractArchive(archive, to, matches || top !== '' ? isWanted : undefined, {
    ...options,
    unlessForced,
  });

  const problems = done.notes;
  return { json: { folder: to, files: done.files, size: done.size, problems }, text: done.summary, problems };
}
