import { expect, test } from 'vitest';
import { briefingError, briefingOf, setBriefing } from '../../../../../core/games/raiders/settings/briefing';
import {
  addMissingPriorities,
  prioritiesOf,
  swapPriorities,
  switchPriority,
} from '../../../../../core/games/raiders/settings/priorities';
import {
  changeSetting,
  changeTheme,
  ON,
  shownValueOf,
  themeChoicesOf,
  TITLE,
} from '../../../../../core/games/raiders/settings/setting';
import { SETTING_GROUPS } from '../../../../../core/games/raiders/settings/setting-groups';
import { CONFIG, demoGame, missionIn, textOf, withEdit } from './games';

const settingFor = (key: string) =>
  [TITLE, ...SETTING_GROUPS.flatMap(({ settings }) => settings)].find((each) => each.key.join('::') === key);

function edited(contents, ...edits) {
  const after = edits.reduce(
    (current, edit) => withEdit(current, edit(missionIn(current, 'ClayPit'))),
    contents,
  );
  return { after, mission: missionIn(after, 'ClayPit') };
}

test.each([
  ['FullName', 'Big Pit', 'Big_Pit'],
  ['EmergeTimeOut', '100', '2500'],
  ['OxygenRate', '20', '83.333333'],
  ['Reward::Quota::Timer', '12.5', '750'],
  ['FogColourRGB', '#0a80ff', '10:128:255'],
  ['SafeCaverns', '', 'FALSE'],
  ['NoFallins', '', 'TRUE'],
  ['AllowRename', ON, 'TRUE'],
])('%s shows %j for what it stores', (key, typed, stored) => {
  const setting = settingFor(key);
  expect(shownValueOf(missionIn(demoGame(), 'ClayPit'), setting)).not.toBe(typed);
  const { mission } = edited(demoGame(), (own) => changeSetting(own, setting, typed));
  expect([mission.entry.value(...setting.key), shownValueOf(mission, setting)]).toEqual([stored, typed]);
});

test('the last copy of a key is edited, and 0 removes every copy', () => {
  const contents = demoGame((text) => text.replace('ClayPit {', '$& SlugTime 1 slugtime 2 ; two'));
  const after = (typed: string) =>
    textOf(edited(contents, (own) => changeSetting(own, settingFor('SlugTime'), typed)).after.get(CONFIG));
  expect(after('2,5')).toContain('SlugTime 1 slugtime 2.5 ; two');
  expect(after('0')).not.toMatch(/SlugTime/i);
  expect(settingFor('BlockSize').store('')).toBe('40');
});

test.each([
  ['FullName', '5%'],
  ['InitialOre', '1.5'],
  ['SurfaceMap', ''],
  ['Video', 'My film.avi'],
  ['Video', 'C:\\film.avi'],
  ['MenuBMP', 'a.bmp,b.bmp'],
])('%s refuses %j', (key, typed) => {
  expect(settingFor(key).error(typed)).toBeDefined();
});

test('an objective text that could not be read is not overwritten', () => {
  const mission = missionIn(new Map([...demoGame(), ['Data/Objectives.txt', undefined]]), 'ClayPit');
  expect(() => setBriefing(mission, 'Objective', 'Dig')).toThrow('could not be read');
});

test('a theme sets its four keys', () => {
  const { mission } = edited(demoGame(), (own) => changeTheme(own, themeChoicesOf(own).themes[1]));
  const values = ['TextureSet', 'RockFallStyle', 'EmergeCreature', 'BoulderAnimation'].map((key) =>
    mission.entry.value(key),
  );
  expect(values).toEqual(['Textures::Ice', 'Ice', 'IceMonster', 'Ice']);
});

test('priorities are added, reordered and switched off', () => {
  const { mission } = edited(
    demoGame(),
    addMissingPriorities,
    (own) => swapPriorities(own, 0),
    (own) => switchPriority(own, prioritiesOf(own)[1], false),
  );
  expect(prioritiesOf(mission).slice(0, 3)).toMatchObject([
    { title: 'Collect crystals', isOn: true },
    { title: 'Get into vehicles', isOn: false },
    { title: 'Collect ore', isOn: true },
  ]);
});

test("a briefing changes only its own lines, and keeps the font's bytes", () => {
  const path = 'Data/Objectives.txt';
  const before =
    '[A]\r\nObjective: \x91\r\n[claypit] x\r\nobjective:  old\r\nFailure: f\r\n[B]\r\nFailure: b';
  const typed = 'One $& \x91\ntwo\n---\nthree';
  const { mission, after } = edited(
    new Map([...demoGame(), [path, Buffer.from(before, 'latin1')]]),
    (own) => setBriefing(own, 'Objective', typed),
    (own) => setBriefing(own, 'Failure', ' '),
    (own) => setBriefing(own, 'Completion', 'It’s done'),
  );
  expect(textOf(after.get(path))).toBe(
    "[A]\r\nObjective: \x91\r\n[claypit] x\r\nCompletion:\tIt's done\r\nObjective:\tOne $& \x91\\ntwo\\athree\r\n[B]\r\nFailure: b",
  );
  expect(briefingOf(mission).Objective).toBe(typed);
  expect(briefingError('a'.repeat(1024))).toContain('1023');
});
