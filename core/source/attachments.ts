// What the project keeps about a file and undoes along with it, but never writes to the game.
import { ABSENT, type State } from './working-tree';

/**
 * - `typed`: the text of a token file, with its comments and layout.
 * - `model`: the file when typing began, whose packing is kept.
 * - `draft`: there only while the text does not parse. It holds the text from before that.
 * - `origin`: the path that a renamed or moved file first had.
 */
const KINDS = ['typed', 'model', 'draft', 'origin'] as const;

export type Attachment = (typeof KINDS)[number];

/** No path of a source starts with a slash. */
export const attachmentPath = (kind: Attachment, file: string): string => `/${kind}/${file}`;

export const pathsAttachedTo = (file: string): string[] => KINDS.map((kind) => attachmentPath(kind, file));

export const isAttachment = (path: string): boolean => path.startsWith('/');

/** The file that a path is, or is attached to. */
export const fileOf = (path: string): string =>
  isAttachment(path) ? path.slice(path.indexOf('/', 1) + 1) : path;

export interface Version {
  readonly state: State;
  readonly size: number;
  /** In the history: the state that mods had given the file at that time, if any. */
  readonly uponMods?: State | null;
}

export const NOTHING: Version = { state: ABSENT, size: 0 };

export interface StepChange {
  readonly path: string;
  readonly before: Version;
  readonly after: Version;
}

/** The new path of each file or folder that is renamed or moved, by its old one. */
export type Moves = ReadonlyMap<string, string>;

export const reversedChange = ({ path, before, after }: StepChange): StepChange => ({
  path,
  before: after,
  after: before,
});

/** Typed text moves with its file, and is dropped on any other change. An origin stays until its file is deleted. */
export function followingChanges(
  changes: readonly StepChange[],
  attachments: ReadonlyMap<string, Version>,
  planned: ReadonlySet<string>,
  moves: Moves,
): StepChange[] {
  const arrivals = new Map(
    changes.filter(({ before }) => before.state === ABSENT).map(({ path, after }) => [path, after.state]),
  );
  return changes.flatMap(({ path, before, after }) => {
    const destination = moves.get(path);
    return KINDS.flatMap((kind) => {
      const from = attachmentPath(kind, path);
      const version = attachments.get(from);
      if (!version || planned.has(from)) return [];
      const dropped = { path: from, before: version, after: NOTHING };
      if (kind === 'origin') return after.state === ABSENT ? dropped : [];
      return destination === undefined || arrivals.get(destination) !== before.state
        ? dropped
        : [dropped, { path: attachmentPath(kind, destination), before: NOTHING, after: version }];
    });
  });
}

export const filesWith = (kind: Attachment, attachments: ReadonlyMap<string, Version>): string[] =>
  [...attachments.keys()].filter((path) => path.startsWith(attachmentPath(kind, ''))).map(fileOf);
