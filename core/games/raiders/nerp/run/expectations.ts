import { error, type Problem } from '../../../../problem';
import { formatNumber } from '../../../../units';
import { combine } from '../bytecode';
import type { Claim, Expectation } from './scenario';
import type { Simulation } from './simulation';
import { SLOT } from './state';
import type { World } from './world';
import { NO_PROGRESS } from '../../../../progress';

/** Whether a claim holds now, and what is so instead. */
export function examine(world: World, claim: Claim): { holds: boolean; truth: string } {
  switch (claim.kind) {
    case 'outcome':
      return {
        holds: world.outcome === claim.outcome,
        truth: `the level is ${world.outcome === 'playing' ? 'still in play' : world.outcome}`,
      };
    case 'message': {
      const line = world.at(SLOT.message);
      return { holds: line === claim.line, truth: line === 0 ? 'no message shows' : `message ${line} shows` };
    }
    case 'getter': {
      const value = world.peek(claim.getter, claim.pointer);
      return {
        holds: combine(value, claim.comparison, claim.value) !== 0,
        truth: `${claim.getter.name} is ${value | 0}`,
      };
    }
  }
}

/** Plays on until each expectation is settled, and gives those that were not met, or the fault. */
export function verify(
  simulation: Simulation,
  expectations: readonly Expectation[],
  progress = NO_PROGRESS,
): Problem[] {
  progress.begin(expectations.reduce((last, { tick }) => Math.max(last, tick), 0));
  const failures: Problem[] = [];
  const open = new Set(expectations);
  while (open.size > 0) {
    progress.advance();
    simulation.advance();
    if (simulation.fault) return [...failures, simulation.fault];
    for (const expectation of open) {
      const { place, text, claim, when, tick } = expectation;
      const isDue = tick <= simulation.tick;
      if (when === 'at' && !isDue) continue;
      const { holds, truth } = examine(simulation.world, claim);
      if (holds || isDue) open.delete(expectation);
      if (holds || !isDue) continue;
      const message = `Expected ${text}, but after tick ${formatNumber(tick)} ${truth}.`;
      failures.push(error({ ...place, code: 'expectation-failed', message, remedy: '' }));
    }
  }
  return failures;
}
