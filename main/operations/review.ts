// What the user's own changes would break, for Apply to show first.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import type { Files } from '../../core/files';
import type { Game, PendingChanges } from '../../core/formats/game';
import { MISSING_FILE } from '../../core/formats/references';
import { GAMES } from '../../core/games';
import { joinPath } from '../../core/paths';
import { truncateProblems, isError, type Problem } from '../../core/problem';
import type { Formats } from '../../core/registry/formats';
import type { PortableContent } from '../../core/source/tree';
import { type Edited, editedFiles, inSource } from './edited-files';
import type { FormatTools } from './tools';

export interface ReviewRequest extends Edited {
  /** Maps each changed file to its original content, or to undefined if it has none. */
  readonly files: ReadonlyMap<string, PortableContent | undefined>;
  /** Files that may name one that is being deleted. */
  readonly others: readonly string[];
}

/** An edit shifts the positions of problems, so they are matched by message, and counted. */
function newProblems(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  const known = Map.groupBy(before, ({ message }) => message);
  return after.filter(({ message }) => known.get(message)?.pop() === undefined);
}

export const gamesThatReview = (paths: readonly string[]): Game[] =>
  GAMES.filter(({ isReviewed }) => isReviewed && paths.some(isReviewed));

export const reviewByGames = (changes: PendingChanges, { code }: Formats): Problem[] =>
  gamesThatReview(changes.paths).flatMap(({ id }) => code.get(id)?.review?.(changes) ?? []);

export function review(request: ReviewRequest, { reader, progress, formats }: FormatTools): Problem[] {
  const { files, disk, top } = editedFiles(reader, request);
  const paths = request.puts.map(({ path }) => joinPath(top, path));
  const ofGames = inSource(top, reviewByGames({ files, disk, root: top, paths }, formats));
  const errors = ofGames.filter(isError).map((problem) => ({ ...problem, stopsApply: true }));

  const serious = [MISSING_FILE, ...formats.games.flatMap((game) => game.seriousWarnings ?? [])];
  const referring = request.others.filter((name) =>
    formats.all.some((format) => format.refersToFiles?.(name)),
  );
  const reviewed = new Map([...referring.map((name) => [name, undefined] as const), ...request.files]);
  progress.begin(reviewed.size);
  const introduced = [...reviewed].flatMap(([name, content]) => {
    progress.advance();
    const path = joinPath(top, name);
    const original = content ? readAll(reader.content(name, content)) : disk.read(path);
    function problemsIn(bytes: Uint8Array | undefined, among: Files): Problem[] {
      const format = bytes && formats.of(name, fromBytes(bytes));
      if (!bytes || format?.isCompiled || format?.isReviewedByGame) return [];
      const problems = formats.check(name, fromBytes(bytes), progress, { files: among, path, original });
      return problems.filter((problem) => isError(problem) || serious.includes(problem.code));
    }
    const now = problemsIn(files.read(path), files);
    return now.length === 0 ? [] : newProblems(problemsIn(original, disk), now);
  });
  return truncateProblems([...errors, ...ofGames.filter((problem) => !isError(problem)), ...introduced]);
}
