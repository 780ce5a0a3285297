// Lint rules for misleading numbers, and for tests that can never pass.
import { note } from '../../../../problem';
import { hex } from '../../../../units';
import { combine, constantValue, isComparison, MAX_SAFE_CONSTANT, operandOf, OPERATOR } from '../bytecode';
import type { NerpFunction } from '../functions';
import { isIncluded, placeOf, trailOf } from '../source-map';
import type { Statement } from '../statements';
import type { LintContext } from './context';

const LARGEST = 2 ** 32 - 1;

interface Range {
  readonly min: number;
  readonly max: number;
  /** The getter returns only multiples of this. */
  readonly step?: number;
  readonly why: string;
}

const upTo = (max: number): Range => ({ min: 0, max, why: `it gives 0 to ${max}` });

function perCell(step: number, text: string): Range {
  return { min: 0, max: LARGEST, step, why: `it gives ${text} for each cell, so test "> 0"` };
}

const RANGES: Readonly<Record<string, Range | undefined>> = {
  GetOxygenLevel: { min: 1, max: 100, why: 'it gives 1 to 100, and the game itself fails the level at 0' },
  GetRandom: upTo(4095),
  GetRandom10: upTo(9),
  GetRandom100: upTo(99),
  GetRandomTrueFalse: upTo(1),
  GetObjectiveShowing: upTo(1),
  GetObjectiveSwitch: upTo(1),
  GetCameraAtTutorial: upTo(1),
  GetMessagesAreUpToDate: upTo(1),
  GetTutorialBlockIsGround: perCell(8, '8'),
  GetTutorialBlockIsPath: perCell(2 ** 29, '0x20000000'),
};

function rangeOf({ name, op, bugs }: NerpFunction): Range {
  if (op === 'zero' && bugs.length > 0)
    return { min: 0, max: 0, why: 'the game never implemented it, and it gives 0' };
  return RANGES[name] ?? { min: 0, max: LARGEST, why: 'comparisons are unsigned, so nothing is below 0' };
}

function checkComparison(context: LintContext, { terms }: Statement): void {
  const [left, right] = terms;
  if (!left || !right || !isComparison(right.join) || left.isNegated || right.isNegated) return;
  const [variable, constant] = left.getter ? [left, right] : [right, left];
  if (!variable.getter || constant.getter) return;

  const value = constantValue(context.words[constant.index] ?? 0);
  const { min, max, step = 1, why } = rangeOf(variable.getter);
  // If any result passes, one at the ends of the range does, or the constant itself.
  const results = [min, max, value].filter(
    (each) => each >= min && each <= max && (each === max || each % step === 0),
  );
  const passes = (result: number): number =>
    variable === left ? combine(result, right.join, value) : combine(value, right.join, result);
  if (!results.some(passes)) {
    const message = `This test of ${variable.getter.name} can never pass: ${why}.`;
    context.report(left.index, 'never-true', message, 'Change the test, or remove the line.');
  } else if (right.join === OPERATOR.equal && value > 0 && variable.getter.name.startsWith('GetTimer')) {
    const message =
      'A timer moves by a whole frame at a time, so it will usually step over this exact value.';
    context.report(left.index, 'timer-equality', message, 'Test with ">" instead.');
  }
}

/** The first read clears the switch, and code before any jump or `Stop` runs on every frame. */
function checkObjectiveSwitch(context: LintContext): void {
  const straightEnd =
    context.statements.find(({ closer }) => closer === 'jump' || closer === 'stop')?.end ?? Infinity;
  const [first, ...later] = context.calls.filter(({ called }) => called.name === 'GetObjectiveSwitch');
  if (!first || first.index >= straightEnd) return;
  for (const { index } of later) {
    const origin = context.originOf(index);
    const reader = context.isUserCode(first.index) ? 'an earlier line' : 'the header';
    const message = `GetObjectiveSwitch is always 0 here: ${reader} has read it first, which clears it.`;
    if (origin && isIncluded(origin)) {
      const place = placeOf(trailOf(origin).at(-2) ?? origin);
      const remedy = 'It does no harm.';
      context.problems.push(note({ ...place, code: 'switch-already-read', message, remedy }));
    } else {
      context.report(
        index,
        'switch-already-read',
        message,
        'Do this in the first Function(…) block instead.',
      );
    }
  }
}

function remedyForNegative({ name }: NerpFunction, amount: string): string {
  const [, verb, register = 'R1'] = /^(Set|Add|Sub)(R\d)$/.exec(name) ?? [];
  if (verb === undefined)
    return `Use 0 or more, or pass a register that Sub${register} has taken below zero.`;
  const call = `${verb === 'Sub' ? 'Add' : 'Sub'}${register} ${amount}`;
  return verb === 'Set' ? `Set it to 0, and then write "TRUE ? ${call}".` : `Write "${call}".`;
}

export function checkValues(context: LintContext): void {
  for (const statement of context.statements) {
    checkComparison(context, statement);
    for (const { index, getter } of statement.terms) {
      const word = context.words[index] ?? 0;
      if (getter || operandOf(word) <= MAX_SAFE_CONSTANT) continue;
      const message = `In a condition, ${context.textOf(index)} counts as ${hex(constantValue(word))}, over four billion.`;
      const remedy = `Stay within 0 to ${MAX_SAFE_CONSTANT}, or put the number in a register and compare with that.`;
      context.report(index, 'large-constant', message, remedy);
    }
  }
  for (const { index, called, args } of context.calls) {
    args.forEach((word, position) => {
      const text = context.script.map?.[index + 1 + position]?.text;
      if (!text?.startsWith('-')) return;
      const message = `An argument cannot be negative: ${text} arrives as ${word}.`;
      context.report(
        index + 1 + position,
        'negative-argument',
        message,
        remedyForNegative(called, text.slice(1)),
      );
    });
  }
  checkObjectiveSwitch(context);
}
