// The `input:` and `within:` terms of a replay query.
import { refuseQuery, type Term, unusedTerm, type Warn } from './query-terms';
import { INPUT_USAGE, type InputFilter, parseSequence } from './sequence';

/**
 * A `within:` applies to the `input:` terms since the previous `within:`. If several are adjacent, the last counts.
 * A `within:` that comes before all the `input:` terms applies to all of them.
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

export function inputFilters(terms: readonly Term[], warn: Warn): InputFilter[] {
  const parsed = Array.from(withinByInput(terms), ([input, limit]) => {
    const filter = { ...parseSequence(input.value, limit?.value), isNegated: input.isNegated };
    return { filter, limit };
  });
  for (const term of terms.filter(({ key }) => key === 'within')) {
    const uses = parsed.filter(({ limit }) => limit === term);
    if (uses.some(({ filter }) => filter.steps.length > 1)) continue;
    const why = uses.length > 0 ? 'no effect on a single step' : 'no input: of its own, so it is left out';
    const remedy = 'It limits the frames between steps, as in input:jump,dodge within:5.';
    warn(unusedTerm(`within:${term.value} has ${why}.`, remedy));
  }
  for (const { key, value } of terms)
    if (key === 'input' && /(?:^|[,+>]) ?(?:[,+>]|$)/.test(value))
      warn(
        unusedTerm(`An input is missing in "${value}", so only the others are searched for.`, INPUT_USAGE),
      );
  return parsed.map(({ filter }) => filter);
}
