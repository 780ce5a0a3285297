import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lookUp, parseConfig } from '../../../../../core/games/raiders/config';
import { parseObjects } from '../../../../../core/games/raiders/level';
import { readLayer } from '../../../../../core/games/raiders/map';
import { readProgram, writeProgram } from '../../../../../core/games/raiders/nerp/bytecode';
import { checkScript } from '../../../../../core/games/raiders/nerp/check-script';
import { compile } from '../../../../../core/games/raiders/nerp/compile';
import { decompile } from '../../../../../core/games/raiders/nerp/decompile';
import { lint } from '../../../../../core/games/raiders/nerp/lint/lint';
import { preprocess, preprocessedText } from '../../../../../core/games/raiders/nerp/preprocess/preprocess';
import { parseInput } from '../../../../../core/games/raiders/nerp/run/scenario';
import { Simulation, DEFAULT_SETUP } from '../../../../../core/games/raiders/nerp/run/simulation';
import { includesFrom, loadScript, sourceFile } from '../../../../../core/games/raiders/nerp/script-files';
import { SourceFile } from '../../../../../core/games/raiders/nerp/source-map';
import { parseMessages } from '../../../../../core/games/raiders/texts';
import { Reader } from '../../../../../main/disk/reading';
import { DiskFiles } from '../../../../../main/operations/disk-files';
import { corpusJson, corpusPath, hasCorpus } from '../../../../support/corpus';
import { sha256 } from '../../../../support/folders';
import { compiled } from '../../../../support/scripts';

const expected = hasCorpus ? corpusJson('rock-raiders/expected.json') : {};
const disk = new DiskFiles(new Reader(), corpusPath());
const pathOf = (name: string) => disk.pathOf(corpusPath('rock-raiders', name.replace('!', '/')));
const bytesAt = (name: string) => disk.read(pathOf(name));
const LEVELS = 'game/Data/Levels';

// The two folders outside the game find the header as if they lay in it.
const files = {
  read: (path) => disk.read(path.endsWith('.h') ? pathOf(`${LEVELS}/${path.split('/').at(-1)}`) : path),
  list: (folder) => [...disk.list(folder), 'nerpnrn.h', 'nerpdef.h'],
};
const check = (name: string) => checkScript(files, pathOf(name), bytesAt(name), false);
const sources = () => Object.values(expected.scripts).flatMap((script) => Object.entries(script.sources));

describe.skipIf(!hasCorpus)('the corpus', () => {
  test('every source compiles to what it should, with or without nerpdef.h, and again once preprocessed', () => {
    const findInclude = includesFrom(files);
    const withoutDefinitions = (name, from) => (name === 'nerpdef.h' ? undefined : findInclude(name, from));
    expect(sources()).toHaveLength(54);
    for (const [name, { sha256: hash }] of sources()) {
      const source = sourceFile(pathOf(name), bytesAt(name));
      const again = new SourceFile('again.nrm', preprocessedText(preprocess(source, findInclude)));
      const scripts = [compile(source, findInclude), compile(source, withoutDefinitions), compile(again)];
      expect([name, ...scripts.map(({ program }) => sha256(writeProgram(program)))]).toEqual([
        name,
        hash,
        hash,
        hash,
      ]);
    }
  });

  test('47 pairs match, and the other 7 are explained', () => {
    const explanations = sources().map(([name]) => [
      name.split('/').slice(-2).join('/'),
      check(name).find(({ code }) => /^(stale-source|label-numbers)$/.test(code)),
    ]);
    const told = explanations
      .filter(([, problem]) => problem)
      .map(([name, { message, remedy }]) => [name, remedy || message]);
    expect(explanations.length - told.length).toBe(47);
    expect(Object.fromEntries(told)).toEqual({
      'early/G01.nrn': expect.stringMatching(/another nerpnrn\.h: G01\.nrM/),
      'Odyssey/04.nrn': expect.stringMatching(/not built from this file: 04\.nrM/),
      'Level05/05.nrM': expect.stringMatching(/earlier revision: 05\.nrn/),
      'DefenceTuto_01/DE1.nrM': expect.stringMatching(/earlier revision: DE1\.nrn/),
      'MoveTuto_02/M02.nrM': expect.stringMatching(/earlier revision: M02\.nrn/),
      'Lavalanche/Lavalanche.nrm': expect.stringMatching(/labels other numbers/),
      'GeoTuto_01/G01.nrM': expect.stringMatching(/labels other numbers/),
    });
  });

  test('every bytecode file decompiles and compiles to the same bytes', () => {
    expect(expected.scripts).not.toEqual({});
    for (const [name, { sha256: hash }] of Object.entries(expected.scripts)) {
      expect(sha256(writeProgram(compiled(decompile(readProgram(bytesAt(name)))).program))).toBe(hash);
    }
  });

  test('all 253 traces match', () => {
    const { programs } = corpusJson('rock-raiders/traces.json');
    expect(programs).toHaveLength(253);
    for (const { name, source, npl, getters, ticks } of programs) {
      const bytes = Buffer.from(npl, 'hex');
      if (source !== null)
        expect(Buffer.from(writeProgram(compile(new SourceFile('a.nrm', source)).program))).toEqual(bytes);
      const events = Object.entries(getters).map(([getter, value]) => ({
        tick: 1,
        input: parseInput({ file: name }, getter, String(value)),
      }));
      const simulation = new Simulation({ name, program: readProgram(bytes) }, undefined, {
        ...DEFAULT_SETUP,
        events,
        isBare: true,
      });
      const played = ticks.map(() => {
        const calls = [];
        simulation.listener = (called, args) =>
          calls.push([called.name, ...called.params.map((_, index) => args[index] | 0)]);
        simulation.advance();
        return { calls, registers: simulation.world.registers };
      });
      expect({ name, ticks: played }).toEqual({ name, ticks });
    }
  });

  test.each([
    ['GameLevels/Level04/04.nrn', 'switch-already-read', 'never-true'],
    ['GameLevels/Level06/06.nrn', 'switch-already-read'],
    ['GameLevels/Level09/09.nrn', 'surplus-argument', 'duplicate-label'],
    ['GameLevels/Level09/09.npl', 'surplus-argument', 'duplicate-label'],
    ['GameLevels/Level15/15.nrn', 'no-such-block-pointer'],
    ['GameLevels/Level17/17.nrn', 'no-such-block-pointer'],
    ['GameLevels/Level23/23.nrn', 'duplicate-label', 'never-true'],
    ['BonusLevels/Lavalanche/Lavalanche.nrm', 'missing-argument'],
    ['BonusLevels/Lavalanche/Lavalanche.npl', 'missing-argument'],
    ['BonusLevels/CunningCanyons/CunningCanyons.nrm', 'dangling-operator'],
    ['BonusLevels/Odyssey/04.nrM', 'never-true'],
  ])('the linter finds in %s: %s', (name, ...codes) => {
    const own = check(`${LEVELS}/${name}`).filter(({ severity }) => severity === 'warning');
    expect(own.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
  });

  test("the header's own bug is a note on the header, and no script has an error", () => {
    const name = `${LEVELS}/GameLevels/Level01/01.nrn`;
    const notes = lint(loadScript(disk, pathOf(name), bytesAt(name))).filter(
      ({ severity }) => severity === 'note',
    );
    expect(notes).toMatchObject([{ code: 'switch-already-read', file: pathOf(`${LEVELS}/nerpnrn.h`) }]);
    const all = [...Object.keys(expected.scripts), ...sources().map(([source]) => source)];
    expect(all.flatMap(check).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('configs, messages, maps and object lists read as expected', () => {
    for (const kind of ['configs', 'messages', 'maps', 'objectLists'])
      expect(Object.keys(expected[kind]), kind).not.toEqual([]);
    const count = (properties) => properties.reduce((total, { children }) => total + 1 + count(children), 0);
    for (const [name, { properties, levels }] of Object.entries(expected.configs)) {
      const config = parseConfig(bytesAt(name));
      expect(count(config)).toBe(properties);
      for (const [level, keys] of Object.entries(levels)) {
        expect(
          Object.fromEntries(
            Object.keys(keys).map((key) => [key, lookUp(config, 'Levels', level, key)[0]?.value]),
          ),
        ).toEqual(keys);
      }
    }
    for (const [name, { count: length, first }] of Object.entries(expected.messages)) {
      const messages = parseMessages(bytesAt(name));
      expect([name, messages.length, messages[0] ?? null]).toEqual([name, length, first]);
    }
    for (const [name, { width, height, sum }] of Object.entries(expected.maps)) {
      const layer = readLayer(name, fs.readFileSync(corpusPath('rock-raiders', name)));
      expect([layer.width, layer.height, layer.cells.reduce((total, cell) => total + cell, 0)]).toEqual([
        width,
        height,
        sum,
      ]);
    }
    for (const [name, objects] of Object.entries(expected.objectLists)) {
      expect(parseObjects(bytesAt(name)).map(({ type, x, y }) => [type, x, y])).toEqual(objects);
    }
  });
});
