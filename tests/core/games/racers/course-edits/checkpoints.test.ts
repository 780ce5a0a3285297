import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addCheckpoint } from '../../../../../core/games/racers/checkpoint-materials';
import { checkTrack } from '../../../../../core/games/racers/checks/checks';
import { deleteCheckpoint } from '../../../../../core/games/racers/course-edits/delete-checkpoint';
import { legsOf } from '../../../../../core/games/racers/course-edits/legs';
import { readMdb } from '../../../../../core/games/racers/models/files/mdb';
import { formatList } from '../../../../../core/games/racers/tokens/entries';
import { gateOf, linksOf, withLinks } from '../../../../../core/games/racers/track/checkpoints';
import { racersOf } from '../../../../../core/games/racers/track/race';
import { add, distance, lerp } from '../../../../../core/geometry/vector';
import { itemAtWrapped, range } from '../../../../../core/lists';
import { valueOrProblems } from '../../../../../core/problem';
import { corpusPath, hasCorpus } from '../../../../support/corpus';
import { tokenFile } from '../../../../support/tokens';
import { after, filesIn, trackOf } from '../../../../support/tracks';
import { EIGHT, wholeTrackOf } from '../../../../support/whole-track';

const eight = wholeTrackOf();

const added = (track, place) => after(track, addCheckpoint(track.files, track.course, place));
const deleted = (track, index) =>
  after(track, deleteCheckpoint(track.course, track.course.checkpoints, index));
const checkpointsOf = (track) => track.course.checkpoints.value.all;
const problemsOf = (track) =>
  checkTrack(track).flatMap(({ problem }) => (problem.severity === 'note' ? [] : problem.message));
const lapsIn = (track) => racersOf(track).map(({ laps }) => laps.times);
const middleOf = (track, from, link = 0) =>
  legsOf(track.course).find((leg) => leg.from === from && leg.link === link).points[8];
const relinked = (track, links) =>
  Object.entries(links).reduce(
    (each, [index, next]) =>
      after(each, {
        files: [
          [
            'A.CPB',
            withLinks(each.course.checkpoints.value, Number(index), [...next, 255, 255, 255].slice(0, 4)),
          ],
        ],
      }),
    track,
  );

function expectConsistent(track, original) {
  const { mesh, materials } = track.course.gates;
  const defined = track.files
    .list('')
    .flatMap((name) =>
      /MDB$/.test(name) ? readMdb(name, track.files.read(name)).all.map(({ entry }) => entry.name) : [],
    );
  expect(problemsOf(track)).toEqual([]);
  expect(materials).toHaveLength(checkpointsOf(track).length);
  expect(defined).toEqual(expect.arrayContaining([...mesh.value.materials]));
  expect(lapsIn(track)).toEqual(lapsIn(original));
  // The game stops at the first triangle that it finds, so every node with a part of a gate must have all of it.
  const nodes = mesh.value.top.child(0x8e).numbersInside;
  for (let at = 0; at < nodes.length; at += 7) {
    const own = mesh.value.triangles
      .slice(nodes[at + 5], nodes[at + 5] + nodes[at + 6])
      .map(({ material }) => material);
    for (const material of own.filter((each) => materials.includes(each)))
      expect(own.filter((each) => each === material)).toHaveLength(
        gateOf(track.course.gates, materials.indexOf(material)).length,
      );
  }
}

function expectAnyEditsConsistent(original, numRuns) {
  const anEdit = fc.record({ adds: fc.boolean(), pick: fc.nat(), step: fc.integer({ min: 2, max: 14 }) });
  return fc.assert(
    fc.property(fc.array(anEdit, { minLength: 3, maxLength: 8 }), (edits) => {
      let track = original;
      for (const { adds, pick, step } of edits) {
        const place = itemAtWrapped(legsOf(original.course), pick).points[step];
        const { value, problems } = valueOrProblems(() =>
          adds ? added(track, place) : deleted(track, pick % checkpointsOf(track).length),
        );
        for (const { code } of problems) expect(code).toMatch(/gates-too-close|checkpoint-needed|off-road/);
        track = value ?? track;
      }
      expectConsistent(track, original);
    }),
    { numRuns },
  );
}

test('any additions and deletions leave a track that the game can race', () =>
  expectAnyEditsConsistent(eight.track, 15));

describe('a new checkpoint', () => {
  test('takes the number after the one before it, and deleting it gives the old checkpoints back', () => {
    const place = eight.at(eight.first + 2 + 8 * 3 + 4, 12);
    const track = added(eight.track, place);
    expect(distance(checkpointsOf(track)[4].position, add(place, [0, 0, 3]))).toBeLessThan(0.5);
    expect(track.course.checkpoints.value.mainRoute).toEqual(range(0, checkpointsOf(eight.track).length));
    expect(track.course.gates.mesh.value.materials.slice(-4)).toEqual([
      String(checkpointsOf(eight.track).length),
      'line',
      'after',
      'rest',
    ]);
    expectConsistent(track, eight.track);
    expect(deleted(track, 4).files.read('A.CPB')).toEqual(eight.track.files.read('A.CPB'));
  });

  test.each([
    ['lower', 0],
    ['upper', 0.5],
  ])('at a crossing goes on the %s deck, and its gate stays off the other', (_, share) => {
    const stop = Math.round(share * eight.centre.length);
    // Room is made, since a checkpoint may be at the crossing already.
    const near = checkpointsOf(eight.track).findIndex(
      ({ position }) => distance(position, eight.at(stop)) < 20,
    );
    const before = near < 0 ? eight.track : deleted(eight.track, near);
    const { index, ...edit } = addCheckpoint(before.files, before.course, eight.at(stop));
    const track = after(before, edit);
    const heights = gateOf(track.course.gates, index).flatMap(({ corners }) => corners.map(([, , z]) => z));
    expect(share === 0 ? Math.max(...heights) < EIGHT.bridge : Math.min(...heights) > 5).toBe(true);
    expectConsistent(track, eight.track);
  });

  test('is number 0 between the line and the old 0, and the last before the line', () => {
    const track = deleted(eight.track, 0);
    const indexAt = (step) => addCheckpoint(track.files, track.course, eight.at(eight.first + step)).index;
    expect([indexAt(2), indexAt(-2)]).toEqual([0, checkpointsOf(track).length]);
  });

  test('leaves their names to gates that the TMB may know', () => {
    const surfaces = ['line', 'after', 'rest'].map(
      (name, zone) => `k_27 "${name}" { k_37 k_2A ${zone + 1} }`,
    );
    const before = after(eight.track, {
      files: [['A.TMB', tokenFile(formatList(0x27, [...surfaces, 'k_27 "2" { k_2A 9 }']))]],
    });
    const track = added(before, middleOf(before, 0));
    expect(track.course.gates.mesh.value.materials.slice(0, 4)).toEqual([
      '0',
      String(checkpointsOf(before).length),
      '1',
      '2',
    ]);
    expectConsistent(track, before);
  });

  test('is refused off the road, on a gate or a lap sheet, and beyond 254', () => {
    expect(() => added(eight.track, [2000, 0, 0])).toThrow(/no road there/);
    expect(() => added(eight.track, eight.at(eight.first + 10, 20))).toThrow(/within 10 units/);
    expect(() => added(eight.track, eight.at(eight.first, 20))).toThrow(/within 10 units/);
    const records = range(1, 254).map((next) => `k_27 { k_29 ${next % 254} 255 255 255 }`);
    const full = after(eight.track, { files: [['A.CPB', tokenFile(formatList(0x27, records))]] });
    expect(() => added(full, eight.at(0))).toThrow(/at most 254/);
  });
});

describe('deleting', () => {
  const last = checkpointsOf(eight.track).length - 1;
  /** The main route goes 2, 3, 6, and a branch 2, 4, 5, 6. */
  const branched = relinked(eight.track, { 2: [3, 4], 3: [6] });
  const linksIn = (track) => checkpointsOf(track).slice(0, 6).map(linksOf);

  test.each([
    ['the fork', [2], [[1], [2, 3], [5], [4], [5], [6]]],
    ['the first of a branch', [4], [[1], [2], [3, 4], [5], [5], [6]]],
    ['all of a branch', [5, 4], [[1], [2], [3], [4], [5], [6]]],
    ['the one at which a branch rejoins', [6], [[1], [2], [3, 4], [6], [5], [6]]],
    ['number 0', [0], [[1], [2, 3], [5], [4], [5], [6]]],
  ])('%s joins up the routes', (_, indices, links) => {
    expect(linksIn(indices.reduce(deleted, branched))).toEqual(links);
  });

  test('is refused where a branch would go round checkpoint 0, or the lap would be too short', () => {
    expect(() => deleted(relinked(eight.track, { 0: [1, 2], 1: [3] }), 0)).toThrow(/go round checkpoint 0/);
    const late = relinked(eight.track, { [last - 2]: [last, last - 1] });
    expect(() => deleted(late, last)).toThrow(/before checkpoint 0/);
    const three = range(3, last).reduce((track) => deleted(track, 1), eight.track);
    expect(() => deleted(three, 1)).toThrow(/at least 3 checkpoints/);
  });
});

describe.skipIf(!hasCorpus).each(['track/GAMEDATA/HILLLOOP', 'models/GAMEDATA/KIDNEY'])('%s', (folder) => {
  const load = () => trackOf(filesIn(corpusPath('racers', folder)));

  test('stays consistent through any edits', () => expectAnyEditsConsistent(load(), 8));

  test('can lose any one checkpoint, or all of its branch', () => {
    const original = load();
    const { all, mainRoute } = original.course.checkpoints.value;
    const branch = [...all.keys()].filter((index) => !mainRoute.includes(index)).reverse();
    for (const indices of [branch, ...Array.from(all.keys(), (index) => [index])])
      expectConsistent(indices.reduce(deleted, original), original);
  });

  test('takes a checkpoint on every leg, also on a branch', () => {
    const original = load();
    let track = original;
    for (const { from, to, points } of legsOf(original.course)) {
      const edit = addCheckpoint(track.files, track.course, lerp(points[5], points[6], 0.5));
      track = after(track, edit);
      expect(problemsOf(track)).toEqual([]);
      const all = checkpointsOf(track);
      const neighbours = [all.find(({ next }) => next.includes(edit.index)), all[all[edit.index].next[0]]];
      expect(neighbours.map(({ position }) => position)).toEqual(
        [from, to].map((index) => checkpointsOf(original)[index].position),
      );
    }
    expectConsistent(track, original);
  });
});
