import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { levelOf } from '../../../../../core/games/raiders/level';
import { checkScript } from '../../../../../core/games/raiders/nerp/check-script';
import { FUNCTIONS } from '../../../../../core/games/raiders/nerp/functions';
import { verify } from '../../../../../core/games/raiders/nerp/run/expectations';
import { parseScenario } from '../../../../../core/games/raiders/nerp/run/scenario';
import { Simulation } from '../../../../../core/games/raiders/nerp/run/simulation';
import { loadScript } from '../../../../../core/games/raiders/nerp/script-files';
import { isControl } from '../../../../../core/games/raiders/nerp/solve/controls';
import { solve } from '../../../../../core/games/raiders/nerp/solve/solve';
import { Reader } from '../../../../../main/disk/reading';
import { DiskFiles } from '../../../../../main/operations/disk-files';
import { corpusPath, hasCorpus } from '../../../../support/corpus';
import { BASE, filesIn, MINE_FOLDER, mineGame } from '../../../../support/raiders';
import { compiled } from '../../../../support/scripts';

const PATH = `${MINE_FOLDER}/Mine.nrn`;
const CRYSTALS = 'GetCrystalsCurrentlyStored';

/** The first line waits out the briefing, so the given ones count from 2. */
const sourceOf = (lines: string[]) => ['GetObjectiveShowing ? Stop', ...lines].join('\n');

/** Gives the steps, once the scenario has passed on the real machine; or the result and its message. */
function answerOf(script, level, goal = 'won') {
  const answer = solve(script, level, goal, { effort: 0.1 });
  if (answer.result !== 'found')
    return `${answer.result}, line ${answer.problem.line}: ${answer.problem.message}`;
  const scenario = parseScenario('', answer.scenario);
  expect(scenario.expectations).toHaveLength(1);
  expect(verify(new Simulation(script, level, scenario), scenario.expectations)).toEqual([]);
  expect(scenario.events.filter(({ input }) => input && !isControl(input.getter))).toEqual([]);
  return answer.steps.map(({ text }) => text).join(' ');
}

const ask = (lines: string[], goal?) => answerOf(compiled(sourceOf(lines)), undefined, goal);

function inMine(lines: string[], game = {}) {
  const files = filesIn(mineGame({ ...game, script: sourceOf(lines) }));
  return { files, script: loadScript(files, PATH, files.read(PATH)), level: levelOf(files, PATH) };
}

function askInMine(lines: string[], game?, goal?) {
  const { script, level } = inMine(lines, game);
  return answerOf(script, level, goal);
}

const WITH_MESSAGES = {
  keys: { NERPMessageFile: 'Levels\\Mine\\Mine.txt' },
  files: { 'Mine.txt': 'One\r\nTwo\r\nThree\r\n' },
};

const STAGED = [
  'TRUE ? AddR0 1',
  'GetR0 = 1 ? SetMessagePermit 0',
  'GetR0 = 1 ? SetMessage 1 0',
  'GetMessageTimer > 0 ? Stop',
  'GetTutorialBlockIsGround 2 = 0 ? Stop',
  `${CRYSTALS} < 5 ? SetTimer1 0`,
  'GetTimer1 > 5000 ? SetLevelCompleted',
];

describe('found', () => {
  test.each([
    ['stages', STAGED, 'Click Next. Dig the wall at pointer 2. Store 5 crystals. Wait 5 s.'],
    ['nothing to do', ['TRUE ? SetLevelCompleted'], ''],
    [
      'steps that lead elsewhere are dropped',
      [
        'GetOxygenLevel < 50 ? SetR1 1',
        'GetSlugsOnLevel > 2 ? SetR2 1',
        'GetR1 + GetR2 ? CameraUnlock',
        'GetR2 + GetDocksBuilt ? SetLevelCompleted',
      ],
      /^(Wait for 3 slugs\. Build a Docks\.|Build a Docks\. Wait for 3 slugs\.)$/,
    ],
    [
      'a value that was read long before',
      [
        `GetR2 = 0 ? SetR1 ${CRYSTALS}`,
        'TRUE ? SetR2 1',
        'GetTimer0 < 20000 ? Stop',
        'GetR1 = 37 ? SetLevelCompleted',
      ],
      'Store 37 crystals. Wait 20 s.',
    ],
    [
      'a short window',
      [
        `GetTimer0 < 10000 + ${CRYSTALS} ? SetLevelFail`,
        `GetTimer0 < 10200 + ${CRYSTALS} ? SetLevelCompleted`,
      ],
      'Wait 10 s. Store 1 crystal.',
    ],
    [
      'an hour of waiting',
      ['GetTimer1 < 30000 ? Stop', 'TRUE ? SetTimer1 0', 'TRUE ? AddR1 1', 'GetR1 = 120 ? SetLevelCompleted'],
      'Wait 60 min.',
    ],
    [
      'one lucky draw, by the seed',
      ['GetR2 = 0 ? SetR1 GetRandom', 'TRUE ? SetR2 1', 'GetR1 = 777 ? SetLevelCompleted'],
      'Have luck: this depends on a random number.',
    ],
    [
      'a count that the script keeps raising',
      [
        'GetSlugsOnLevel > 2 ? SetLevelFail',
        'GetTimer0 < 1000 ? Stop',
        'TRUE ? SetTimer0 0',
        'TRUE ? GenerateSlug',
        'TRUE ? AddR1 1',
        'GetR1 = 5 ? SetLevelCompleted',
      ],
      /Drive off/,
    ],
  ])('%s', (_name, lines, steps) => {
    if (typeof steps === 'string') expect(ask(lines)).toBe(steps);
    else expect(ask(lines)).toMatch(steps);
  });

  test('twenty conditions at once, which no blind search would get through', () => {
    const icons = FUNCTIONS.filter(({ name }) => /^Get.*IconClicked$/.test(name)).slice(0, 20);
    const lines = [
      'TRUE ? SetR1 0',
      ...icons.map(({ name }) => `${name} ? AddR1 1`),
      'GetR1 = 20 ? SetLevelCompleted',
    ];
    expect(ask(lines).match(/Click the/g)).toHaveLength(20);
  });

  test('every getter that the player controls has its own words', () => {
    for (const getter of FUNCTIONS.filter(isControl)) {
      const call = getter.params.length > 0 ? `${getter.name} 1` : getter.name;
      const steps = ask([`${call} != ${getter.name === 'GetOxygenLevel' ? 100 : 0} ? SetLevelCompleted`]);
      expect(steps).toMatch(/^[A-Z][^.]+\.$/);
      if (getter.name !== 'GetTutorialCrystals') expect(steps).not.toMatch(/Get[A-Z]|undefined/);
    }
  });

  test('how it is lost, and how a line is got to', () => {
    const lines = [
      'GetOxygenLevel < 20 ? SetLevelFail',
      'GetOreCurrentlyStored < 3 ? Stop',
      '',
      'GetDocksBuilt ? CameraUnlock',
    ];
    expect(ask(lines, 'failed')).toBe('Let the air fall to 19%.');
    expect(ask(lines, { line: 5 })).toBe('Store 3 ore. Build a Docks.');
    expect(() => ask(lines, { line: 4 })).toThrow('Line 4 has no action, jump or label');
  });

  test('a label is got to by a jump as well, and an expectation of a line can fail', () => {
    const lines = ['GetDocksBuilt ? :there', 'Stop', 'there:'];
    expect(ask(lines, { line: 4 })).toBe('Build a Docks.');
    const scenario = parseScenario('', 'expect line 4 by tick 9\nexpect Line 3 at tick 9');
    const failures = verify(
      new Simulation(compiled(sourceOf(lines)), undefined, scenario),
      scenario.expectations,
    );
    expect(failures.map(({ message }) => message)).toEqual([
      'Expected line 4 by tick 9, but after tick 9 line 4 has not run.',
    ]);
  });

  test('a wall is dug on the map, where there is one', () => {
    const { script, level } = inMine(STAGED, { ...WITH_MESSAGES, cells: { blockPointers: [[3, 4, 2]] } });
    expect(solve(script, level, 'won').scenario).toMatch(
      /^at tick \d+ dig 3, 4 +# Dig the wall at pointer 2$/m,
    );
  });

  test('crystals that the script adds count', () => {
    const gift = ['GetR1 = 0 ? AddPoweredCrystals 10', 'TRUE ? SetR1 1'];
    const { level } = inMine([]);
    const most = 8 + level.objects.reduce((sum, { type }) => sum + type.refund, 0) + 10;
    expect(askInMine([...gift, `${CRYSTALS} >= ${most} ? SetLevelCompleted`])).toBe(
      `Bring the store up to ${most} crystals.`,
    );
    expect(askInMine([...gift, `${CRYSTALS} > ${most} ? SetLevelCompleted`])).toContain(
      `the level holds ${most} within reach, with those that the script adds`,
    );
  });
});

describe('impossible', () => {
  test.each([
    [['TRUE ? AddR1 2', 'GetR1 = 3 ? SetLevelCompleted'], 3, 'line 3 never runs, since R1 is never 3'],
    [
      ['GetDocksBuilt ? SetR1 2', 'GetR1 = 3 ? SetLevelCompleted'],
      3,
      'R1 is never 3 (it is only 0 or 2 there)',
    ],
    [
      ['GetOxygenLevel = 0 ? SetR1 3', 'GetR1 = 3 ? SetLevelCompleted'],
      2,
      /GetOxygenLevel is never 0 .*; and so line 3 never runs/,
    ],
    [
      ['GetR3 = 7 ? SetR0 1', 'GetR0 = 1 ? SetR0 2', 'GetR0 != 2 ? Stop', 'TRUE ? SetLevelCompleted'],
      2,
      /line 2 never runs, since R3 is never 7 .*; and so line 4 always stops/,
    ],
    [['GetTimer0 > 40000 ? SetLevelCompleted'], 2, '40000 counts as over four billion'],
    [['GetTimer0 > 5000 ? SetLevelCompleted', 'TRUE ? SetTimer0 0'], 2, 'GetTimer0 is never above 5,000'],
    [[`${CRYSTALS} > 4 ? SetLevelFail`, `${CRYSTALS} > 9 ? SetLevelCompleted`], 3, 'after the level is lost'],
    [['TRUE ? SupressArrow 1', ...STAGED], 6, 'waits for a click on Next, and that button is not shown'],
    [['GetTutorialBlockIsGround 1 = 1 ? SetLevelCompleted'], 2, 'gives 8 for each open cell'],
    [['Stop', 'TRUE ? SetLevelCompleted'], 2, 'line 2 always stops the script'],
    [['TRUE ? CameraUnlock'], undefined, 'the script has no SetLevelCompleted'],
  ])('%j', (lines, line, reason) => {
    expect(ask(lines)).toMatch(`impossible, line ${line}: This mission cannot be won: `);
    expect(ask(lines)).toMatch(reason);
  });

  test.each([
    [
      [`${CRYSTALS} > 39 ? SetLevelCompleted`],
      {},
      /the goal is 40 crystals, and the level holds \d+ within reach\./,
    ],
    [['GetTutorialBlockIsGround 2 ? SetLevelCompleted'], {}, 'the level has no block pointer 2'],
    [
      ['GetTutorialBlockIsGround 2 ? SetLevelCompleted'],
      { cells: { blockPointers: [[9, 9, 2]] } },
      'no wall at block pointer 2 can be dug',
    ],
    [
      ['GetHiddenObjectsFound > 1 ? SetLevelCompleted'],
      { objects: [...BASE, ['Pilot', 3, 3]] },
      'the goal is 2 hidden raiders, and the level has 1',
    ],
    [['GetOxygenLevel < 50 ? SetLevelCompleted'], {}, 'the level has no OxygenRate'],
    [
      ['TRUE ? SetMessagePermit 0', 'TRUE ? SetMessage 4 1', 'TRUE ? SetLevelCompleted'],
      WITH_MESSAGES,
      'line 3 crashes the game, since Mine.txt has only 3 messages',
    ],
  ])('in its level: %j', (lines, game, reason) => {
    expect(askInMine(lines, game)).toMatch(/^impossible/);
    expect(askInMine(lines, game)).toMatch(reason);
  });

  test('a counter that can come all the way round is not ruled out', () => {
    const lines = ['GetR1 = 0 ? SetR1 65535', 'TRUE ? AddR1 GetR1', 'GetR1 < 30000 ? SetLevelCompleted'];
    expect(ask(lines)).toMatch(/^Wait/);
    const slow = compiled(sourceOf(['TRUE ? AddR1 65535', 'GetR1 < 30000 ? SetLevelCompleted']));
    expect(solve(slow, undefined, 'won', { effort: 0.01 }).result).not.toBe('impossible');
  });
});

describe('unknown', () => {
  test('says how far the search got, and what blocked it', () => {
    const lines = [
      'GetDocksBuilt = 0 ? Stop',
      'TRUE ? SetR1 GetOreCurrentlyStored',
      'TRUE ? AddR1 GetR1',
      'GetR1 = 7 ? SetLevelCompleted',
    ];
    const answer = solve(compiled(sourceOf(lines)), undefined, 'won', { effort: 0.01 });
    expect(answer.result).toBe('unknown');
    expect(answer.problem.message).toMatch(
      /got as far as line 5 .*line 5 never runs: R1 would have to be 7, and the closest was [68]\./,
    );
    expect(answer.furthest.steps.map(({ text }) => text)).toEqual(['Build a Docks.']);
  });

  test('without a config, too few crystals on the maps prove nothing', () => {
    const contents = mineGame({ script: `${CRYSTALS} > 39 ? SetLevelCompleted` });
    contents.delete('Data/Lego.cfg');
    const files = filesIn(contents);
    const answer = answerOf(loadScript(files, PATH, files.read(PATH)), levelOf(files, PATH));
    expect(answer).toMatch(/^unknown.*The maps hold \d+ crystals, and no Lego\.cfg says/);
  });
});

test('check reports a mission that cannot be won, and the lines and messages that no play reaches', () => {
  const lines = [
    'TRUE ? SetMessagePermit 0',
    'TRUE ? SetMessage 1 1',
    'GetR2 = 1 ? SetMessage 2 1',
    'GetOxygenLevel = 0 ? SetLevelFail',
    `${CRYSTALS} < 40 ? Stop`,
    'TRUE ? SetMessage 3 1',
    'TRUE ? SetLevelCompleted',
  ];
  const check = (own: string[]) => {
    const { files } = inMine(own, WITH_MESSAGES);
    return checkScript(files, PATH, files.read(PATH), false);
  };
  expect(check(lines).map(({ code, line }) => [code, line])).toEqual([
    ['never-true', 5],
    ['cannot-be-won', 6],
    ['never-reached', 7],
    ['never-runs', 4],
    ['message-never-shown', undefined],
  ]);
  expect(check(lines).at(-1).message).toBe('No play shows messages 2 or 3 of Mine.txt.');
  expect(
    check(lines.with(2, 'GetDocksBuilt ? SetMessage 2 1').with(3, '').with(4, `${CRYSTALS} < 4 ? Stop`)),
  ).toEqual([]);
});

test("check says that a level's script has no way to win, unless the level's checklist will", () => {
  const { files } = inMine(['TRUE ? CameraUnlock']);
  const codesOf = (among, isOneOfMany) =>
    checkScript(among, PATH, files.read(PATH), isOneOfMany).map(({ code }) => code);
  expect(codesOf(files, false)).toContain('cannot-be-won');
  expect(codesOf(files, true)).not.toContain('cannot-be-won');
  expect(codesOf(filesIn(new Map([[PATH, files.read(PATH)]])), false)).not.toContain('cannot-be-won');
});

describe.skipIf(!hasCorpus)('the corpus', () => {
  const root = corpusPath('rock-raiders');
  const disk = new DiskFiles(new Reader(), corpusPath());
  function answerFor(name: string, goal?) {
    const path = disk.pathOf(`${root}/${name}`);
    return answerOf(loadScript(disk, path, disk.read(path)), levelOf(disk, path), goal);
  }

  test('every script is won', () => {
    const names = fs.readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.npl'));
    expect(names).toHaveLength(34);
    expect(names.filter((name) => /^(impossible|unknown)/.test(answerFor(name)))).toEqual([]);
  });

  test('the steps of a mission and a tutorial, and a stage that lacks its block pointers', () => {
    const levels = 'game/Data/Levels';
    expect(answerFor(`${levels}/GameLevels/Level01/01.nrn`)).toBe('Store 5 crystals. Wait 5 s.');
    expect(answerFor(`${levels}/TutorialLevels/DigTuto_01/D01.nrn`)).toMatch(
      /^Click Next twice\. Click the block at pointer 1\. Click the Drill Wall icon\. Dig the wall at pointer 1\./,
    );
    expect(answerFor(`${levels}/GameLevels/Level15/15.nrn`, { line: 16 })).toMatch(
      /^impossible.*has no block pointer/,
    );
  });
});
