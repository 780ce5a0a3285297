import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadTrackWithDrivers, opponentsOf } from '../../../../core/games/racers/opponents/names';
import { measurePaces, setPaces } from '../../../../core/games/racers/opponents/pace';
import { rosterOf } from '../../../../core/games/racers/opponents/roster';
import { drag } from '../../../../core/games/racers/paths/move-points';
import { loopSpan, positionsOf } from '../../../../core/games/racers/paths/path';
import { setValues } from '../../../../core/games/racers/paths/point-edits';
import { readRrb, writeRrb } from '../../../../core/games/racers/paths/rrb';
import { retime } from '../../../../core/games/racers/paths/speed';
import { weightsOf } from '../../../../core/games/racers/paths/stretches';
import { trackFolders } from '../../../../core/games/racers/track/folders';
import { closestPoints } from '../../../../core/geometry/polyline';
import { ancestorsOf } from '../../../../core/paths';
import { NO_PROGRESS } from '../../../../core/progress';
import { filesOf } from '../../../../core/source/tree-files';
import { gameOf } from '../../../support/circuits';
import { corpusPath, hasCorpus } from '../../../support/corpus';
import { filesIn } from '../../../support/tracks';
import { wholeTrackOf } from '../../../support/whole-track';

const { track } = wholeTrackOf();
const game = gameOf(track);
const BOSS = 'R1_F_0.RRB';
const boss = track.files.read(BOSS);

const treeOf = (contents) =>
  filesOf(
    new Set(
      Object.keys(contents)
        .flatMap((path) => [...ancestorsOf(path), path])
        .filter(Boolean),
    ),
    (path) => contents[path],
  );
const without = (pattern) => Object.fromEntries(Object.entries(game).filter(([path]) => !pattern.test(path)));

describe('opponents', () => {
  const opponentsIn = (contents, folder) => [
    ...opponentsOf(loadTrackWithDrivers(treeOf(contents), `GAMEDATA/${folder}`)).values(),
  ];
  const namesIn = (contents, folder = 'NORTH') => opponentsIn(contents, folder).map(({ name }) => name);

  test('have the names of the unmirrored circuit, and their lap times', () => {
    expect(opponentsIn(game, 'NORTH').map(({ label }) => label)).toEqual([
      expect.stringMatching(/^Captain Cog · \d\d\.\d\d s$/),
      expect.stringMatching(/^Ada Axle · /),
    ]);
  });

  test('can be told apart if a racer has several paths, a driver several slots, or a path no racer', () => {
    const more = { ...game, 'GAMEDATA/EAST/R1_M_0.RRB': boss, 'GAMEDATA/EAST/Spare.rrb': boss };
    expect(namesIn(more, 'EAST')).toEqual([
      'Baron Von Bolt, path 1',
      'Baron Von Bolt, path 2',
      'Captain Cog (Racer 4)',
      'Spare',
    ]);
  });

  test.each([/RCB/, /CRB/, /DDB/, /DRIVERS.SRF/])(
    'are named by their slots without %s, or if it is damaged',
    (pattern) => {
      const damaged = { ...game, [Object.keys(game).find((path) => pattern.test(path))]: Uint8Array.of(3) };
      expect([namesIn(without(pattern)), namesIn(damaged)]).toEqual(Array(2).fill(['Boss', 'Racer 4']));
    },
  );
});

describe('the roster', () => {
  const rosterIn = (contents) => rosterOf(treeOf(contents), trackFolders(Object.keys(contents)));

  test('lists each track once, under its unmirrored circuit', () => {
    const roster = rosterIn(game);
    expect(roster).toMatchObject([
      { title: 'Circuit 1', tracks: ['North Loop', 'South Loop'], sharedWith: ['Circuit 4'] },
      { title: 'Circuit 2', tracks: ['East Loop'], sharedWith: [] },
      { title: 'LONE' },
    ]);
    expect(roster[0].racers[0]).toEqual({
      slot: 1,
      name: 'Captain Cog',
      paths: [`GAMEDATA/NORTH/${BOSS}`, `GAMEDATA/SOUTH/${BOSS}`],
    });
  });

  test('knows the retail circuits without the race list', () => {
    const retail = Object.entries(without(/MENUDATA/)).map(([path, bytes]) => [
      path.replace('/NORTH/', '/RACEC0R0/'),
      bytes,
    ]);
    expect(rosterIn(Object.fromEntries(retail))[0]).toMatchObject({
      title: 'Circuit 2',
      sharedWith: ['Circuit 5'],
    });
  });
});

describe('a pace', () => {
  const paceOf = (versions) => measurePaces([{ path: BOSS, ...versions }], NO_PROGRESS).paces.get(BOSS);
  const withPace = (versions, percent) =>
    setPaces([{ path: BOSS, ...versions, ...paceOf(versions), percent }], NO_PROGRESS).get(BOSS) ??
    versions.bytes;
  const pathIn = (bytes) => readRrb(BOSS, bytes).path;
  const edited = (bytes, change) => writeRrb(change(pathIn(bytes)).path, readRrb(BOSS, bytes));
  const corpus = hasCorpus ? [...filesIn(corpusPath('racers/track/GAMEDATA/HILLLOOP'))] : [];
  const anOriginal = fc.constantFrom(
    boss,
    ...corpus.flatMap(([name, bytes]) => (/RRB$/.test(name) ? [bytes] : [])),
  );
  const aPercent = fc.integer({ min: 25, max: 200 });

  test('is against the original whatever came before, and 100% is its bytes', () => {
    return fc.assert(
      fc.property(anOriginal, aPercent, aPercent, (original, first, second) => {
        const bytes = withPace({ bytes: withPace({ bytes: original, original }, first), original }, second);
        expect(Buffer.compare(bytes, withPace({ bytes: original, original }, second))).toBe(0);
        expect(Math.round(paceOf({ bytes, original }).percent)).toBe(second);
        expect(withPace({ bytes, original }, 100)).toBe(original);
      }),
      { numRuns: 10 },
    );
  });

  test('of 100% also undoes the speed changes of the track editor', () => {
    const factors = fc.array(fc.integer({ min: 800, max: 1250 }), { minLength: 1, maxLength: 2 });
    return fc.assert(
      fc.property(anOriginal, factors, (original, all) => {
        const bytes = all.reduce(
          (each, factor) => edited(each, (path) => retime(path, factor / 1000)),
          original,
        );
        expect(Buffer.compare(withPace({ bytes, original }, 100), original)).toBe(0);
      }),
      { numRuns: 20 },
    );
  });

  test('keeps a line that was edited, and does not compound on it', () => {
    const dragged = (path) =>
      drag(path, [150], weightsOf(path, [150], { falloff: 120, inAllLaps: true }), [3, -3, 0], undefined);
    const own = edited(withPace({ bytes: boss, original: boss }, 90), dragged);
    const [faster, plain] = [110, 100].map((percent) => withPace({ bytes: own, original: boss }, percent));
    const missBy = (bytes) =>
      Math.min(
        ...closestPoints(positionsOf(pathIn(bytes)), positionsOf(pathIn(own))[150]).map(
          ({ distance }) => distance,
        ),
      );
    expect([missBy(boss) > 1, missBy(faster) < 0.3, missBy(plain) < 0.3]).toEqual([true, true, true]);
    expect(loopSpan(pathIn(plain)).ms / loopSpan(pathIn(faster)).ms).toBeCloseTo(1.1, 2);
    expect(withPace({ bytes: faster, original: boss }, 110)).toBe(faster);
  });

  test('keeps the smallest nudge, even in a bend', () => {
    for (const node of [60, 100, 140, 180]) {
      const own = edited(boss, (path) =>
        drag(
          path,
          [node],
          weightsOf(path, [node], { falloff: 120, inAllLaps: true }),
          [0.125, 0, 0],
          undefined,
        ),
      );
      expect(withPace({ bytes: own, original: boss }, 100)).toBe(own);
    }
  });

  test('keeps an edited clearance', () => {
    const own = edited(boss, (path) => setValues(path, [80], [80], { left: 1 }));
    expect(pathIn(withPace({ bytes: own, original: boss }, 110)).points.map(({ left }) => left)).toContain(1);
  });

  test("of a new path is against its racer's originals, or else against what it first was", () => {
    const fast = edited(boss, (path) => retime(path, 1.2));
    const { paces } = measurePaces(
      [
        { path: BOSS, bytes: boss, original: boss },
        { path: 'R1_F_1.RRB', bytes: fast },
        { path: 'R2_M_0.RRB', bytes: fast },
      ],
      NO_PROGRESS,
    );
    expect([...paces.values()].map(({ percent }) => Math.round(percent))).toEqual([100, 120, 100]);
    const again = { bytes: withPace({ bytes: fast }, 110), keptSpeed: paceOf({ bytes: fast }).fullSpeed };
    expect([Math.round(paceOf(again).percent), withPace(again, 110)]).toEqual([110, again.bytes]);
  });

  test('is not given for a damaged path, which is named', () => {
    const { paces, problems } = measurePaces([{ path: BOSS, bytes: boss.slice(0, 200) }], NO_PROGRESS);
    expect([paces.size, problems]).toMatchObject([0, [{ file: BOSS, severity: 'warning' }]]);
  });
});
