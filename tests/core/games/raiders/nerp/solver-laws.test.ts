// The solver against a search that tries everything, on scripts small enough for that.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Flow, TAKEN } from '../../../../../core/games/raiders/nerp/flow';
import { functionNamed } from '../../../../../core/games/raiders/nerp/functions';
import { verify } from '../../../../../core/games/raiders/nerp/run/expectations';
import { Machine } from '../../../../../core/games/raiders/nerp/run/machine';
import { parseScenario } from '../../../../../core/games/raiders/nerp/run/scenario';
import { Simulation } from '../../../../../core/games/raiders/nerp/run/simulation';
import { SLOT } from '../../../../../core/games/raiders/nerp/run/state';
import { World } from '../../../../../core/games/raiders/nerp/run/world';
import { Controls } from '../../../../../core/games/raiders/nerp/solve/controls';
import { DEPTHS, survey } from '../../../../../core/games/raiders/nerp/solve/proof/survey';
import { solve } from '../../../../../core/games/raiders/nerp/solve/solve';
import { compiled } from '../../../../support/scripts';

const RUNS = 150;
const [ORE, ALARM, CLICKS] = ['GetOreCurrentlyStored', 'GetCallToArmsButtonClicked', 'GetDigIconClicked'];
/** No constant is above 3, so one more than that stands for all larger counts. */
const COUNTS = [0, 1, 2, 3, 4];
const MAX_STATES = 400;

const small = fc.integer({ min: 0, max: 3 }).map(String);
const register = fc.constantFrom('R1', 'R2');
const registerValue = register.map((name) => `Get${name}`);
const join = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));

function scriptsOf({ getters, arguments_, actions }) {
  const getter = fc.oneof(registerValue, fc.constantFrom(...getters));
  const comparison = join(getter, fc.constantFrom(' = ', ' = ', ' > ', ' < ', ' != ', ' >= '), arguments_);
  const condition = fc.oneof(
    { weight: 5, arbitrary: comparison },
    fc.constant('TRUE'),
    join(fc.constantFrom('', '# '), getter),
    join(comparison, fc.constantFrom(' + ', ' / ', ' + # '), getter),
  );
  const action = fc.oneof(
    { weight: 4, arbitrary: join(fc.constantFrom('Set', 'Set', 'Add', 'Sub'), register, ' ', arguments_) },
    { weight: 3, arbitrary: fc.constantFrom('Stop', ':middle', ':last', 'SetLevelFail', ...actions) },
  );
  const lines = fc.array(join(condition, ' ? ', action), { minLength: 1, maxLength: 4 });
  const win = join(
    registerValue,
    fc.constantFrom(' = ', ' > '),
    fc.constantFrom('0', '0', '1', '2', '3'),
    fc.constantFrom('', ` + ${ALARM}`),
    ' ? SetLevelCompleted',
  );
  // Jumps only go forwards, so every run ends.
  return fc
    .tuple(lines, lines, win)
    .map(([first, second, last]) =>
      [
        'GetObjectiveShowing ? Stop',
        ...first,
        'middle:',
        ...second.map((line) => line.replace(':middle', 'Stop')),
        'last:',
        last,
      ].join('\n'),
    );
}

const PLAIN = { getters: [ORE, ALARM, CLICKS], arguments_: small, actions: ['SetDigIconClicked 0'] };
const WILD = {
  getters: [...PLAIN.getters, 'GetMessageTimer', 'GetObjectiveSwitch'],
  arguments_: fc.oneof(small, small, registerValue, fc.constant(ORE)),
  actions: [
    ...PLAIN.actions,
    'SetMessagePermit 0',
    'SetMessage 1 0',
    'SupressArrow 1',
    'AdvanceMessage',
    'AddStoredOre 1',
  ],
};

const SAVED = [
  ...[1, 2].map((index) => SLOT.registers + index),
  ...[SLOT.status, SLOT.objectiveShowing, SLOT.objectiveSwitch, SLOT.permit, SLOT.message],
  ...[SLOT.messageTimer, SLOT.awaitingClick, SLOT.arrowHidden],
];

/** Tries every input in every state. `isWhole` says that it came to the end of them. */
function searchAll(text: string) {
  const world = new World(undefined);
  const machine = new Machine(compiled(text).program.words, world.call);
  const [taken, outcomes] = [new Set<number>(), new Set<string>()];
  machine.onClose = (isTaken) => isTaken && taken.add(machine.index);
  const set = (name: string, value: number) => world.set({ getter: functionNamed(name), value });
  const save = () => [world.peek(functionNamed(CLICKS)), ...SAVED.map((slot) => world.at(slot))].join();
  const choicesOf = (name: string, values: number[]) => (text.includes(name) ? values : [0]);
  machine.run();
  world.closeBriefing();
  const states = new Set([save()]);
  for (const state of states) {
    if (states.size > MAX_STATES) break;
    const [clicked, ...values] = state.split(',').map(Number);
    for (const ore of choicesOf(ORE, COUNTS))
      for (const alarm of choicesOf(ALARM, [0, 1]))
        for (const clicks of choicesOf(CLICKS, COUNTS.slice(clicked)))
          for (const clicksNext of choicesOf('SetMessage ', [0, 1])) {
            SAVED.forEach((slot, index) => world.put(slot, values[index]));
            set(ORE, ore);
            set(ALARM, alarm);
            set(CLICKS, clicks);
            if (clicksNext && world.offersNext) world.dismissMessage();
            machine.run();
            world.passTime(40);
            outcomes.add(world.outcome);
            if (world.outcome === 'playing') states.add(save());
          }
  }
  return { taken, outcomes, isWhole: states.size <= MAX_STATES };
}

function expectToPass(text: string, scenarioText: string) {
  const scenario = parseScenario('', scenarioText);
  expect(scenario.events.flatMap(({ input }) => input?.getter.name ?? [])).toSatisfy((names: string[]) =>
    names.every((name) => PLAIN.getters.includes(name)),
  );
  expect(scenario.expectations).toHaveLength(1);
  expect(verify(new Simulation(compiled(text), undefined, scenario), scenario.expectations)).toEqual([]);
}

test('on small scripts, the solver gives the same answer as trying everything', async () => {
  const counts = { found: 0, impossible: 0, unknown: 0 };
  await fc.assert(
    fc.property(scriptsOf(PLAIN), fc.constantFrom('won', 'won', 'failed'), (text, goal) => {
      const { outcomes, isWhole } = searchAll(text);
      const answer = solve(compiled(text), undefined, goal, { effort: 0.03 });
      counts[answer.result]++;
      if (answer.result === 'found') expectToPass(text, answer.scenario);
      if (outcomes.has(goal)) expect(answer.result).toBe('found');
      else if (isWhole) expect(answer.result).toBe('impossible');
    }),
    { numRuns: RUNS },
  );
  expect(Math.min(counts.found, counts.impossible)).toBeGreaterThan(RUNS / 5);
});

test('with messages, and registers that are worked out from each other, nothing that can happen is called impossible', async () => {
  await fc.assert(
    fc.property(scriptsOf(WILD), (text) => {
      const { outcomes, taken } = searchAll(text);
      const script = compiled(text);
      const answer = solve(script, undefined, 'won', { effort: 0.03 });
      if (answer.result === 'found') expectToPass(text, answer.scenario);
      if (outcomes.has('won')) expect(answer.result).toBe('found');
      const flow = new Flow(script.program.words);
      const { coverage } = survey(flow, new Controls(flow, undefined), { ...DEPTHS.quick, maxWork: 20_000 });
      expect([...taken].filter((index) => !(coverage[index] & TAKEN))).toEqual([]);
    }),
    { numRuns: RUNS / 2 },
  );
});
