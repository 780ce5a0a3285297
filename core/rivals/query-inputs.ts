// The `input:` and `within:` terms of a replay query.
import { type Problem, warning } from '../problem';
import { refuseQuery, type Term } from './query-terms';
import { buttonNamed, type InputFilter, parseSequence } from './sequence';

/** `input:jump dodge` would search the names for "dodge". */
function assertJoined(input: Term, next: Term | undefined): void {
  if (!next || next.key || next.isQuoted || !buttonNamed(next.value)) return;
  refuseQuery(
    `"${next.value}" is not joined to input:${input.value}.`,
    `Write input:${input.value},${next.value}. To search for the word, put it in quotes.`,
  );
}

/** A `within:` is for the inputs since the one before it. One that comes before them all is for them all. */
function withinByInput(terms: readonly Term[]): Map<Term, Term | undefined> {
  const [inputs, limits] = [
    terms.filter(({ key }) => key === 'input'),
    terms.filter(({ key }) => key === 'within'),
  ];
  const limitAfter = (input: Term): Term | undefined =>
    terms.slice(terms.indexOf(input)).find(({ key }) => key === 'within');
  const isLeading = limits.length === 1 && !inputs.some(limitAfter);
  const byInput = new Map(inputs.map((input) => [input, isLeading ? limits[0] : limitAfter(input)]));
  for (const limit of limits) {
    if (limit.isNegated)
      refuseQuery(
        '"within:" cannot have a minus.',
        'Put it on the inputs, as in -input:jump,dodge within:5.',
      );
    if (![...byInput.values()].includes(limit))
      refuseQuery(
        `within:${limit.value} has no input: of its own before it.`,
        'Write it as in input:jump,dodge within:5.',
      );
  }
  return byInput;
}

export function inputFilters(terms: readonly Term[]): { inputs: InputFilter[]; warnings: Problem[] } {
  const parsed = Array.from(withinByInput(terms), ([input, limit]) => {
    const filter = { ...parseSequence(input.value, limit?.value), isNegated: input.isNegated };
    assertJoined(input, terms[terms.indexOf(input) + 1]);
    return { filter, limit };
  });
  const idle = terms.filter(
    (term) =>
      term.key === 'within' && !parsed.some(({ filter, limit }) => limit === term && filter.steps.length > 1),
  );
  return {
    inputs: parsed.map(({ filter }) => filter),
    warnings: idle.map(({ value }) =>
      warning({
        code: 'unused-term',
        file: '',
        message: `within:${value} has no effect on a single step.`,
        remedy: 'It limits the frames between steps, as in input:jump,dodge within:5.',
      }),
    ),
  };
}
