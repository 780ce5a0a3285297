import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { childrenAt, parseConfigText, valueAt } from '../../../../../core/games/raiders/config';
import { collectProblems } from '../../../../../core/problem';
import { corpusPath, hasCorpus } from '../../../../support/corpus';
import { readFiles } from '../../../../support/folders';
import { latin1 } from '../../../../support/mods';
import { infoOf, patchFiles } from '../../../../support/patches';
import { corpusGame } from '../../../../support/raiders';
import { packed, runOn } from './running';

const CONFIG = 'Lego* { A { X 1 Y 2 In { Z 3 } } B { R 1 R 2 } } LegoRR { B { F 1 F 2 } }';
const GAME = { 'Lego.cfg': CONFIG, 'Art/a.bmp': 'a', 'Art/Old/b.bmp': 'b', 'Artist.txt': 'c' };

const run = (lines: string[], files = {}, game = GAME) =>
  runOn(game, packed(patchFiles('p', lines, {}, files)));
const configAfter = (lines: string[], files = {}) => run(lines, files).files['Lego.cfg'].replace(/\s+/g, ' ');
const refusalOf = (work: () => unknown) => collectProblems(() => (work(), []));

describe('config commands', () => {
  test.each([
    ['CFG:SetProperty Lego*/A/X 9', 'X 1', 'X 9'],
    ['cfg:setproperty  LEGO*/a/in/z\t"9"  ; why', 'Z 3', 'Z 9'],
    ['CFG:SetProperty Lego*/A/X "two words"', 'X 1', 'X two_words'],
    ['CFG:SetProperty Lego*/B/R 9', 'R 1 R 2', 'R 1 R 9'],
    ['CFG:SetProperty LegoRR/B/F 9', 'F 1 F 2', 'F 9 F 2'],
    ['CFG:AddProperty Lego*/A/ x 9', 'X 1', 'X 9'],
    ['CFG:AddProperty Lego*/A/In/ !Always:New 9', 'Z 3', 'Z 3 !Always:New 9'],
    ['CFG:RemoveProperty Lego*/A/Y', 'Y 2 ', ''],
    ['CFG:RemoveProperty Lego*/B/R', 'R 1 R 2', 'R 1'],
    ['CFG:RemoveProperty Lego*/A/In', 'In { Z 3 } ', ''],
    ['CFG:ClearBlock Lego*/A/ FALSE', 'X 1 Y 2 ', ''],
    ['CFG:ClearBlock Lego*/A/ true', 'X 1 Y 2 In { Z 3 } ', ''],
    ['CFG:InsertCFG Lego*/A/ a.cfg', 'Y 2 In { Z 3 }', 'Y 7 In { Z 3 W 8 } N { R 1 R 2 } R 5'],
    ['CFG:InsertCFG Lego*/B/ A.CFG', 'R 1 R 2', 'R 1 R 2 Y 7 In { W 8 } N { R 1 R 2 } R 5'],
  ])('%s', (line, from, to) => {
    const piece = { 'a.cfg': 'Y 7 ; seven\r\nIn { W 8 }\r\nN { R 1 R 2 } R 5' };
    expect(configAfter([line], piece)).toBe(CONFIG.replace(from, to));
  });

  test.each([
    'CFG:SetProperty Lego*/A/None 9',
    'CFG:SetProperty Lego*/A/In 9',
    'CFG:SetProperty Lego*/A/X 1',
    'CFG:AddProperty Lego*/None/ X 9',
    'CFG:AddProperty Lego*/A/X/ Y 9',
    'CFG:RemoveProperty Lego*/A/None',
    'CFG:ClearBlock Lego*/None/ TRUE',
    'WAD:RemoveFile none.txt',
    'WAD:RemoveDirectory None/',
  ])('%s does nothing, says so, and the script goes on', (line) => {
    const { files, notes } = run([line, 'CFG:SetProperty Lego*/A/Y 5']);
    expect(files).toEqual({ ...GAME, 'Lego.cfg': CONFIG.replace('Y 2', 'Y 5') });
    expect(notes).toMatchObject([
      { severity: 'note', code: 'idle-command', file: 'a.wadp/script.txt', line: 2 },
    ]);
  });

  test('comments, line ends and the bytes of other letters stay', () => {
    const config = '; \x91\r\nLego* {\r\n  A {\n    X   1 ; one\r\n    Y   2\r\n  }\r\n}\r\n';
    const lines = [
      'CFG:SetProperty Lego*/A/X \x92',
      'CFG:RemoveProperty Lego*/A/Y',
      'CFG:AddProperty Lego*/A/ Z 3',
    ];
    expect(run(lines, {}, { 'Lego.cfg': config }).files['Lego.cfg']).toBe(
      config.replace('X   1', 'X   \x92').replace('Y   2', 'Z\t3'),
    );
  });

  test('a value that LegoRR overrides gets a warning', () => {
    expect(run(['CFG:AddProperty Lego*/B/ F 9']).notes).toMatchObject([{ code: 'overridden-key', line: 2 }]);
  });

  test('a config that is not closed is refused, if a key would land in another block', () => {
    const work = () => run(['CFG:AddProperty Lego*/ N 1'], {}, { 'Lego.cfg': 'Lego* { A { X 1' });
    expect(refusalOf(work)).toMatchObject([{ code: 'out-of-step', file: 'Lego.cfg' }]);
  });
});

test('file commands', () => {
  const { files, notes } = run(
    [
      'WAD:RemoveDirectory art/',
      'WAD:AddFile "my one.txt" Art/a.bmp',
      'WAD:AddFilesFromDirectory new/ Levels/Pond/',
      'WAD:AddFile none.txt Artist.txt',
    ],
    { 'My One.txt': '1', 'New/2.txt': '2', 'New/Deep/3.txt': '3', 'New/run.exe': 'MZ', 'spare.txt': '4' },
  );
  expect(files).toEqual({
    'Lego.cfg': CONFIG,
    'Art/a.bmp': '1',
    'Artist.txt': 'c',
    'Levels/Pond/2.txt': '2',
    'Levels/Pond/Deep/3.txt': '3',
  });
  expect(notes.map(({ code }) => code)).toEqual(['program', 'missing-file', 'not-game-data']);
});

test.each([
  ['<=', 'VAR:Increment', 8, '10', 'K08 8 K09 9 K10 10'],
  ['<', 'VAR:Increment', 8, '10', 'K08 8 K09 9'],
  ['>=', 'VAR:Decrement', 0, '-1', 'K00 0 K-01 -1'],
  ['!=', 'VAR:Increment', 1, '3', 'K01 1 K02 2'],
])('a loop with %s', (operator, step, from, to, keys) => {
  const add = 'CFG:AddProperty Lego*/A/In/ K{i|D2} {I}';
  const lines = [
    `VAR i ${from}`,
    `VAR end ${to}`,
    '@@Loop',
    add,
    `${step} i`,
    `CMP i ${operator} {end} loop`,
  ];
  expect(configAfter(lines)).toBe(CONFIG.replace('Z 3', `Z 3 ${keys}`));
});

test.each([
  ['unknown-command', 4, ['VAR i 1', 'CMP i <= 1 End', 'CFG:AddBlock Lego*/ A', '@@End']],
  ['unknown-command', 2, ['CFG:SetProprety Lego*/A/X 1']],
  ['endless-loop', 5, ['VAR i 1', '@@Loop', 'CFG:SetProperty Lego*/A/X {i}', 'CMP i <= 2 Loop']],
  ['too-large', 5, ['VAR i 1', 'VAR x x', '@@Loop', 'VAR x {x}{x}', 'CMP i <= 2 Loop']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X two words']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X "open']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X "a;b"']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X }']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X ""']],
  ['bad-patch-line', 2, ['CFG:SetProperty Lego*/A/X {none}']],
  ['bad-patch-line', 2, ['CFG:ClearBlock Lego*/A/ MAYBE']],
  ['bad-patch-line', 3, ['VAR i 1', 'CMP i > 2 Nowhere']],
  ['bad-patch-line', 3, ['VAR i one', 'VAR:Increment i']],
  ['bad-patch-line', 3, ['@@A', '@@a']],
  ['unsafe-name', 2, ['WAD:AddFile a.txt ../a.txt']],
  ['unsafe-name', 2, ['WAD:AddFile ../a.txt a.txt']],
  ['unsafe-name', 3, ['VAR d C:', 'WAD:RemoveDirectory {d}/Windows/']],
  ['unsafe-name', 2, ['WAD:RemoveDirectory /']],
  ['incomplete-package', 2, ['CFG:InsertCFG Lego*/A/ none.cfg']],
  ['incomplete-package', 3, ['WAD:RemoveFile Art/a.bmp', 'WAD:AddFile none.bmp Art/a.bmp']],
  ['incomplete-package', 3, ['WAD:RemoveDirectory Art/', 'WAD:AddFilesFromDirectory None/ Art/Old/']],
  ['bad-patch-config', 2, ['CFG:InsertCFG Lego*/A/ a.txt']],
  ['no-config', 3, ['CFG:Open None.cfg', 'CFG:SetProperty Lego*/A/X 9']],
])('%s in line %i of %j', (code, line, lines) => {
  expect(refusalOf(() => run(lines, { 'a.txt': 'X 1\nY' }))).toMatchObject([{ code, line }]);
});

test('a letter that the game cannot hold is named, with its own remedy', () => {
  const work = () => run(['CFG:InsertCFG Lego*/A/ a.cfg'], { 'a.cfg': Buffer.from('X 1\nName Ж') });
  expect(refusalOf(work)).toMatchObject([
    { line: 2, column: 6, message: expect.stringContaining('"Ж"'), remedy: 'Use another letter.' },
  ]);
});

describe('info.xml', () => {
  const detailsOf = (info: string | Uint8Array) =>
    run(['WAD:RemoveFile a'], { 'info.xml': info }).patch.details;

  test.each(['utf8', 'utf16le'] as const)('in %s with a BOM', (encoding) => {
    const info = infoOf('Höhle &amp; co', { uid: ' a.b ', dependency: '<![CDATA[c.d]]>' });
    expect(detailsOf(Buffer.from(`\uFEFF${info}`, encoding))).toEqual({
      name: 'Höhle & co',
      author: 'Sam',
      version: '1.2',
      description: '',
      uid: 'a.b',
      priority: '1',
      dependency: 'c.d',
      incompatible: '',
    });
  });

  test.each([
    ['bad-xml', 2, '<patch>\n<name>A & B</name></patch>'],
    ['bad-manifest', 1, '<patch system="2"/>'],
    ['bad-manifest', 2, '<patch><dependency>a</dependency>\n<dependency>b</dependency></patch>'],
  ])('%s in line %i of %j', (code, line, info) => {
    expect(refusalOf(() => detailsOf(info))).toMatchObject([{ code, line, file: 'a.wadp/info.xml' }]);
  });
});

test.skipIf(!hasCorpus).each(['LegoRR1.wad', 'Data'])(
  'the real patch gives its values in the config of %s',
  (layer) => {
    const folder = corpusPath('rock-raiders/cafeteria');
    const before = latin1(corpusGame({ hasWad: true }).get(`${layer}/Lego.cfg`));
    const after = runOn({ 'Lego.cfg': before }, packed(readFiles(folder))).files['Lego.cfg'];
    const [old, config] = [before, after].map(parseConfigText);

    // Outside the loop, the last line that names a key gives its value.
    const script = fs.readFileSync(`${folder}/script.txt`, 'latin1');
    const named = script.matchAll(/^CFG:(Set|Add)Property Lego\*\\(\S+?)(?:\\ +(\S+))? +"?([^\s"]+)"?\s*$/gm);
    const wanted = new Map<string, string>();
    for (const [, verb, start, key, value] of named) {
      const path = [...start.split('\\'), ...(key ? [key] : [])];
      if (verb === 'Add' || valueAt(old, ...path) !== undefined) wanted.set(path.join(' '), value);
    }
    expect(wanted.size).toBeGreaterThan(70);
    for (const [path, value] of wanted) expect(valueAt(config, ...path.split(' ')), path).toBe(value);

    const keysOf = (properties) =>
      properties.map(({ key, value, children }) => [key, value, keysOf(children)]);
    const pieceOf = (name: string) => keysOf(parseConfigText(fs.readFileSync(`${folder}/${name}`, 'latin1')));
    expect(keysOf(childrenAt(config, 'WeaponTypes'))).toEqual(pieceOf('NewWeaponTypes.cfg'));
    expect(valueAt(config, 'Stats', 'Snake', 'PusherDist')).toBe('200');
    for (const level of ['Level02', 'Level09', 'Level25']) {
      expect(valueAt(config, 'Levels', level, 'SurfaceMap')).toBe(`Levels\\GameLevels\\${level}\\High.map`);
      expect(valueAt(config, 'Levels', level, 'NoFallins')).toBe('TRUE');
      expect(keysOf(childrenAt(config, 'Levels', level, 'Priorities'))).toEqual(
        pieceOf('LevelPriorities.cfg'),
      );
    }
    expect(valueAt(config, 'Levels', 'Level24', 'PathMap')).toBeUndefined();
  },
);
