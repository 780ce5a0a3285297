// Says in words why a condition always goes the same way.
import { itemAt } from '../../../../../lists';
import { alternatives, formatNumber, plural } from '../../../../../units';
import { constantValue, isComparison, MAX_SAFE_CONSTANT, operandOf, OPERATOR } from '../../bytecode';
import { formatWords } from '../../decompile';
import type { Call, Flow } from '../../flow';
import { takesBlockPointer } from '../../functions';
import { type Controls, CRYSTALS, GROUND, PER_GROUND_CELL } from '../controls';
import type { Gate } from '../gates';
import * as sets from '../value-set';
import type { ValueSet } from '../value-set';
import type { Survey } from './survey';

/** What a gate would need of one getter. */
export interface Need {
  readonly call: Call;
  readonly comparison: number;
  /** A constant, or the getter that it is compared with. */
  readonly other: number | Call;
  /** The word of that. */
  readonly otherIndex?: number;
}

const RELATIONS: Readonly<Record<number, string | undefined>> = {
  [OPERATOR.above]: 'above ',
  [OPERATOR.below]: 'below ',
  [OPERATOR.atLeast]: 'at least ',
  [OPERATOR.atMost]: 'at most ',
  [OPERATOR.unequal]: 'other than ',
};

const VALUES_LISTED = 6;
/** Beyond this, the end of a range only says how long a play can last. */
const MAX_QUOTED = 100_000;

/** Undefined unless the condition is one getter, or one comparison with a getter. */
export function needOf(flow: Flow, { statement: { terms }, isTaken }: Gate): Need | undefined {
  const [first, second, ...rest] = terms;
  if (!first || rest.length > 0 || second?.isNegated) return undefined;
  const wanted = (comparison: number): number => (isTaken ? comparison : sets.oppositeOf(comparison));
  const [left, right] = [first, second].map((term) => term?.getter && flow.callAt(term.index));
  if (!second)
    return (
      left && {
        call: left,
        comparison: wanted(first.isNegated ? OPERATOR.equal : OPERATOR.unequal),
        other: 0,
      }
    );
  if (first.isNegated || !isComparison(second.join)) return undefined;
  const constantAt = (index: number) => ({
    other: constantValue(itemAt(flow.words, index)),
    otherIndex: index,
  });
  if (left)
    return {
      call: left,
      comparison: wanted(second.join),
      ...(right ? { other: right } : constantAt(second.index)),
    };
  return right && { call: right, comparison: sets.mirrorOf(wanted(second.join)), ...constantAt(first.index) };
}

export function nameOfCall(flow: Flow, { index, called }: Call): string {
  const words = formatWords(flow.words.subarray(index, index + 1 + called.params.length));
  return words.join(' ').replace(/^Get(R\d)$/, '$1');
}

export const describeNeed = (flow: Flow, { comparison, other }: Need): string =>
  (RELATIONS[comparison] ?? '') + (typeof other === 'number' ? formatNumber(other) : nameOfCall(flow, other));

function describeValues(values: ValueSet): string | undefined {
  const [min, max] = [sets.minOf(values), sets.maxOf(values)];
  if (max > MAX_QUOTED) return undefined;
  if (min === max) return `always ${formatNumber(min)}`;
  if (sets.sizeOf(values) > VALUES_LISTED)
    return values.length === 1 ? `only ${min} to ${formatNumber(max)}` : undefined;
  const all = values.flatMap(([from, to]) =>
    Array.from({ length: to - from + 1 }, (_, step) => String(from + step)),
  );
  return `only ${alternatives(all)}`;
}

/** What the level lacks, if that is why. */
function shortageOf({ call: { called, args }, comparison, other }: Need, controls: Controls, survey: Survey) {
  const [pointer] = args;
  if (
    takesBlockPointer(called) &&
    pointer !== undefined &&
    pointer <= 0xffff &&
    controls.start.cellsOf(pointer) === 0
  )
    return `the level has no block pointer ${pointer}`;
  const control = controls.of(called, pointer);
  const wanted = typeof other === 'number' ? sets.passing(comparison, sets.only(other)) : [];
  if (!control || wanted.length === 0) return undefined;
  const [least, most] = [sets.minOf(wanted), sets.maxOf(control.values)];
  if (control.key === CRYSTALS && controls.crystals.isCertain && least > survey.maxCrystals) {
    const helped = survey.maxCrystals > controls.crystals.max ? ', with those that the script adds' : '';
    return `the goal is ${plural(least, 'crystal')}, and the level holds ${formatNumber(survey.maxCrystals)} within reach${helped}`;
  }
  if (control.key === 'hiddenObjectsFound' && least > most)
    return `the goal is ${plural(least, 'hidden raider')}, and the level has ${most} within reach`;
  if (control.key === GROUND && most === 0)
    return `no wall at block pointer ${pointer} can be dug or reached`;
  if (control.key === GROUND && other === 1 && comparison === OPERATOR.equal)
    return `${called.name} gives ${PER_GROUND_CELL} for each open cell, and never 1`;
  if (control.key === 'oxygen' && sets.sizeOf(control.values) === 1 && sets.maxOf(wanted) > 0)
    return 'the level has no OxygenRate, so its air stays at 100%';
  return undefined;
}

/** A clause such as "R1 is never 3 there (it is only 0, 1 or 2)". */
export function whyClosed(flow: Flow, gate: Gate, controls: Controls, survey: Survey): string {
  const need = needOf(flow, gate);
  if (!need) return `its condition is ${gate.isTaken ? 'never' : 'always'} true`;
  const written = operandOf(flow.words[need.otherIndex ?? -1] ?? 0);
  if (written > MAX_SAFE_CONSTANT)
    return `in a condition, ${written} counts as over four billion, and ${nameOfCall(flow, need.call)} is never ${describeNeed(flow, need)}`;
  const shortage = shortageOf(need, controls, survey);
  if (shortage !== undefined) return shortage;
  const seen = survey.values.get(need.call.index);
  if (need.call.called.name === 'GetMessageTimer' && seen && sets.minOf(seen) > 0)
    return 'the message waits for a click on Next, and that button is not shown';
  const name = nameOfCall(flow, need.call);
  if (need.comparison === OPERATOR.unequal)
    return `${name} is always ${describeNeed(flow, { ...need, comparison: OPERATOR.equal })} there`;
  const isInclusive = need.comparison === OPERATOR.atLeast || need.comparison === OPERATOR.atMost;
  const claim = isInclusive
    ? `always ${describeNeed(flow, { ...need, comparison: sets.oppositeOf(need.comparison) })}`
    : `never ${describeNeed(flow, need)}`;
  const values = seen && describeValues(seen);
  return `${name} is ${claim}${values ? ` (it is ${values} there)` : ''}`;
}
