// Explains whether each line fired in a tick, and why, using the actual values.
import { constantValue, isComparison, OPERATOR } from '../bytecode';
import type { Statement, Term } from '../statements';
import { formatCall, type Step } from './trace';

export interface Verdict {
  readonly fired: boolean;
  readonly why: string;
  /** The step that decided it. */
  readonly step: number;
}

/** The wording of each comparison when it is true, and when it is false. */
const RELATIONS: Readonly<Record<number, readonly [string, string] | undefined>> = {
  [OPERATOR.above]: ['above', 'not above'],
  [OPERATOR.below]: ['below', 'not below'],
  [OPERATOR.equal]: ['equal to', 'not'],
  [OPERATOR.atLeast]: ['at least', 'less than'],
  [OPERATOR.atMost]: ['at most', 'more than'],
  [OPERATOR.unequal]: ['not', 'equal to'],
};

/** `steps` must cover exactly one statement. */
function reasonFor(words: Uint32Array, { terms }: Statement, steps: readonly Step[]): string {
  const stepOf = (term: Term): number => steps.findIndex(({ index }) => index === term.index);
  const callOf = (term: Term) => steps[stepOf(term)]?.calls.at(-1);
  const valueOf = (term: Term): number => callOf(term)?.result ?? constantValue(words[term.index] ?? 0);
  const isFixed = ({ getter }: Term): boolean => !getter || /^(True|False|Null)$/.test(getter.name);
  function describeTerm(term: Term): string {
    const call = callOf(term);
    return call && !isFixed(term) ? `${formatCall(call)} is ${valueOf(term)}` : String(valueOf(term));
  }

  const [left, right, ...more] = terms;
  if (!left) return '';
  const relation = right && isComparison(right.join) ? RELATIONS[right.join] : undefined;
  if (!right || !relation) {
    const relevant = terms.filter((term) => !isFixed(term) || valueOf(term) === 0);
    return relevant
      .map((term) => (isFixed(term) ? 'the condition holds a 0' : describeTerm(term)))
      .join(', and ');
  }
  const holds = steps[stepOf(right) + 1]?.condition !== 0;
  const other = isFixed(right) ? describeTerm(right) : `${describeTerm(right).replace(' is ', ' (')})`;
  return [`${describeTerm(left)}, ${relation[holds ? 0 : 1]} ${other}`, ...more.map(describeTerm)].join(
    ', and ',
  );
}

/** Returns a verdict for each statement that ran, keyed by the index of its closing word. */
export function explainTick(words: Uint32Array, statements: readonly Statement[], steps: readonly Step[]) {
  const byCloser = new Map(statements.map((statement) => [statement.index, statement]));
  const verdicts = new Map<number, Verdict>();
  let start = 0;
  steps.forEach(({ index, condition, calls }, step) => {
    const statement = byCloser.get(index);
    if (!statement) return;
    const { terms, closer } = statement;
    const isBare = terms.length === 0 && statement.dangling === undefined;
    const fired = condition !== 0 || closer === 'label' || (closer === 'stop' && isBare);
    const reason =
      isBare && !fired ? 'it has no condition' : reasonFor(words, statement, steps.slice(start, step + 1));
    const call = calls.at(-1);
    const effect = call && calls.length > 1 ? formatCall(call) : '';
    verdicts.set(index, { fired, why: [reason, effect].filter(Boolean).join(': '), step });
    start = step + 1;
  });
  return verdicts;
}
