// What no play can do, by following all of them at once: win, run a line, or show a message.
import { range, runsOf } from '../../../../lists';
import { nameOf } from '../../../../paths';
import { note, type Problem, warning } from '../../../../problem';
import type { Progress } from '../../../../progress';
import { alternatives } from '../../../../units';
import type { Level } from '../../level';
import { WORD_SIZE } from '../bytecode';
import type { Script } from '../compile';
import { SKIPPED } from '../flow';
import { firstOwnLine } from '../outline';
import { isUserCode, placeOfWord } from '../places';
import type { Statement } from '../statements';
import { gatesTo, isFixed } from './gates';
import { whyClosed } from './proof/conditions';
import { describeGate, impossibilityOf, type Reason, reasonAgainst } from './proof/reasons';
import { DEPTHS, survey, type Survey } from './proof/survey';
import { type Question, questionOf } from './question';
import { has } from './value-set';

/** Each needs a search for its reason. */
const MAX_LISTED = 20;

/** The statements that a run could come to by the text alone. The linter reports the others. */
function connectedIn({ flow }: Question): Set<Statement> {
  const connected = new Set([flow.at(0)]);
  for (const statement of connected) for (const next of flow.successorsOf(statement)) connected.add(next);
  return connected;
}

function checkLines(question: Question, found: Survey, isExplained: (index: number) => boolean): Problem[] {
  const { script, flow, controls } = question;
  const { coverage } = found;
  const [connected, firstLine] = [connectedIn(question), firstOwnLine(script) ?? 0];
  const isOwn = ({ start, closer }: Statement): boolean =>
    closer !== 'label' &&
    closer !== 'end' &&
    isUserCode(script, start) &&
    (placeOfWord(script, start).line ?? 0) >= firstLine;
  const own = flow.statements.filter((statement) => connected.has(statement) && isOwn(statement));
  const unreached = runsOf(own.flatMap(({ index }, position) => (coverage[index] === 0 ? position : [])));

  const stretches = unreached.slice(0, MAX_LISTED).flatMap((ends) => {
    const [first, last] = ends.map((position) => own[position]);
    if (!first || !last) return [];
    const gate = gatesTo(flow, coverage, [first.index]).find((each) => !isFixed(flow, each));
    const isPlain = gate && isUserCode(script, gate.statement.start);
    const why = isPlain
      ? `: ${describeGate(question, gate)}, since ${whyClosed(flow, gate, controls, found)}`
      : '';
    const [place, { line: lastLine }] = [placeOfWord(script, first.start), placeOfWord(script, last.index)];
    const extent = lastLine === place.line ? 'here' : `to lines ${place.line} to ${lastLine}`;
    const remedy = 'Change what blocks the way, or remove what is never reached.';
    return warning({ ...place, code: 'never-reached', message: `No play gets ${extent}${why}.`, remedy });
  });
  const idle = own
    .filter(({ index, closer }) => closer === 'action' && coverage[index] === SKIPPED && !isExplained(index))
    .map((statement) => ({ statement, isTaken: true }))
    .filter((gate) => !isFixed(flow, gate))
    .slice(0, MAX_LISTED)
    .map((gate) =>
      warning({
        ...placeOfWord(script, gate.statement.start),
        code: 'never-runs',
        message: `No play runs this action, since ${whyClosed(flow, gate, controls, found)}.`,
        remedy: 'Change the condition, or remove the line.',
      }),
    );
  // In bytecode, the header's own code cannot be told from the author's.
  return [...stretches, ...idle].map((problem) => (script.map ? problem : { ...problem, severity: 'note' }));
}

function checkMessages(
  { script, flow, controls: { level } }: Question,
  { messages: shown }: Survey,
): Problem[] {
  const messages = level?.messages;
  // Many levels name a message file that their script has no use for.
  if (!messages || !flow.calls.some(({ called }) => called.name === 'SetMessage')) return [];
  const unseen = range(1, messages.lines.length).filter((line) => !has(shown, line));
  if (unseen.length === 0) return [];
  const runs = runsOf(unseen).flatMap(([first, last]) =>
    last - first < 2 ? range(first, last).map(String) : `${first} to ${last}`,
  );
  return [
    note({
      file: script.name,
      code: 'message-never-shown',
      message: `No play shows message${unseen.length > 1 ? 's' : ''} ${alternatives(runs)} of ${nameOf(messages.file)}.`,
      remedy: 'A message needs a SetMessage that runs, after SetMessagePermit 0.',
    }),
  ];
}

const cannotBeWon = (question: Question, reason: Reason | undefined): Problem[] =>
  reason ? [warning({ ...impossibilityOf(question, reason), code: 'cannot-be-won' })] : [];

/** For a level's checklist, which itself reports a script with no way to win at all. */
export function checkWinning(script: Script, level: Level, progress?: Progress): Problem[] {
  const question = questionOf(script, level, 'won');
  const { flow, controls, targets } = question;
  if (targets.length === 0) return [];
  return cannotBeWon(
    question,
    reasonAgainst(question, () => survey(flow, controls, { ...DEPTHS.quick, progress })),
  );
}

interface PlayCheckOptions {
  /** The linter's problems, whose lines are not reported again. */
  readonly known: readonly Problem[];
  /** The level's checklist runs too, and reports a script with no way to win at all. */
  readonly withChecklist?: boolean;
  readonly progress?: Progress;
}

export function checkPlays(
  script: Script,
  level: Level | undefined,
  { known, withChecklist, progress }: PlayCheckOptions,
) {
  const question = questionOf(script, level, 'won');
  const { flow, controls, targets } = question;
  const found = survey(flow, controls, { ...DEPTHS.quick, progress });
  if (!found) return [];
  // A script with no way to win may be only a part of one, unless a config makes it a level's.
  const needsEnding = level?.settings !== undefined && !withChecklist;
  const reason = targets.length > 0 || needsEnding ? reasonAgainst(question, () => found) : undefined;
  const isExplained = (index: number): boolean => {
    const { line, offset = -1 } = placeOfWord(script, index);
    const from = WORD_SIZE * (flow.statements.find((each) => each.index === index)?.start ?? index);
    const isHere = (problem: Problem): boolean =>
      line === undefined
        ? from <= (problem.offset ?? -1) && (problem.offset ?? -1) <= offset
        : problem.line === line;
    return index === reason?.index || known.some(isHere);
  };
  return [
    ...cannotBeWon(question, reason),
    ...checkLines(question, found, isExplained),
    // With a wrong number, the message that was meant would be reported as well.
    ...(known.some(({ code }) => code === 'no-such-message') ? [] : checkMessages(question, found)),
  ];
}
