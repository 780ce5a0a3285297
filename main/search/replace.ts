// Works out a replacement across files. It writes nothing.
import type { Request } from '../../core/api';
import { LIMITS } from '../../core/limits';
import { asWarning, isRefusalFor, type Problem, problemsOf } from '../../core/problem';
import { CANCELLED } from '../../core/progress';
import { replaceInFile, type ReplacePreview } from '../../core/edits/replace-text';
import { SLOW_REGEX } from '../../core/text/search';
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

export function previewReplace(request: ReplaceRequest, tools: FormatTools): ReplacePreview {
  const { files, skipped } = replaceAll(request, tools);
  return {
    files: files.map(({ path, count, lines }) => ({
      path,
      count,
      lines: lines.slice(0, LIMITS.matchesInFile),
    })),
    skipped: skipped.map(asWarning),
  };
}
