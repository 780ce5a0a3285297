import { error, type Problem } from '../../../../problem';
import { formatNumber } from '../../../../units';
import { combine } from '../bytecode';
import { wordsOfLine } from '../line-words';
import type { Assertion, Expectation } from './scenario';
import type { Simulation } from './simulation';
import { SLOT } from './state';
import type { World } from './world';
import { NO_PROGRESS } from '../../../../progress';

/** Tests a claim against the world, and describes the actual state. */
export function testClaim(world: World, claim: Assertion): { holds: boolean; actual: string } {
  switch (claim.kind) {
    case 'outcome': {
      const state = world.outcome === 'playing' ? 'still in play' : world.outcome;
      return { holds: world.outcome === claim.outcome, actual: `the level is ${state}` };
    }
    case 'message': {
      const line = world.at(SLOT.message);
      return {
        holds: line === claim.line,
        actual: line === 0 ? 'no message shows' : `message ${line} shows`,
      };
    }
    case 'getter': {
      const value = world.peek(claim.getter, claim.pointer);
      const holds = combine(value, claim.comparison, claim.value) !== 0;
      return { holds, actual: `${claim.getter.name} is ${value | 0}` };
    }
  }
}

/** Returns a test of whether a line has run in the latest tick. */
function watchLines(simulation: Simulation, expectations: readonly Expectation[]) {
  const lines = expectations.flatMap(({ claim }) => (claim.kind === 'line' ? claim.line : []));
  const words = new Map(lines.map((line) => [line, wordsOfLine(simulation.script, line)]));
  const lastTicks = new Map<number, number>();
  if (lines.length > 0)
    simulation.machine.onClose = (isTaken) =>
      isTaken && lastTicks.set(simulation.machine.index, simulation.tick);
  return (line: number): ReturnType<typeof testClaim> => {
    const own = words.get(line) ?? [];
    const holds = own.some((index) => lastTicks.get(index) === simulation.tick);
    return {
      holds,
      actual: `line ${line} ${own.length > 0 ? 'has not run' : 'has no action, jump or label'}`,
    };
  };
}

/** Runs until every expectation is decided. Returns the failures, and the crash if there was one. */
export function verify(simulation: Simulation, expectations: readonly Expectation[], progress = NO_PROGRESS) {
  progress.begin(expectations.reduce((last, { tick }) => Math.max(last, tick), 0));
  const failures: Problem[] = [];
  const testLine = watchLines(simulation, expectations);
  const open = new Set(expectations);
  while (open.size > 0) {
    progress.advance();
    simulation.advance();
    if (simulation.crash) return [...failures, simulation.crash];
    for (const expectation of open) {
      const { place, text, claim, when, tick } = expectation;
      const isDue = tick <= simulation.tick;
      if (when === 'at' && !isDue) continue;
      const { holds, actual } =
        claim.kind === 'line' ? testLine(claim.line) : testClaim(simulation.world, claim);
      if (holds || isDue) open.delete(expectation);
      if (holds || !isDue) continue;
      const message = `Expected ${text}, but after tick ${formatNumber(tick)} ${actual}.`;
      const remedy = 'Step through the script up to that tick, or correct the scenario.';
      failures.push(error({ ...place, code: 'expectation-failed', message, remedy }));
    }
  }
  return failures;
}
