// Finds the statements that stand between the code that plays get to and a goal that they do not.
import { itemAt } from '../../../../lists';
import { type Coverage, fixedResultOf, type Flow, SKIPPED, TAKEN } from '../flow';
import type { Statement } from '../statements';

/** A statement that plays come to, and the way that it never goes. */
export interface Gate {
  readonly statement: Statement;
  readonly isTaken: boolean;
}

/** Every statement that has only gone one way, even if it has no condition. */
export function gatesIn(flow: Flow, coverage: Coverage): Gate[] {
  return flow.statements.flatMap((statement) => {
    const seen = itemAt(coverage, statement.index);
    const isOneWay =
      (seen === TAKEN || seen === SKIPPED) && statement.closer !== 'label' && statement.closer !== 'end';
    return isOneWay ? { statement, isTaken: seen === SKIPPED } : [];
  });
}

export const isFixed = (flow: Flow, { statement }: Gate): boolean =>
  fixedResultOf(flow.words, statement) !== undefined;

/** The gates that lead to a target through code that no play has come to, the nearest first. */
export function gatesTo(flow: Flow, coverage: Coverage, targets: readonly number[]): Gate[] {
  const gates = gatesIn(flow, coverage);
  const unreached = flow.statements.filter(({ index }) => coverage[index] === 0);
  const edges = unreached.flatMap((from) => flow.successorsOf(from).map((to) => ({ from, to })));
  const [edgesTo, gatesBefore] = [
    Map.groupBy(edges, ({ to }) => to),
    Map.groupBy(gates, ({ statement, isTaken }) => flow.after(statement, isTaken)),
  ];
  const found = gates.filter(({ statement, isTaken }) => isTaken && targets.includes(statement.index));
  const leading = new Set(unreached.filter(({ index }) => targets.includes(index)));
  for (const statement of leading) {
    found.push(...(gatesBefore.get(statement) ?? []));
    for (const { from } of edgesTo.get(statement) ?? []) leading.add(from);
  }
  return found;
}
