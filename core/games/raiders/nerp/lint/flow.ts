// Lint rules for labels, jumps and unreachable code.
import { plural } from '../../../../units';
import { KIND, kindOf, operandOf } from '../bytecode';
import { labelIn } from '../compile';
import { fixedResultOf } from '../flow';
import { END_MARKER } from '../functions';
import { isIncluded, placeOf, siteOf } from '../source-map';
import type { Statement } from '../statements';
import type { LintContext } from './context';

/** Finds the reachable statements. Undefined if a jump lands inside one, which invalidates the analysis. */
function reachableStatements(context: LintContext): Set<Statement> | undefined {
  const { statements, words } = context;
  const byStart = new Map(statements.map((statement) => [statement.start, statement]));
  const reached = new Set(statements.slice(0, 1));
  for (const statement of reached) {
    const { closer, index, end } = statement;
    const taken = closer === 'jump' || closer === 'stop' ? fixedResultOf(words, statement) : false;
    const starts = taken === true ? [] : [end];
    if (closer === 'jump' && taken !== false) starts.push(operandOf(words[index] ?? 0) + 1);
    for (const start of starts.filter((each) => each < words.length)) {
      const next = byStart.get(start);
      if (!next) return undefined;
      reached.add(next);
    }
  }
  return reached;
}

export function checkReach(context: LintContext): void {
  const reached = reachableStatements(context);
  if (!reached) return;
  let isReported = false;
  for (const statement of context.statements) {
    if (reached.has(statement)) isReported = false;
    // Macros routinely produce unreachable code, so only the author's own is reported.
    else if (!isReported && statement.closer !== 'label' && context.isUserCode(statement.start)) {
      isReported = true;
      const message = 'No run ever gets here: the code before always stops or jumps, and no jump leads in.';
      const remedy = 'Remove it, or give the Stop or jump before it a condition.';
      context.report(statement.start, 'unreachable', message, remedy);
    }
  }
}

export function checkLabels(context: LintContext): void {
  const { script, statements, words } = context;
  const labels = statements.filter(({ closer }) => closer === 'label').map(({ index }) => index);
  const nameOf = (index: number): unknown =>
    script.map ? labelIn(context.textOf(index))?.name : words[index];
  for (const [name, [first = 0, ...others]] of Map.groupBy(labels, nameOf)) {
    const last = others.at(-1);
    if (last === undefined || name === undefined) continue;
    const origin = context.originOf(first);
    const place = origin && placeOf(isIncluded(origin) ? origin : siteOf(origin));
    const earlier = place
      ? `${place.file === script.name ? '' : `${place.file.replace(/^.*\//, '')}, `}line ${place.line}`
      : `word ${first}`;
    const message = `${context.textOf(last)} is also defined earlier (${earlier}). Every jump comes here, even those meant for that one.`;
    context.report(last, 'duplicate-label', message, 'Rename this one.');
  }
}

export function checkWords(context: LintContext): void {
  const { words, statements, script } = context;
  for (const { index } of statements.filter(({ closer }) => closer === 'jump')) {
    const target = words[operandOf(words[index] ?? 0)];
    if (target !== undefined && kindOf(target) === KIND.label) continue;
    const effect =
      target === undefined
        ? 'leads past the end, which ends the run'
        : 'lands on a word that is no label, which is skipped';
    const message = `This jump ${effect}.`;
    context.report(index, 'bad-jump', message, 'Decompile the script, and jump to a label.');
  }
  words.forEach((word, index) => {
    const id = operandOf(word);
    if (kindOf(word) !== KIND.function || id < END_MARKER) return;
    const effect = id === END_MARKER ? 'skips it' : 'reads outside its table, and will likely crash';
    const message = `There is no function ${id}: the game ${effect}.`;
    const severity = id === END_MARKER ? 'warning' : 'error';
    context.report(index, 'bad-function', message, 'Compile the script again from its source.', { severity });
  });
  const { length } = script.program.trailing;
  if (length > 0) {
    const message = `The file has ${plural(length, 'byte')} after its last word, which the game ignores.`;
    context.report(words.length, 'trailing-bytes', message, 'It may be cut short: compile it again.');
  } else if (words.length === 0) {
    const message = 'The script is empty, so the level can be neither won nor lost by it.';
    context.report(0, 'empty-script', message, 'Write its rules, and compile it.');
  }
}
