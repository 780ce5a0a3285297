// Lint rules for malformed statements: conditions, operators and argument counts.
import { plural } from '../../../../units';
import {
  functionIn,
  getterInArgument,
  isComparison,
  KIND,
  kindOf,
  OPERATOR,
  operatorIn,
  wordOf,
} from '../bytecode';
import { replacementFix } from '../compile';
import { isSetter } from '../autocorrect';
import { siteOf } from '../source-map';
import type { Statement, Term } from '../statements';
import type { Call, Extras, LintContext } from './context';

const THEN = wordOf(KIND.operator, OPERATOR.then);

function fixAt(context: LintContext, index: number, insert: string, label?: string): Extras {
  const origin = context.originOf(index);
  return origin ? replacementFix(origin, insert, label) : {};
}

/** Whether a statement's first value is really one argument too many for the action before it. */
function startsWithSurplus(context: LintContext, { start, terms }: Statement, previous: Statement): boolean {
  if (previous.closer !== 'action' && previous.closer !== 'stop') return false;
  if (terms[0]?.index !== start || !context.isConstant(start)) return false;
  if (context.script.map && context.lineOf(start) !== context.lineOf(previous.index)) return false;
  return operatorIn(context.words[start + 1]) === undefined;
}

function effectOfSurplus({ words }: LintContext, { start, terms, closer }: Statement): string {
  if (closer === 'label' || closer === 'end') return 'Here that does no harm';
  if (words[start] === 0) return 'Being 0, it keeps the next statement from ever running';
  if (terms.slice(2).some(({ join }) => isComparison(join)))
    return 'The next comparison then tests 0 or 1, not its own left side';
  if (terms.length > 1 || closer === 'stop') return 'Here that does no harm';
  return 'It makes the next action run always';
}

function checkClosing(context: LintContext, statement: Statement): void {
  const { start, terms, closer, index, dangling } = statement;
  if (terms.length === 0 && (closer === 'action' || closer === 'jump')) {
    const origin = context.originOf(index);
    const at = origin && index === start ? siteOf(origin).from : undefined;
    const fix = at === undefined ? undefined : { label: 'Add TRUE ?', from: at, to: at, insert: 'TRUE ? ' };
    const message = `${context.textOf(index)} never runs: it has no condition of its own, and each condition serves one action.`;
    context.report(index, 'no-condition', message, 'Put "TRUE ?" before it.', { fix });
  } else if (dangling !== undefined && closer !== 'end') {
    const message = `"${context.textOf(dangling)}" has no right side, so the game drops it.`;
    context.report(dangling, 'dangling-operator', message, 'Was "?" meant?', fixAt(context, dangling, '?'));
  }
}

function checkTerm(context: LintContext, { index, getter, join, joinIndex }: Term, position: number): void {
  const previous = context.words[index - 1];
  if (position >= 2 && joinIndex !== undefined && isComparison(join)) {
    const message = `There is no precedence: "${context.textOf(joinIndex)}" compares all that comes before it, which is 0 or 1.`;
    const remedy = 'Only the first term may be a comparison. Test the other with a jump or a register.';
    context.report(joinIndex, 'late-comparison', message, remedy);
  } else if (position >= 1 && getter && previous === THEN && joinIndex === undefined) {
    const message = `${getter.name} is not an action, so the condition carries on into the next statement.`;
    context.report(index, 'getter-as-action', message, 'Put an action after the "?".');
  } else if (position >= 1 && !getter && joinIndex === undefined && functionIn(previous)?.returns) {
    const message = `${context.textOf(index - 1)} takes no argument, so ${context.textOf(index)} is ANDed with it.`;
    context.report(index, 'surplus-argument', message, 'Put a comparison between them, or remove it.');
  }
}

/** Returns whether the arguments are valid. */
function checkArguments(context: LintContext, { index, called, args }: Call): boolean {
  const takes = `${called.name} takes ${plural(called.params.length, 'argument')} (${called.params.join(', ')})`;
  const remedy = 'Add what is missing.';
  if (args.length < called.params.length) {
    const message = `${takes}, and the script ends first: the game reads past its end.`;
    // The game's own compiler accepts this, so in source it must not be an error.
    const severity = context.script.map ? 'warning' : 'error';
    context.report(index, 'missing-argument', message, remedy, { severity });
    return false;
  }
  for (const [position, word] of args.entries()) {
    const at = index + 1 + position;
    const inner = functionIn(word);
    const isLater = (context.lineOf(at) ?? 0) > (context.lineOf(index) ?? 0);
    const isBeforeOperator = (operatorIn(context.words[at + 1]) ?? OPERATOR.not) !== OPERATOR.not;
    const startsCondition = !called.returns && isBeforeOperator && (isLater || inner !== undefined);
    if (context.textOf(at) === '=' && isSetter(called.name)) {
      const message = `${takes}, and gets the raw word of "=" (${word}), not the value after it.`;
      const fix = fixAt(context, at, '', 'Remove "="');
      context.report(index, 'missing-argument', message, 'Remove the "=".', fix);
      return false;
    }
    if (inner?.returns && inner.params.length > 0 && !isLater) {
      const message = `Calls do not nest: ${called.name} gets the raw word of ${inner.name} (${word}), which is not called.`;
      context.report(at, 'nested-call', message, 'Test the getter in a condition instead.');
      return false;
    }
    if ((kindOf(word) !== KIND.constant && !getterInArgument(word)) || startsCondition) {
      const message = `${takes}, so it swallows the "${context.textOf(at)}" that follows, and the next statement goes wrong.`;
      context.report(index, 'missing-argument', message, remedy);
      return false;
    }
  }
  return true;
}

export function checkSyntax(context: LintContext): void {
  const invalidCalls = context.calls.filter((call) => !checkArguments(context, call));
  const invalid = new Set(invalidCalls.map(({ index }) => index));
  context.statements.forEach((statement, position) => {
    const previous = context.statements[position - 1];
    // A missing argument also breaks the next statement, which is not reported again.
    if (previous && invalid.has(previous.index)) return;
    const { start, terms, closer, index } = statement;
    if (previous && startsWithSurplus(context, statement, previous)) {
      const message = `${context.textOf(start)} is one argument too many for ${context.textOf(previous.index)}, so it joins the next condition. ${effectOfSurplus(context, statement)}.`;
      context.report(
        start,
        'surplus-argument',
        message,
        'Remove it.',
        fixAt(context, start, '', 'Remove it'),
      );
      return;
    }
    if (closer === 'label' && terms.length > 0) {
      const message = `The label ${context.textOf(index)} clears the condition before it, which therefore does nothing.`;
      context.report(index, 'label-in-condition', message, 'To jump, put the colon first.');
    }
    checkClosing(context, statement);
    terms.forEach((term, place) => checkTerm(context, term, place));
  });
}
