import { error, type Problem, Refusal } from '../../core/problem';

type Explanation = readonly [code: string, message: string, remedy: string];

const NO_PERMISSION: Explanation = [
  'no-permission',
  'The system refused access: it is read-only, or another program has it open.',
  'Close the game, or clear the read-only flag. If it is in Program Files, copy the game to a folder of your own.',
];
const DISK_FULL: Explanation = ['disk-full', 'The disk is full.', 'Free some space, and try again.'];

const EXPLANATIONS: Readonly<Record<string, Explanation>> = {
  ENOENT: ['not-found', 'There is no such file or folder.', 'Check the path.'],
  ENOTDIR: [
    'not-a-folder',
    'Part of the path is a file, where a folder is needed.',
    'Choose another path. To change what is in an archive, extract it and pack it again, or use the app.',
  ],
  EISDIR: ['not-a-file', 'This is a folder, where a file is needed.', 'Choose another path.'],
  EEXIST: ['in-the-way', 'Something else already has this name.', 'Move it away, or choose another path.'],
  ENOTEMPTY: ['not-empty', 'The folder still holds hidden files.', 'Empty it in your file manager.'],
  ENAMETOOLONG: ['path-too-long', 'The path is too long for this system.', 'Use a shorter path.'],
  ELOOP: ['link-loop', 'Its links form a loop.', 'Fix or delete the link.'],
  EXDEV: ['other-drive', 'It is a link to a file on another drive.', 'Open that file itself.'],
  EBUSY: ['in-use', 'Another program has it open.', 'Close the game or that program, and try again.'],
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: DISK_FULL,
};

function isSystemError(thrown: unknown): thrown is NodeJS.ErrnoException {
  return thrown instanceof Error && 'syscall' in thrown;
}

export const codeOf = (thrown: unknown): string | undefined =>
  isSystemError(thrown) ? thrown.code : undefined;

/** Converts a refusal or a system error to problems, blaming `file` if given. Anything else is rethrown. */
export function explain(thrown: unknown, file?: string): readonly Problem[] {
  if (thrown instanceof Refusal) return thrown.problems;
  if (!isSystemError(thrown)) throw thrown;
  const fallback = ['system', `System error: ${thrown.message}.`, 'Check the disk, and try again.'] as const;
  const [code, message, remedy] = EXPLANATIONS[thrown.code ?? ''] ?? fallback;
  return [error({ code, file: file ?? thrown.path ?? '', message, remedy })];
}

const inputErrors = new WeakSet<Error>();

/** Marks a failure to open an input, so that `blameFile` does not blame it on the file being written. */
export function asInputError(thrown: unknown): unknown {
  if (thrown instanceof Error) inputErrors.add(thrown);
  return thrown;
}

/** Blames system errors on the file that the user knows, not on a temporary one or on none. */
export function blameFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    const isOfInput = thrown instanceof Error && inputErrors.has(thrown);
    throw new Refusal(explain(thrown, isOfInput ? undefined : file));
  }
}

/** Ignores failures in clean-up, which must not make finished work look failed. The next write tries again. */
export function bestEffort(work: () => void): void {
  try {
    work();
  } catch (thrown) {
    if (!isSystemError(thrown) && !(thrown instanceof Refusal)) throw thrown;
  }
}
