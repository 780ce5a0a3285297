import { availableParallelism } from 'node:os';
import type { ArchiveEntry } from '../../core/archive/archive';
import { clamp } from '../../core/geometry/vector';
import { isAtOrInside } from '../../core/paths';
import { type Problem, refuseAll } from '../../core/problem';
import { extractArchive } from '../operations/extract';
import { locatePart } from '../operations/locate';
import type { Report, Tools } from './output';

const NODE_THREADS = 4;

interface Options extends Tools {
  readonly force?: boolean;
  readonly salvage?: boolean;
  readonly convert?: boolean;
}

/** Node's threads create the files. With more of them than free cores, they mostly spin on a folder's lock. */
function fitThreadsToCores(): void {
  process.env.UV_THREADPOOL_SIZE ??= String(clamp(availableParallelism() - 1, 1, NODE_THREADS));
}

export async function extract(
  address: string,
  to: string,
  globs: readonly string[],
  options: Options,
): Promise<Report> {
  fitThreadsToCores();
  const { archive, path: top } = locatePart(options.reader, address);
  if (!options.salvage || archive.files.length === 0) {
    const hint = archive.files.length > 0 ? ' Or add --salvage to get the entries that are intact.' : '';
    const withHint = (problem: Problem): Problem => ({ ...problem, remedy: problem.remedy + hint });
    refuseAll(archive.damage.map((problem, index) => (index === 0 ? withHint(problem) : problem)));
  }

  const matches = globs.length > 0 ? (await import('./globs')).globFilter(archive, globs) : undefined;
  const isWanted = (entry: ArchiveEntry): boolean =>
    isAtOrInside(entry.path, top) && (matches?.(entry) ?? true);
  const unlessForced = options.force ? undefined : 'Add --force to overwrite it, or choose another folder.';
  const filter = matches || top !== '' ? isWanted : undefined;
  const done = await extractArchive(archive, to, filter, { ...options, unlessForced });
  const { files, size, summary, notes: problems } = done;
  return { json: { folder: to, files, size, problems }, text: summary, problems };
}
