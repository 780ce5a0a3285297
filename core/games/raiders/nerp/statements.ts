// The language has no statements, but the machine's state is cleared after each action, jump and label.
// A statement here is the run of words between two such points.
import { functionIn, isJoin, KIND, kindOf, NO_JOIN, operandOf, OPERATOR } from './bytecode';
import { type NerpFunction, STOP } from './functions';

/** A constant or a getter, and how it combines with those before it. */
export interface Term {
  readonly index: number;
  readonly getter: NerpFunction | undefined;
  readonly join: number;
  /** The word that set the join. Without one, it is the AND that follows any value. */
  readonly joinIndex: number | undefined;
  readonly isNegated: boolean;
}

export interface Statement {
  readonly start: number;
  /** The index after the last argument, which may be past the end of the program. */
  readonly end: number;
  readonly terms: readonly Term[];
  readonly closer: 'action' | 'stop' | 'jump' | 'label' | 'end';
  /** The index of the closing word. */
  readonly index: number;
  /** An operator that was still waiting for its right side. */
  readonly dangling: number | undefined;
}

function closerOf(word: number): Statement['closer'] | undefined {
  if (kindOf(word) === KIND.label) return 'label';
  if (kindOf(word) === KIND.jump) return 'jump';
  const called = functionIn(word);
  if (!called || called.returns) return undefined;
  return called.id === STOP ? 'stop' : 'action';
}

export function statementAt(words: Uint32Array, start: number): Statement {
  const terms: Term[] = [];
  let joinIndex: number | undefined;
  let isNegated = false;
  for (let index = start, word; (word = words[index]) !== undefined;) {
    const called = functionIn(word);
    const end = index + 1 + (called?.params.length ?? 0);
    const closer = closerOf(word);
    if (closer) return { start, end, terms, closer, index, dangling: joinIndex };

    if (kindOf(word) === KIND.operator) {
      isNegated = operandOf(word) === OPERATOR.not;
      if (isJoin(operandOf(word))) joinIndex = index;
    } else if (called ?? kindOf(word) === KIND.constant) {
      const implied = terms.length === 0 ? NO_JOIN : OPERATOR.and;
      const join = joinIndex === undefined ? implied : operandOf(words[joinIndex] ?? 0);
      terms.push({ index, getter: called, join, joinIndex, isNegated });
      [joinIndex, isNegated] = [undefined, false];
    }
    index = end;
  }
  return { start, end: words.length, terms, closer: 'end', index: words.length, dangling: joinIndex };
}

export function statementsOf(words: Uint32Array): Statement[] {
  const statements: Statement[] = [];
  for (let start = 0; start < words.length; start = statements.at(-1)?.end ?? Infinity) {
    statements.push(statementAt(words, start));
  }
  return statements;
}
