import { expect, test } from 'vitest';
import { Debugger } from '../../../../../core/games/raiders/nerp/debug/debugger';
import { firstOwnLine } from '../../../../../core/games/raiders/nerp/outline';
import { verify } from '../../../../../core/games/raiders/nerp/run/expectations';
import {
  parseScenario,
  withoutEventsAfter,
  withScriptReplaced,
} from '../../../../../core/games/raiders/nerp/run/scenario';
import { scriptOf } from '../../../../../core/games/raiders/nerp/run/scenario-script';
import { Simulation, DEFAULT_SETUP } from '../../../../../core/games/raiders/nerp/run/simulation';
import { compiled, filesFrom } from '../../../../support/scripts';

const NO_STOPS = { lines: [], registers: [], calls: [], onOutcome: false };
const debugging = (text: string) => new Debugger(compiled(text), undefined, DEFAULT_SETUP, NO_STOPS);

test.each(['SetLevelCompleted', 'SetLevelFail', ':again'])(
  'what is expected at any word holds, in a script that ends with %s',
  (ending) => {
    const text = `TRUE ? AddR1 1\nagain:\nGetR1 > 4 ? ${ending}\nTRUE ? SetR2 1`;
    const engine = debugging(text);
    for (const tick of [1, 4, 5]) {
      for (let step = 0; step < 14; step++) {
        const expected = engine.expectationAt({ tick, step });
        expect(expected.outcome).toBe(engine.momentAt({ tick, step }).world.outcome);
        const { expectations } = parseScenario('', `expect ${expected.outcome} at tick ${expected.tick}`);
        expect(verify(new Simulation(compiled(text), undefined, DEFAULT_SETUP), expectations)).toEqual([]);
        // Each look at an endless loop costs millions of words.
        if (tick === 5 && ending === ':again') break;
      }
    }
  },
);

test('a line with no statement stands for the next that has one', () => {
  const engine = debugging('\n// why\nTRUE ? SetR1 1\n{\nhere:\nStop\nlast:\n');
  expect([1, 2, 3, 4, 6, 7, 8].map((line) => engine.stoppableLineFrom(line))).toEqual([
    3,
    3,
    3,
    5,
    6,
    undefined,
    undefined,
  ]);
});

test("a preprocessed script's own code starts after its header's", () => {
  expect(firstOwnLine(compiled('"22:53:02":\nTRUE ? :end\n\n\nend:\n\nTRUE ? SetR1 1'))).toBe(7);
  expect(firstOwnLine(compiled('top:\nTRUE ? :end\nend:\nStop'))).toBeUndefined();
});

test('later inputs are removed however they are spelled, and nothing else is', () => {
  const kept = 'at tick 5 next\n# at tick 9 next\nexpect won by tick 9';
  expect(withoutEventsAfter(`AT 1,000: set R1 to 2\n${kept}\nat tick 6 next ; why`, 5)).toBe(kept);
});

test('a scenario finds the script that it names, or else the one of its own name', () => {
  const files = filesFrom({ 'a.nrn': '', 'Level #2.nrn': '', 'in/b.NPL': '', 'in/b.nrM': '' });
  const found = (path: string, text: string) => scriptOf(files, path, parseScenario(path, text));
  expect(found('in/b.scenario', '')).toBe('in/b.nrM');
  expect(found('in/b.scenario', 'script ..\\A.NRN # why')).toBe('a.nrn');
  expect(found('x.scenario', withScriptReplaced('Script a.nrn', 'Level #2.nrn'))).toBe('Level #2.nrn');
  expect(() => found('x.scenario', '')).toThrow('does not say which script');
  expect(() => found('x.scenario', '\nscript b.nrn')).toThrow(
    'x.scenario:2:1: error: The script b.nrn was not',
  );
  expect(() => found('x.scenario', 'script ../a.nrn')).toThrow('cannot be reached');
});
