// The .con and .ai scripts of a level. See section 9.2 of docs/formats/bf2-navmesh.md.
import { assertSize } from '../../../binary/size-limit';
import { type Vector, vectorOf } from '../../../geometry/vector';
import { LIMITS } from '../../../limits';
import { decodeText } from '../../../text/text';

export interface Statement {
  /** In lower case. */
  readonly command: string;
  readonly words: readonly string[];
  readonly file: string;
  readonly line: number;
}

/** Every `if` condition is treated as true. */
export function readScript(name: string, bytes: Uint8Array): { statements: Statement[] } {
  assertSize(name, bytes.length, LIMITS.parsedTextBytes);
  let isInComment = false;
  const statements = decodeText(bytes)
    .text.split('\n')
    .flatMap((text, index) => {
      const [first = '', ...words] = (text.match(/"[^"]*"|\S+/g) ?? []).map((word) =>
        word.replaceAll('"', ''),
      );
      const command = first.toLowerCase();
      if (command === 'beginrem' || command === 'endrem') isInComment = command === 'beginrem';
      return isInComment || command === '' || command === 'rem'
        ? []
        : { command, words, file: name, line: index + 1 };
    });
  return { statements };
}

/** Parses `x/y/z` or `x/z`. Returns undefined unless there are exactly `count` valid numbers. */
export function numbersIn(word: string | undefined, count: number): number[] | undefined {
  const numbers = (word ?? '').split('/').map(parseFloat);
  return numbers.length === count && numbers.every((value) => Math.abs(value) < LIMITS.meshMetres)
    ? numbers
    : undefined;
}

export const numberIn = (word: string | undefined): number | undefined => numbersIn(word, 1)?.[0];

export function pointIn(word: string | undefined): Vector | undefined {
  const numbers = numbersIn(word, 3);
  return numbers && vectorOf(numbers);
}
