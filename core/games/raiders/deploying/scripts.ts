// Which scripts Apply compiles: those that have changed, and those that include a file that has.
import { sameBytes } from '../../../binary/byte-source';
import type { Files } from '../../../files';
import type { BuildOutput, ChangedFile } from '../../../formats/game';
import { distinct } from '../../../lists';
import { memoize } from '../../../memoize';
import { extensionOf, joinPath, nameOf, parentOf, withExtension } from '../../../paths';
import {
  ignoreRefusal,
  note,
  type Problem,
  refuseAll,
  truncateProblems,
  uniqueProblems,
  warning,
} from '../../../problem';
import { plural } from '../../../units';
import { mayBeIncluded } from '../generated-files';
import { readProgram, writeProgram } from '../nerp/bytecode';
import { isSource } from '../nerp/names';
import { matchingSource, siblingOf } from '../nerp/script-files';
import { Sources } from './sources';

/** A script whose bytecode is due to be made again. */
interface DueScript {
  readonly target: string;
  /** Undefined if the script is as it was at first, so that its bytecode goes back to the original. */
  readonly source?: string;
  /** The changes to the files that it includes. */
  readonly headers: readonly ChangedFile[];
  readonly isEdited?: boolean;
  readonly warning?: Problem;
}

const isPending = ({ pending }: ChangedFile): boolean => pending;
const differs = ({ kind }: ChangedFile): boolean => kind !== 'reverted';
const isNrn = (path: string): boolean => extensionOf(path) === 'nrn';

/** If two sources of one script have changed, prefers the one with a pending edit, and then the `.nrn`. */
function sourceAmong(changes: readonly ChangedFile[]): string | undefined {
  const rank = ({ pending, path }: ChangedFile): number => 2 * Number(pending) + Number(isNrn(path));
  return changes.filter(differs).sort((a, b) => rank(b) - rank(a))[0]?.path;
}

/** For each source that includes changed files, those changes. */
function includersOf(sources: Sources, files: Files, changes: readonly ChangedFile[]) {
  const candidates = changes.filter(({ path, isFolder }) => !isFolder && mayBeIncluded(path));
  const byId = Map.groupBy(candidates, ({ path }) => sources.idOf(path));
  const paths = byId.size > 0 ? sources.paths : [];
  const includes = new Map(paths.map((path) => [path, sources.includesOf(path)]));
  const included = new Set([...includes.values()].flat());
  const includers = [...includes].flatMap(([path, all]) => {
    // A source that others include, and that has no bytecode, is a header itself.
    if (included.has(path) && siblingOf(files, path, 'npl') === undefined) return [];
    const headers = distinct(all.flatMap((header) => byId.get(sources.idOf(header)) ?? [])).filter(
      (header) => !sources.isBesideGame(path) || sources.isBesideGame(header.path),
    );
    return headers.length > 0 ? [[path, headers] as const] : [];
  });
  return new Map(includers);
}

/** Real games have sources that were copied from another level, and never compiled. */
function guardAgainstLeftover(script: DueScript & { source: string }, original: Files): DueScript {
  const { source: file, target } = script;
  const bytes = original.read(target);
  const program = bytes && ignoreRefusal(() => readProgram(bytes));
  const current = program && matchingSource(original, file, program)?.name;
  if (!bytes || current === file) return script;
  const [code, bytecode] = ['stale-source', nameOf(target)];
  if (current === undefined) {
    const message = `${bytecode} was not built from this source, so compiling it may change more than the header does.`;
    const remedy = `To keep what the game runs, open ${bytecode} and choose "Edit as source".`;
    return { ...script, warning: warning({ code, file, message, remedy }) };
  }
  const message = `This includes a changed file, but is not compiled: ${bytecode} was built from ${nameOf(current)}, which is another script.`;
  const remedy = 'Edit this one if you want it to take over.';
  return { target, headers: [], warning: warning({ code, file, message, remedy }) };
}

const planScripts = memoize((files: Files, changes: readonly ChangedFile[], original: Files) => {
  const sources = new Sources(files, changes);
  const includers = includersOf(sources, files, changes);
  const changed = new Map(
    changes.flatMap((change) => (isSource(change.path) ? [[change.path, change]] : [])),
  );
  const remaining = [...changed.values()].filter(({ kind }) => kind !== 'deleted').map(({ path }) => path);
  const pendingIds = new Set([...changed.values()].filter(isPending).map(({ path }) => sources.idOf(path)));
  const targetOf = (path: string): string => siblingOf(files, path, 'npl') ?? withExtension(path, 'npl');

  function planScript(target: string, paths: readonly string[]): DueScript | undefined {
    const own = paths.flatMap((path) => changed.get(path) ?? []);
    const edited = sourceAmong(own);
    const source =
      edited ?? paths.filter((path) => includers.has(path)).sort((a, b) => +isNrn(b) - +isNrn(a))[0];
    const headers = includers.get(source ?? '') ?? [];
    // Editing or reverting another copy of the source changes which copy counts.
    const isDue =
      [...own, ...headers].some(isPending) ||
      (headers.length > 0 && pendingIds.has(sources.idOf(source ?? '')));
    if (!isDue) return undefined;
    if (edited !== undefined) return { target, source: edited, headers, isEdited: true };
    if (source === undefined || sources.copyInUse(source) !== source) return { target, headers: [] };
    return headers.some(differs)
      ? guardAgainstLeftover({ target, source, headers }, original)
      : { target, headers };
  }
  const byTarget = Map.groupBy(distinct([...remaining, ...includers.keys()]), targetOf);
  return { sources, scripts: [...byTarget].flatMap(([target, paths]) => planScript(target, paths) ?? []) };
});

/** The bytecode to write. An error in any script refuses them all. */
export function compileScripts(files: Files, changes: readonly ChangedFile[], original: Files) {
  const { sources, scripts } = planScripts(files, changes, original);
  const changed = new Set(changes.map(({ path }) => path));
  const outputs = new Map<string, BuildOutput>();
  const errors: Problem[] = [];
  for (const { target, source, isEdited } of scripts) {
    if (source === undefined) {
      if (changed.has(target)) outputs.set(target, 'original');
      continue;
    }
    const script = sources.compile(source);
    errors.push(...script.errors);
    const bytes = writeProgram(script.program);
    // Most changes to a header leave most scripts as they are, and those must not fill the patch WAD.
    if (isEdited || changed.has(target) || !sameBytes(bytes, files.read(target) ?? Uint8Array.of(0)))
      outputs.set(target, bytes);
  }
  // Every script that includes a faulty header reports the same error.
  refuseAll(uniqueProblems(errors));
  return outputs;
}

/** What the user would not expect of `compileScripts`: the scripts that it compiles because of a header. */
export function describeCompiling(files: Files, changes: readonly ChangedFile[], original: Files): Problem[] {
  const { scripts } = planScripts(files, changes, original);
  const causes = distinct(scripts.flatMap(({ headers }) => headers.filter(isPending)));
  const notes = causes.map((header) => {
    const names = scripts.flatMap(({ headers, target }) =>
      headers.includes(header) ? joinPath(nameOf(parentOf(target)), nameOf(target)) : [],
    );
    const message = `${plural(names.length, 'script includes', 'scripts include')} this file, so the bytecode is made again: ${names.join(', ')}.`;
    return note({ code: 'compiles-scripts', file: header.path, message, remedy: '' });
  });
  return [...truncateProblems(scripts.flatMap((script) => script.warning ?? [])), ...truncateProblems(notes)];
}
