// What may be written as a value, so that the pairs stay in step.
import { beyondLatin1 } from '../../../binary/latin1';
import { booleanOf } from '../config';

/** The game's own config writes some as in C, such as `60.0f`. */
export const isNumber = (text: string): boolean => /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?f?$/i.test(text);

/** What a value holds at every upgrade level, if it is the same kind at each. */
export function figureKindOf(value: string): 'number' | 'boolean' | undefined {
  const parts = value.split(':');
  if (parts.every(isNumber)) return 'number';
  return parts.every((part) => booleanOf(part) !== undefined) ? 'boolean' : undefined;
}

/** Why a text cannot be one token, if it cannot. */
export function tokenError(text: string): string | undefined {
  if (text === '') return 'It is empty, and every key needs a value.';
  if (/[\p{Cc}--[\x80-\x9F\t]]/v.test(text)) return 'It has a line break or another control character.';
  if (/[ \t]/.test(text)) return 'It has a space, which would put the keys after it out of step.';
  if (text.includes(';')) return 'It has a ;, which starts a comment.';
  if (/[{}]/.test(text)) return 'It has a brace, and those open and close blocks.';
  const letter = beyondLatin1(text);
  return letter === undefined ? undefined : `The game's text is 8-bit, and cannot hold "${letter}".`;
}

/** Why the game would misread a value, for a key that takes this kind. */
export function figureError(text: string, kind: 'number' | 'boolean' | undefined): string | undefined {
  if (kind === undefined || figureKindOf(text) === kind) return undefined;
  return kind === 'number' ? 'It should be a number, with a point as in 0.5.' : 'It should be TRUE or FALSE.';
}
