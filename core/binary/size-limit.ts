import { type ProblemDetails, refuse } from '../problem';
import { formatSize } from '../units';

export const NO_GAME_FILE =
  'No game file is like this. Check that it is the right file, or get a fresh copy.';

export const tooLarge = (file: string, size: number, max: number): ProblemDetails => ({
  code: 'too-large',
  file,
  message: `It is ${formatSize(size)}, over the limit of ${formatSize(max)} for such a file, so it was not read.`,
  remedy: NO_GAME_FILE,
});

export function assertSize(file: string, size: number, max: number): void {
  if (size > max) refuse(tooLarge(file, size, max));
}
