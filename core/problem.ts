import { LIMITS } from './limits';
import { hex, plural } from './units';

export type Severity = 'error' | 'warning' | 'note';

/** Where in a file something is. */
export interface Place {
  readonly offset?: number;
  readonly line?: number;
  readonly column?: number;
  /** The index of a token, from 0. It does not depend on how the file is packed or its text is laid out. */
  readonly token?: number;
  /** A node of a path, numbered as in its file. The start is -1. */
  readonly node?: number;
  /** A frame of a replay, and the player concerned. */
  readonly frame?: number;
  readonly slot?: number;
  /** A face of a mesh, from 0. */
  readonly face?: number;
  /** A cell of a grid, from 0 at the top left. */
  readonly cell?: readonly [x: number, y: number];
}

/** Something wrong with a file. It is plain data, so that it can be sent between threads, shown and printed. */
export interface Problem extends Place {
  readonly severity: Severity;
  /** Stable, so that scripts may match on it. */
  readonly code: string;
  readonly file: string;
  /** What is wrong, and what the game would do about it. */
  readonly message: string;
  readonly remedy: string;
  readonly fix?: RenameFix | DeleteFix | TextFix | EditorFix;
  /** The path of the copy of whatever was replaced or removed. */
  readonly keptAt?: string;
  /** Set by the check before Apply, on an error that the user cannot choose to accept. */
  readonly stopsApply?: boolean;
}

/** A remedy that the app can carry out as an ordinary, undoable edit. */
export interface RenameFix {
  readonly label: string;
  readonly newName: string;
}

/** Another such remedy, which deletes these files. */
export interface DeleteFix {
  readonly label: string;
  readonly deletes: readonly string[];
}

/** Offsets count characters of the file's text, with each line end as one. */
export interface TextFix {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** A fix that the editor which found the problem selects by the problem's code. */
export interface EditorFix {
  readonly label: string;
}

export type ProblemDetails = Omit<Problem, 'severity'>;

export const error = (details: ProblemDetails): Problem => ({ severity: 'error', ...details });
export const warning = (details: ProblemDetails): Problem => ({ severity: 'warning', ...details });
export const note = (details: ProblemDetails): Problem => ({ severity: 'note', ...details });

/** Downgrades a problem that should not stop a batch. */
export const asWarning = (problem: Problem): Problem => ({ ...problem, severity: 'warning' });

export const asError = (problem: Problem): Problem => ({ ...problem, severity: 'error' });

export const isError = (problem: Problem): boolean => problem.severity === 'error';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** Problems of the same severity keep their order. */
export const sortedBySeverity = (problems: readonly Problem[]): Problem[] =>
  problems.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));

export const PLEASE_REPORT = 'Your edits are safe in the project. Help has a report to copy and send.';

/** Thrown when work cannot go on because of its input. Anything else that is thrown is a bug. */
export class Refusal extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(formatProblem).join('\n'));
    this.name = 'Refusal';
  }
}

export const isRefusalFor = (thrown: unknown, code: string): thrown is Refusal =>
  thrown instanceof Refusal && thrown.problems[0]?.code === code;

export function refuse(details: ProblemDetails): never {
  throw new Refusal([error(details)]);
}

/** Refuses once with every problem, so that the user can fix them all in one go. */
export function refuseAll(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new Refusal(problems);
}

/** Returns the problems of a refusal, and rethrows anything else, which is a bug. */
export function problemsOf(thrown: unknown): readonly Problem[] {
  if (thrown instanceof Refusal) return thrown.problems;
  throw thrown;
}

/** Keeps only the first few problems, because a truncated archive has thousands of similar ones. */
export function truncateProblems(problems: readonly Problem[], max: number = LIMITS.damageShown): Problem[] {
  const firstHidden = problems[max];
  if (!firstHidden) return [...problems];
  const { severity, file, remedy } = firstHidden;
  const message = `${plural(problems.length - max, 'more problem')} not shown.`;
  return [...problems.slice(0, max), { severity, code: 'more', file, message, remedy }];
}

export function formatPlace({ offset, line, column, node, face, cell }: Problem): string {
  if (line !== undefined) return `:${line}:${column ?? 1}`;
  if (offset !== undefined) return ` at ${hex(offset)}`;
  if (cell !== undefined) return ` at cell ${cell.join(', ')}`;
  if (face !== undefined) return ` at face ${face}`;
  return node === undefined || node < 0 ? '' : ` at node ${node}`;
}

export function formatProblem(problem: Problem): string {
  const { file, severity, message, remedy } = problem;
  const place = file === '' ? '' : `${file}${formatPlace(problem)}: `;
  return `${place}${severity}: ${message} ${remedy}`.trimEnd();
}

/** Errors lose their fields between threads and processes, so every reply travels in this envelope. */
export type Reply<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: readonly Problem[] };

export function unwrap<T>(reply: Reply<T>): T {
  if (reply.ok) return reply.value;
  throw new Refusal(reply.problems);
}

export function uniqueProblems(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}

/** The result of the work, or undefined if its input is refused. */
export const ignoreRefusal = <T>(work: () => T): T | undefined => valueOrProblems(work).value;

/** The problems that a check returns, or those of the refusal that stops it. */
export function collectProblems(check: () => readonly Problem[]): readonly Problem[] {
  const { value = [], problems } = valueOrProblems(check);
  return problems.length > 0 ? problems : value;
}

/** Refuses the result of a tolerant read if it is damaged. */
export function requireIntact<Read extends { readonly damage?: Problem }>(read: Read): Read {
  refuseAll(read.damage ? [read.damage] : []);
  return read;
}

/** A summary of what was done, and anything else that the user should know. */
export interface Outcome {
  readonly summary: string;
  readonly notes: readonly Problem[];
}

/** The result of the work, or the problems for which its input is refused. */
export function valueOrProblems<T>(work: () => T): { value?: T; problems: readonly Problem[] } {
  try {
    return { value: work(), problems: [] };
  } catch (thrown) {
    return { problems: problemsOf(thrown) };
  }
}
