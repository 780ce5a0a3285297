import { join } from 'node:path';
import { checkTrack } from '../../core/games/racers/checks/checks';
import { racersOf } from '../../core/games/racers/track/race';
import { add, flatDistance } from '../../core/geometry/vector';
import { archiveContents } from '../support/archive-contents';
import { jamOf } from '../support/archives';
import { gameOf } from '../support/circuits';
import { writeFiles } from '../support/folders';
import { trackOf } from '../support/tracks';
import { EIGHT, wholeTrackOf } from '../support/whole-track';
import { expect, test } from './fixtures';
import { TrackPage } from './pages/track-page';

const NORTH = 'GAMEDATA/NORTH/';
const eight = wholeTrackOf(EIGHT, 'entity');

async function openNorth({ folder, launch }) {
  const jam = join(writeFiles(folder, { 'LEGO.JAM': jamOf(gameOf(eight.track)) }), 'LEGO.JAM');
  const app = await launch(jam);
  const editor = new TrackPage(app);
  await editor.open('North Loop');
  const undo = app.page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  return { app, editor, jam, expectStep: (label) => expect(undo).toHaveAttribute('title', label) };
}

test('checkpoints are added and deleted, and the finish line and a trigger are dragged', async ({
  folder,
  launch,
}) => {
  const { app, editor, jam, expectStep } = await openNorth({ folder, launch });
  const { line, triggers, checkpoints } = eight.track.course;
  const [far, trigger] = [eight.at(eight.first + 118), triggers[0].value.all[1].position];

  await editor.useTool('Add checkpoints');
  await editor.click(eight.at(eight.first + 22));
  await app.click('Add one after');
  await expectStep(/Add checkpoint 4/);
  await app.press('Delete');
  await expectStep(/Delete checkpoint 4/);
  await editor.click(checkpoints.value.all[1].position);
  await expect(app.inspector).toContainText('Checkpoint 1');
  await editor.useTool('Select and drag');
  await editor.drag(trigger, add(trigger, [0, 14, 0]));
  await editor.type('Radius', 70);
  await expectStep(/Resize a trigger/);
  await editor.drag(line.position, far);
  await expectStep(/Move the finish line/);

  await app.apply();
  const own = Object.entries(archiveContents(jam)).filter(([path]) => path.startsWith(NORTH));
  const track = trackOf(
    new Map(own.map(([path, contents]) => [path.slice(NORTH.length), Buffer.from(contents, 'latin1')])),
  );
  const { position, radius } = track.course.triggers[0].value.all[1];
  expect([flatDistance(position, trigger) > 10, radius]).toEqual([true, 70]);
  expect(flatDistance(track.course.line.position, far)).toBeLessThan(5);
  expect(track.course.checkpoints.value.all).toHaveLength(checkpoints.value.all.length + 1);
  expect(track.files.read('A.MDB').length).toBeGreaterThan(eight.track.files.read('A.MDB').length);
  expect(racersOf(track).map(({ laps }) => laps.times.length)).toEqual([3, 3, 3]);
  expect(checkTrack(track).filter(({ problem }) => problem.severity !== 'note')).toEqual([]);
});

test("the game's difficulty is set against the original, even once that has been replaced", async ({
  folder,
  launch,
}) => {
  const { app, editor, jam, expectStep } = await openNorth({ folder, launch });
  const original = archiveContents(jam);
  const changed = () =>
    Object.entries(archiveContents(jam)).flatMap(([path, contents]) =>
      contents === original[path] ? [] : path,
    );
  const boss = app.dialog.getByRole('textbox', { name: 'Circuit 1, Captain Cog' });
  await expect(editor.standings.getByTitle('R1_F_0.RRB')).toHaveText('Captain Cog');

  await app.runCommand('Difficulty for the whole game');
  await boss.fill('110');
  await app.click('Change difficulty');
  await expectStep(/Set 2 opponents' paths to 110%/);
  await app.apply();
  expect(changed()).toEqual([`${NORTH}R1_F_0.RRB`, 'GAMEDATA/SOUTH/R1_F_0.RRB']);

  await app.page
    .getByRole('region', { name: 'Tracks' })
    .getByRole('button', { name: /^Difficulty/ })
    .click();
  await expect(boss).toHaveValue('110');
  await app.click('Reset to 100%');
  await app.click('Change difficulty');
  await expectStep(/to 100%/);
  await app.apply();
  expect(changed()).toEqual([]);
});
