import { expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../../core/drawing/drawing';
import { objectsOn, pick } from '../../../../../core/games/racers/map/picking';
import { readTokens } from '../../../../../core/games/racers/tokens/read';
import { printTokens } from '../../../../../core/games/racers/tokens/text/print';
import { add } from '../../../../../core/geometry/vector';
import { corpusPath, hasCorpus } from '../../../../support/corpus';
import { tokenFile } from '../../../../support/tokens';
import { after, filesIn, trackOf } from '../../../../support/tracks';
import { EIGHT, wholeTrackOf } from '../../../../support/whole-track';

const withFloats = (text: string) => tokenFile(text.replace(/\d+\.\d+/g, '(float)$&'));
const madeUp = () =>
  trackOf(
    new Map([
      ['A.RAB', tokenFile('k_35 "A" { k_39 "a.trf" k_44 "a.hzf" k_4A "a.tgf" }')],
      ['A.TRB', withFloats('k_27 [1] { k_27 { k_2F k_29 1.0 2.0 3.0 k_2A 9.0 k_2B 4 } }')],
      ['A.TGB', withFloats('k_27 [1] { k_27 { k_28 4.0 5.0 6.0 k_29 9 } }')],
      [
        'A.HZB',
        withFloats(`k_27 [4] { k_2A
          k_33 { k_37 1.0 1.0 1.0 k_38 2.0 2.0 2.0 k_39 3.0 3.0 3.0 k_3A 40.0 k_3B 7 }
          k_3D { k_37 [1] { 4.0 4.0 4.0 11 } k_38 [2] { 5.0 5.0 5.0 12 6.0 6.0 6.0 13 } k_33 { k_39 7.0 7.0 7.0 k_3A 50.0 } }
          k_40 { k_37 8.0 8.0 8.0 k_46 4000 k_47 1.0 0.25 0.0 } }`),
      ],
    ]),
  );

const markersOn = (track) =>
  objectsOn(track, 0).filter(({ layer }) => ['triggers', 'hazards'].includes(layer));
const wordsOf = (track, file) =>
  printTokens(file, readTokens(file, track.files.read(file)).tokens)
    .replace(/\/\/.*/g, '')
    .split(/\s+/);

function expectEachEditable(track, count) {
  const markers = markersOn(track);
  expect(markers).toHaveLength(count);
  for (const [index, { file, position, radius, move, resize }] of markers.entries()) {
    const changedIn = (edited) =>
      wordsOf(edited, file).filter((word, at) => word !== wordsOf(track, file)[at]);
    const to = add(position, [16, -32, 8]).map(Math.fround);
    const moved = after(track, move(to, 0));
    expect(markersOn(moved).map((each) => each.position)).toEqual(
      markers.map((each) => each.position).with(index, to),
    );
    expect([changedIn(moved).length, resize !== undefined]).toEqual([3, radius !== undefined]);
    const resized = resize && after(track, resize(12.5));
    if (resized)
      expect([markersOn(resized)[index].radius, changedIn(resized)]).toEqual([12.5, ['(float)12.5']]);
  }
}

test('every point of a trigger, hazard or target moves, and no other token changes', () =>
  expectEachEditable(madeUp(), 10));

test.skipIf(!hasCorpus)('so do those of HILLLOOP', () =>
  expectEachEditable(trackOf(filesIn(corpusPath('racers/track/GAMEDATA/HILLLOOP'))), 13),
);

test('the finish line is picked before its trigger, unless that is selected', () => {
  const { track } = wholeTrackOf(EIGHT, 'entity');
  const [trigger] = markersOn(track);
  const view = { style: {}, hidden: new Set(), scale: 1, heights: ALL_HEIGHTS };
  const layerWith = (selectedObject) =>
    pick(track, objectsOn(track, 0), trigger.position, { ...view, selectedObject }).object.layer;
  expect([layerWith(undefined), layerWith(trigger.id)]).toEqual(['finish', 'triggers']);
});
