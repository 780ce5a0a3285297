// Works out a replacement across files. It writes nothing.
import type { Request } from '../../core/api';
import { LIMITS } from '../../core/limits';
import { asWarning, isRefusalFor, type Problem, problemsOf, warning } from '../../core/problem';
import { CANCELLED } from '../../core/progress';
import { replaceInFile, type ReplacePreview } from '../../core/edits/replace-text';
import { SLOW_REGEX } from '../../core/text/search';
import { plural } from '../../core/units';
import { CHANGED_OUTSIDE } from '../disk/stat';
import type { FileContent } from '../operations/contents';
import type { FormatTools } from '../operations/tools';
import { queryToReplace } from './limited-query';

export interface ReplaceRequest extends Request<'previewReplace'> {
  readonly items: readonly (FileContent & { readonly typed?: string })[];
}

/** These stop the whole replacement. Any other refusal is about one file. */
const STOPPING = [SLOW_REGEX, CHANGED_OUTSIDE, CANCELLED];

export function replaceAll(
  { items, search, replacement }: ReplaceRequest,
  { reader, formats, progress }: FormatTools,
) {
  const query = queryToReplace(search);
  const skipped: Problem[] = [];
  progress.begin(items.length);
  const files = items.flatMap(({ path, content, typed }) => {
    progress.advance();
    try {
      const source = reader.content(path, content);
      return (
        replaceInFile({ path, source, typed, format: formats.of(path, source) }, query, replacement) ?? []
      );
    } catch (thrown) {
      if (STOPPING.some((code) => isRefusalFor(thrown, code))) throw thrown;
      skipped.push(...problemsOf(thrown).slice(0, 1));
      return [];
    }
  });
  return { files, skipped };
}

/** Only contents are replaced. If a file's name matches too, references to it change but its name does not. */
export function matchingNameWarnings(search: Request<'search'>, paths: readonly string[]): Problem[] {
  const [first, ...others] = queryToReplace(search).inNames(paths);
  if (!first) return [];
  const which =
    others.length === 0 ? 'This name matches' : `This name and ${plural(others.length, 'other')} match`;
  const message = `${which} too, but names are not replaced. A file that refers to one may stop working.`;
  const remedy = 'Leave such files out, or rename what they refer to.';
  return [warning({ code: 'name-not-replaced', file: first.file, message, remedy })];
}

export function previewReplace(
  request: ReplaceRequest & { readonly allPaths: readonly string[] },
  tools: FormatTools,
): ReplacePreview {
  const { files, skipped } = replaceAll(request, tools);
  return {
    warnings: files.length > 0 ? matchingNameWarnings(request.search, request.allPaths) : [],
    files: files.map(({ path, count, lines }) => ({
      path,
      count,
      lines: lines.slice(0, LIMITS.matchesInFile),
    })),
    skipped: skipped.map(asWarning),
  };
}
