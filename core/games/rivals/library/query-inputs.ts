// The `input:` and `within:` terms of a replay query.
import type { Problem } from '../../../problem';
import { queryWarning, refuseQuery, type Term } from './query-terms';
import { type InputFilter, parseSequence } from './sequence';

/**
 * A `within:` is for the inputs since the one before it, and of several in a row the last counts.
 * One that comes before all the inputs is for them all.
 */
function withinByInput(terms: readonly Term[]): Map<Term, Term | undefined> {
  const own = terms.filter(({ key }) => key === 'input' || key === 'within');
  const inputs = own.filter(({ key }) => key === 'input');
  const limits = own.filter(({ key }, index) => key === 'within' && own[index + 1]?.key !== 'within');
  if (own.some(({ key, isNegated }) => key === 'within' && isNegated))
    refuseQuery('"within:" cannot have a minus.', 'Put it on the inputs, as in -input:jump,dodge within:5.');
  const limitAfter = (input: Term): Term | undefined =>
    limits.find((limit) => own.indexOf(limit) > own.indexOf(input));
  const isLeading = !inputs.some(limitAfter);
  return new Map(inputs.map((input) => [input, isLeading ? limits[0] : limitAfter(input)]));
}

export function inputFilters(terms: readonly Term[]): { inputs: InputFilter[]; warnings: Problem[] } {
  const parsed = Array.from(withinByInput(terms), ([input, limit]) => {
    const filter = { ...parseSequence(input.value, limit?.value), isNegated: input.isNegated };
    return { filter, limit };
  });
  const idle = terms.filter(
    (term) =>
      term.key === 'within' && !parsed.some(({ filter, limit }) => limit === term && filter.steps.length > 1),
  );
  const gapped = terms.filter(({ key, value }) => key === 'input' && /(?:^|[,+>]) ?(?:[,+>]|$)/.test(value));
  return {
    inputs: parsed.map(({ filter }) => filter),
    warnings: [
      ...idle.map((term) =>
        queryWarning(
          'unused-term',
          parsed.some(({ limit }) => limit === term)
            ? `within:${term.value} has no effect on a single step.`
            : `within:${term.value} has no input: of its own, so it is left out.`,
          'It limits the frames between steps, as in input:jump,dodge within:5.',
        ),
      ),
      ...gapped.map(({ value }) =>
        queryWarning(
          'unused-term',
          `An input is missing in "${value}", so only the others are searched for.`,
          'Write it as in input:jump,dodge or input:down+special.',
        ),
      ),
    ],
  };
}
