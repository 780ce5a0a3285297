import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelOf } from '../../../../../core/games/raiders/level';
import { Debugger } from '../../../../../core/games/raiders/nerp/debug/debugger';
import { END_OF_TICK } from '../../../../../core/games/raiders/nerp/debug/trace';
import { FUNCTIONS } from '../../../../../core/games/raiders/nerp/functions';
import { verify } from '../../../../../core/games/raiders/nerp/run/expectations';
import { parseClaim, parseScenario } from '../../../../../core/games/raiders/nerp/run/scenario';
import { Simulation } from '../../../../../core/games/raiders/nerp/run/simulation';
import { World } from '../../../../../core/games/raiders/nerp/run/world';
import { compiled, filesFrom, layerOf } from '../../../../support/scripts';

const objectList = (objects) =>
  `Lego* {\n${objects.map(([type, x], index) => `O${index} { type ${type} xPos ${x + 1.5} yPos 1.5 heading 0 }`).join('\n')}\n}`;

const LEVEL = levelOf(
  filesFrom({
    'main.txt': 'One\r\nTwo',
    'dugg.map': layerOf([[1, 1, 2, 0]]),
    'tuto.map': layerOf([[1, 1, 0, 2]]),
    'main.ol': objectList([
      ['PILOT', 0],
      ['Pilot', 1],
      ['Pilot', 2],
      ['Toolstation', 1],
    ]),
  }),
  'main.nrn',
);

function failures(script: string, lines: string) {
  const scenario = parseScenario('s', lines);
  expect(scenario.expectations).not.toEqual([]);
  return verify(new Simulation(compiled(script), LEVEL, scenario), scenario.expectations).map(
    ({ message }) => message,
  );
}

test.each([
  [
    'counts start from the objects on open floor',
    'Stop',
    'expect GetMiniFiguresOnLevel = 2 at 1\nexpect GetToolStoresBuilt = 1 at 1\nexpect GetUnitAtBlock(1) = 3 at 1',
  ],
  [
    'the briefing closes once',
    'GetObjectiveSwitch ? AddR0 1',
    'expect GetR0 = 0 at 3\nexpect GetR0 = 1 at 4\nexpect GetR0 = 1 at 9',
  ],
  [
    'a win is ignored under the briefing, and the first ending stands',
    'TRUE ? SetLevelCompleted TRUE ? SetLevelFail',
    'expect playing at 3\nexpect won at 9',
  ],
  [
    'timers run after the script, and not under a panel or in a pause',
    'GetTimer0 > 50 ? SetPauseGame 1',
    'expect GetTimer0 = 0 at 3\nexpect GetTimer0 = 80 at 20',
  ],
  ['a long frame counts as 120 ms', 'Stop', 'briefing 0\ntick-ms 500\nexpect GetTimer1 = 240 at 2'],
  ['a message needs the permit', 'TRUE ? SetMessage 1 0', 'expect message 0 at 5'],
  [
    'a timed message runs down',
    'GetR0 ? Stop TRUE ? SetR0 1 TRUE ? SetMessagePermit 0 TRUE ? SetMessage 0 1',
    'expect message 1 at 1\nexpect GetMessageTimer = 3960 at 1\nexpect GetMessageTimer = 0 at 100',
  ],
  [
    'an untimed one waits for Next',
    'GetR0 ? Stop TRUE ? SetR0 1 TRUE ? SetMessagePermit 0 TRUE ? SetMessage 2 0',
    'at 500 next\nexpect GetMessageTimer = 4000 at 499\nexpect GetMessageTimer = 0 at 500',
  ],
  [
    'chance follows the generator',
    'TRUE ? SetR0 GetRandom100',
    'seed 1\nexpect GetR0 = 41 at 1\nexpect GetR0 = 67 at 2',
  ],
  [
    'an action goes on from what the user set',
    'TRUE ? AddPoweredCrystals 2',
    'at 2 set GetCrystalsCurrentlyStored = 10\nexpect GetCrystalsCurrentlyStored = 14 at 3',
  ],
  [
    'flags leave the camera free when told',
    'TRUE ? AllowCameraMovement 1 TRUE ? DisallowAll',
    'expect GetTutorialFlags = 0xFFF at 1',
  ],
  [
    'blocks count their cells, and unknown ones have none',
    'TRUE ? SetTutorialBlockIsGround 2 0 TRUE ? SetTutorialBlockClicks 1 3 TRUE ? SetTutorialBlockClicks 9 3',
    'expect GetTutorialBlockIsGround(1) = 16 at 1\nexpect GetTutorialBlockIsGround(2) = 8 at 1\nexpect GetTutorialBlockClicks(1) = 6 at 1\nexpect GetTutorialBlockClicks(9) = 0 at 1',
  ],
  [
    'the air never reads 0',
    'Stop',
    'At Tick 1: SET getoxygenlevel to 0 # gone\nexpect GetOxygenLevel = 1 at 1',
  ],
])('%s', (_name, script, lines) => {
  expect(failures(script, lines)).toEqual([]);
});

test.each([
  [
    'Stop',
    'expect won by tick 1,000',
    /^Expected won by tick 1,000, but after tick 1,000 the level is still in play/,
  ],
  ['TRUE ? AddR1 1', 'expect GetR1 < 3 at 3', /GetR1 is 3/],
  ['a: TRUE ? :a', 'expect won by 9', /^At tick 1: .*the game would hang/],
  [
    'TRUE ? SetMessagePermit 0 TRUE ? SetMessage 3 0',
    'expect won by 9',
    /has 2 messages: the game would crash/,
  ],
  ['TRUE ? SetR0 @00020200', 'expect won by 9', /no function 512/],
  ['TRUE ? SetR0', 'expect won by 9', /ends before the arguments/],
])('%j fails "%s" in words', (script, lines, message) => {
  expect(failures(script, lines)).toEqual([expect.stringMatching(message)]);
});

test('every bad line of a scenario is named', () => {
  expect(() =>
    parseScenario('s', 'expct won by 9\nat 5 set GetOxygenLevl = 1\nat 0 next\nexpect won'),
  ).toThrow(/^s:1:1.*"expect"\?\ns:2:1.*GetOxygenLevel\?\ns:3:1.*from 1 to.*\ns:4:1.*does not say when/);
});

test('every function runs on any arguments, and every getter can be set', () => {
  for (const called of FUNCTIONS) {
    const world = new World(undefined);
    for (const arg of [0, 1, 55, 2 ** 32 - 1])
      expect(Number.isInteger(world.call(called, Uint32Array.of(arg, arg, arg)))).toBe(true);
    if (!called.returns) continue;
    world.set({ getter: called, value: 7 });
    expect([called.name, world.peek(called, 3)]).toEqual([called.name, 7]);
  }
});

test('any tick is the same however it is reached', async () => {
  const script = compiled(
    'TRUE ? AddR0 GetRandom GetTimer0 > 999 ? SetTimer0 0 TRUE ? AddR1 GetOreCurrentlyStored',
  );
  const setup = parseScenario('s', 'at 256 set GetOreCurrentlyStored = 1\nat 513 set GetR0 = 0');
  const law = fc.property(fc.array(fc.nat(1100), { minLength: 1, maxLength: 6 }), (ticks) => {
    const [travelled, straight] = [
      new Simulation(script, LEVEL, setup),
      new Simulation(script, LEVEL, setup),
    ];
    for (const tick of ticks) travelled.seek(tick);
    while (straight.tick < ticks.at(-1)) straight.advance();
    expect(travelled.world.values).toEqual(straight.world.values);
  });
  await fc.assert(law, { numRuns: 40 });
});

describe('the debugger', () => {
  const SCRIPT = [
    '#define Twice TRUE ? AddR0 1 TRUE ? AddR0 1',
    'Twice',
    'GetCrystalsCurrentlyStored > 4 ? SetLevelCompleted',
    'GetR0 < GetR1 ? SetR2 1',
    'Stop',
    'TRUE ? SetR3 1',
  ].join('\n');
  const START = { tick: 1, step: 0 };
  const debugging = (stops = {}) =>
    new Debugger(
      compiled(SCRIPT),
      LEVEL,
      parseScenario('s', 'at 2 set GetCrystalsCurrentlyStored 3\nat 9 set GetCrystalsCurrentlyStored 5'),
      { lines: [], registers: [], calls: [], onOutcome: false, ...stops },
    );

  test('says why each line fired or did not, and marks those that never have', () => {
    const { lineStatuses } = debugging().momentAt({ tick: 2, step: END_OF_TICK });
    expect(
      lineStatuses.map(({ line, state, why, hasEverFired }) => [line, state, why, hasEverFired]),
    ).toEqual([
      [2, 'fired', '', true],
      [3, 'notFired', 'GetCrystalsCurrentlyStored is 3, not above 4', false],
      [4, 'notFired', 'GetR0 is 4, not below GetR1 (0)', false],
      [5, 'fired', '', true],
      [6, 'unreached', '', false],
    ]);
  });

  test.each([
    ['word', { tick: 1, step: 1 }, 0],
    ['into', { tick: 1, step: 3 }, 1],
    ['over', { tick: 1, step: 6 }, 2],
    ['out', { tick: 1, step: 6 }, 2],
    ['tick', { tick: 1, step: END_OF_TICK }, 2],
  ])('steps by %s', (kind, position, register) => {
    const engine = debugging();
    expect(engine.stepFrom(START, kind, 1)).toEqual(position);
    expect(engine.momentAt(position).world.registers[0]).toBe(register);
  });

  test('steps back into the tick before', () => {
    const engine = debugging();
    expect(engine.momentAt(engine.stepFrom({ tick: 5, step: 0 }, 'over', -1))).toMatchObject({
      tick: 4,
      line: 5,
    });
  });

  test.each([
    [{ lines: [{ line: 3, hits: 4 }] }, 4],
    [{ lines: [{ line: 3, onlyIfFiring: true }] }, 9],
    [{ lines: [{ line: 3, condition: parseClaim({ file: '' }, 'GetR0 > 11') }] }, 6],
    [{ registers: [0] }, 1],
    [{ calls: ['SetLevelCompleted'] }, 9],
    [{ onOutcome: true }, 9],
  ])('stops for %o, going either way', (stops, tick) => {
    const engine = debugging(stops);
    const stop = engine.nextStop(START, 100);
    expect(stop.tick).toBe(tick);
    expect(engine.previousStop({ tick, step: stop.step + 1 })).toBe(stop);
  });
});
