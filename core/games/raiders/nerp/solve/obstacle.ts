// How far a search that found nothing got, and what stopped it.
import { minBy } from '../../../../lists';
import { formatNumber, plural } from '../../../../units';
import { stagesOf } from '../outline';
import { isUserCode } from '../places';
import { CRYSTALS } from './controls';
import { type Gate, gatesIn, gatesTo, isFixed } from './gates';
import { describeNeed, nameOfCall, needOf } from './proof/conditions';
import { describeGate, type Reason, whereIs } from './proof/reasons';
import type { Question } from './question';
import type { Search } from './search/search';
import { wordOfTest } from './search/tracer';

/** The statement that the search came to last, of those that it could not turn. */
function obstacleOf(question: Question, { novelty }: Search): Gate | undefined {
  const { flow, script, targets } = question;
  const isOwn = (gate: Gate): boolean => !isFixed(flow, gate) && isUserCode(script, gate.statement.start);
  const direct = gatesTo(flow, novelty.coverage, targets).filter(isOwn);
  const order = new Map(novelty.order.map((index, position) => [index, position]));
  const others = gatesIn(flow, novelty.coverage).filter(
    (gate) => isOwn(gate) && gate.statement.closer === 'stop',
  );
  return minBy([...direct, ...others], ({ statement }) => -(order.get(statement.index) ?? 0));
}

function describeObstacle(question: Question, gate: Gate, { novelty }: Search): string {
  const { flow, controls } = question;
  const need = needOf(flow, gate);
  const effect = `In every play that was tried, ${describeGate(question, gate)}`;
  if (!need) return effect;
  const [first, second] = gate.statement.terms;
  const test = [...novelty.closest.values()].find((each) => wordOfTest(each) === (second ?? first)?.index);
  const reached = test && (need.call.index === first?.index ? test.left : test.right);
  const closest = reached === undefined ? '' : `, and the closest was ${formatNumber(reached)}`;
  const { max, isCertain } = controls.crystals;
  const isShort = need.call.called.reads[0] === CRYSTALS && controls.level?.isComplete && !isCertain;
  const doubt = isShort
    ? `. The maps hold ${plural(max, 'crystal')}, and no Lego.cfg says how many more are in store`
    : '';
  return `${effect}: ${nameOfCall(flow, need.call)} would have to be ${describeNeed(flow, need)}${closest}${doubt}`;
}

/** Whole sentences, but for the last full stop. */
export function describeDeadEnd(question: Question, search: Search): Reason {
  const { script } = question;
  const { novelty, crash, furthest, tried } = search;
  const last = novelty.order.findLast(
    (index) => index < script.program.words.length && isUserCode(script, index),
  );
  const stage = last === undefined ? undefined : stagesOf(script).findLast(({ index }) => index < last);
  const gate = obstacleOf(question, search);
  const place =
    last === undefined
      ? ''
      : ` as far as ${whereIs(question, last)}${stage ? `, in the stage ${stage.name},` : ''}`;
  const sentences = [
    `The search tried ${plural(tried, 'play')}, and got${place} by tick ${formatNumber(furthest?.end ?? 1)}`,
    ...(gate ? [describeObstacle(question, gate, search)] : []),
    ...(crash
      ? [`Some plays end at ${whereIs(question, crash.index)}. ${crash.message.replace(/\.$/, '')}`]
      : []),
  ];
  return { index: gate?.statement.index ?? crash?.index ?? last, text: sentences.join('. ') };
}
