// Why a goal that no play meets is out of reach.
import { minBy } from '../../../../../lists';
import { nameOf } from '../../../../../paths';
import type { ProblemDetails } from '../../../../../problem';
import { hex, plural } from '../../../../../units';
import { TAKEN } from '../../flow';
import { stagesOf } from '../../outline';
import { isUserCode, placeOfWord } from '../../places';
import { type Gate, gatesIn, gatesTo, isFixed } from '../gates';
import type { Goal } from '../goal';
import type { Question } from '../question';
import { isSameSet } from '../value-set';
import { whyClosed } from './conditions';
import { DEPTHS, survey, type Survey } from './survey';

export interface Reason {
  /** The word that it is about. */
  readonly index?: number;
  /** A clause, without its full stop. */
  readonly text: string;
}

/** Each costs a survey. */
const MAX_SUSPECTS = 12;

const mayBeMet = ({ goal, targets }: Question, { outcomes, coverage }: Survey): boolean =>
  typeof goal === 'string' ? outcomes.has(goal) : targets.some((index) => (coverage[index] ?? 0) & TAKEN);

/** "line 12", or for bytecode "the statement at 0xA0". */
export function whereIs({ script }: Question, index: number): string {
  const { line, offset = 0 } = placeOfWord(script, index);
  return line === undefined ? `the statement at ${hex(offset)}` : `line ${line}`;
}

const EFFECTS = {
  stop: ['always stops the script', 'never stops the script'],
  jump: ['always jumps', 'never jumps'],
  action: ['always runs', 'never runs'],
} as const;

export function describeGate(question: Question, { statement: { index, closer }, isTaken }: Gate): string {
  const effects = EFFECTS[closer === 'stop' || closer === 'jump' ? closer : 'action'];
  return `${whereIs(question, index)} ${effects[isTaken ? 1 : 0]}`;
}

function reasonAt(question: Question, gate: Gate, found: Survey): Reason {
  const { flow, controls, script } = question;
  const { index } = gate.statement;
  if (!isFixed(flow, gate)) {
    const why = whyClosed(flow, gate, controls, found);
    // A wait that many stages share is better told by the stage that never gets out of it.
    const caller = gatesIn(flow, found.coverage).findLast(
      (each) => !each.isTaken && !isFixed(flow, each) && flow.after(each.statement, true) === gate.statement,
    );
    if (!caller || gate.statement.terms[0]?.getter?.name !== 'GetMessageTimer')
      return { index, text: `${describeGate(question, gate)}, since ${why}` };
    const waiting = caller.statement.index;
    return { index: waiting, text: `${whereIs(question, waiting)} waits for ever, since ${why}` };
  }
  const stage = stagesOf(script).findLast((each) => each.index < index);
  const isInStage = stage && gate.statement.closer === 'stop';
  return {
    index,
    text: describeGate(question, gate) + (isInStage ? `, so the stage ${stage.name} never ends` : ''),
  };
}

const readsOnlyRegisters = ({ statement }: Gate): boolean =>
  statement.terms.every(({ getter }) => getter?.reads.every((key) => key.startsWith('register.')) ?? true);

/** Every play, if a gate that is closed were open. */
const surveyWith = ({ flow, controls }: Question, { statement }: Gate): Survey | undefined =>
  survey(flow, controls, { ...DEPTHS.quick, forced: statement.index, isOneAttempt: true });

/** An action that waits for another register than the gate does. One that waits for the same is only a later stage. */
function otherRegisterOf(question: Question, gate: Gate, found: Survey): Gate | undefined {
  const own = new Set(gate.statement.terms.flatMap(({ getter }) => getter ?? []));
  const suspects = gatesIn(question.flow, found.coverage).filter(
    (each) =>
      each.isTaken &&
      each.statement.closer === 'action' &&
      isUserCode(question.script, each.statement.start) &&
      readsOnlyRegisters(each) &&
      each.statement.terms.some(({ getter }) => getter && !own.has(getter)),
  );
  return suspects.slice(-MAX_SUSPECTS).findLast((suspect) => {
    const relaxed = surveyWith(question, suspect);
    return relaxed && mayBeMet(question, relaxed);
  });
}

/** A register lacks a value because something else never happens. This finds what, by letting each suspect happen. */
function causeOf(question: Question, gate: Gate, found: Survey): Gate | undefined {
  const { flow, script } = question;
  const isStageTest = !isUserCode(script, gate.statement.start);
  const suspects = gatesIn(flow, found.coverage).filter((each) =>
    isFixed(flow, each)
      ? isStageTest && each.statement.closer === 'stop' && isUserCode(script, each.statement.index)
      : !readsOnlyRegisters(each) &&
        (each.statement.closer === 'stop' || isUserCode(script, each.statement.start)),
  );
  // A play gets stuck in the last stage that it comes to, and a condition says more than a bare Stop.
  const ranked = suspects.reverse().sort((a, b) => Number(isFixed(flow, a)) - Number(isFixed(flow, b)));
  let helps: Gate | undefined;
  for (const suspect of ranked.slice(0, MAX_SUSPECTS)) {
    const relaxed = surveyWith(question, suspect);
    if (!relaxed) continue;
    if (mayBeMet(question, relaxed)) return suspect;
    const isChanged = ({ index }: { index: number }): boolean =>
      !isSameSet(relaxed.values.get(index) ?? [], found.values.get(index) ?? []);
    if (gate.statement.terms.some(isChanged) && (isStageTest || suspect.statement.closer === 'stop'))
      helps ??= suspect;
  }
  return helps ?? otherRegisterOf(question, gate, found);
}

function crashReason(question: Question, index: number): Reason {
  const { file = '', lines = [] } = question.controls.level?.messages ?? {};
  const lack = `${nameOf(file)} has only ${plural(lines.length, 'message')}`;
  return { index, text: `${whereIs(question, index)} crashes the game, since ${lack}` };
}

/** Undefined unless the goal is ruled out. */
export function reasonAgainst(question: Question, surveyAll: () => Survey | undefined): Reason | undefined {
  const { flow, script, goal, targets } = question;
  const action = goal === 'won' ? 'SetLevelCompleted' : 'SetLevelFail';
  if (targets.length === 0) return { text: `the script has no ${action}` };
  const found = surveyAll();
  if (!found || mayBeMet(question, found)) return undefined;
  const ignored = targets.find((index) => (found.coverage[index] ?? 0) & TAKEN);
  const gates = gatesTo(flow, found.coverage, targets);
  const rankOf = (gate: Gate): number =>
    4 * Number(isFixed(flow, gate)) +
    2 * Number(!isUserCode(script, gate.statement.start)) +
    Number(readsOnlyRegisters(gate));
  const gate = minBy(gates, rankOf);
  if (ignored !== undefined && (!gate || isFixed(flow, gate))) {
    const when = `while the briefing is up or after the level is ${goal === 'won' ? 'lost' : 'won'}`;
    return {
      index: ignored,
      text: `${whereIs(question, ignored)} runs only ${when}, and then the game ignores it`,
    };
  }
  const isIndirect = !gate || readsOnlyRegisters(gate);
  const [crash] = found.crashes;
  if (isIndirect && crash !== undefined) return crashReason(question, crash);
  if (!gate || (isFixed(flow, gate) && !isUserCode(script, gate.statement.index))) {
    const index = targets.find((each) => isUserCode(script, each));
    return { index, text: `no run gets as far as ${typeof goal === 'string' ? action : 'that'}` };
  }
  const cause = isIndirect && !isFixed(flow, gate) ? causeOf(question, gate, found) : undefined;
  const direct = reasonAt(question, gate, found);
  if (!cause) return direct;
  const root = reasonAt(question, cause, found);
  return isUserCode(script, gate.statement.start)
    ? { ...root, text: `${root.text}; and so ${direct.text}` }
    : root;
}

function denialOf(goal: Goal): string {
  if (typeof goal !== 'string') return `Line ${goal.line} never runs`;
  return goal === 'won' ? 'This mission cannot be won' : 'The script never fails this mission';
}

export const placeOfReason = ({ script }: Question, { index }: Reason) =>
  index === undefined ? { file: script.name } : placeOfWord(script, index);

export function impossibilityOf(question: Question, reason: Reason): Omit<ProblemDetails, 'code'> {
  const { goal } = question;
  const own = typeof goal === 'string' ? '' : `line ${goal.line} never runs, since `;
  const text = own !== '' && reason.text.startsWith(own) ? reason.text.slice(own.length) : reason.text;
  return {
    ...placeOfReason(question, reason),
    message: `${denialOf(goal)}: ${text}.`,
    remedy:
      goal === 'failed'
        ? 'The game itself still fails it if the air runs out, or more crystals are stolen than MaxStolen allows.'
        : 'Change the script, or give the level what it asks for.',
  };
}
