import fs from 'node:fs';
import { join } from 'node:path';
import { BUTTON, describePad } from '../../core/games/rivals/replay/buttons';
import { readReplay } from '../../core/games/rivals/replay/replay';
import { replayFiles } from '../../scripts/demo/replays';
import { archiveContents } from '../support/archive-contents';
import { corpusJson, corpusPath, hasCorpus } from '../support/corpus';
import { readFiles, ROOT, writeFiles } from '../support/folders';
import { brokenInvariants, replayBytes } from '../support/replays';
import { expect, test } from './fixtures';
import { openLibrary } from './pages/library-page';
import { ReplayPage } from './pages/replay-page';

const read = (file: string) => readReplay(file, fs.readFileSync(file));

async function openLone({ folder, launch }, lines: string[]) {
  const file = join(writeFiles(folder, { 'a.roa': replayBytes(lines) }), 'a.roa');
  const app = await launch(file);
  return { file, app, editor: new ReplayPage(app) };
}

test('index the corpus, filter it, step to a frame, paint an input, apply and read it back', async ({
  folder,
  launch,
}) => {
  test.skip(!hasCorpus, 'The corpus is not at hand.');
  const NAME = 'v1.3.5_three-players_titled.roa';
  const expected = corpusJson('rivals/expected.json');
  const copies = writeFiles(
    join(folder, 'replays'),
    Object.fromEntries(
      Object.keys(expected).map((name) => [name, fs.readFileSync(corpusPath('rivals', name))]),
    ),
  );
  const before = read(join(copies, NAME));
  const app = await launch();
  const editor = new ReplayPage(app);

  const { query, rows } = await openLibrary(app, copies);
  await expect(rows).toHaveCount(15);
  await query.fill('version:1.3 players:3');
  await rows.dblclick();

  const { frame, held, taps } = expected[NAME].players[0].samples.findLast(
    (sample) => sample.held.length > 0,
  );
  await editor.goTo(String(frame - 2));
  for (const key of ['.', '.', '.', ',']) await app.press(key);
  await expect(editor.frame).toContainText(`Frame ${frame}`);
  await expect(editor.controller(1)).toHaveAccessibleName(
    `Player 1: ${[...held, ...taps].map((name) => BUTTON[name].title).join(', ')}`,
  );

  await editor.goTo('60');
  await app.press('b');
  await editor.drag('Special', 0, 5);
  await expect(editor.controller(1).locator('.key.lit')).toContainText(['Special']);
  await expect(app.page.getByRole('note')).toContainText(
    'Changed at frame 60. The match will play out differently',
  );
  await app.apply();

  const after = read(join(copies, NAME));
  const { inputs, inputLine } = after.players[0];
  expect([59, 60, 65, 66].map((each) => describePad(inputs.padAt(each)).held.includes('special'))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(after.lines.with(inputLine, '')).toEqual(before.lines.with(inputLine, ''));
  expect(brokenInvariants(inputs.text)).toEqual([]);
});

test('holds are measured, moved, resized and erased, and frames copied for everyone', async ({
  folder,
  launch,
}) => {
  const { file, app, editor } = await openLone({ folder, launch }, [
    '1Z200J210j220A225a240S245s',
    '1Z200B203b',
  ]);
  await app.click('Frames');
  await app.press('Home');
  await app.click('Left');
  await expect(app.toast).toContainText('always at rest on frame 1');
  await editor.goTo('200');
  await editor.drag('Jump', 5, 5);
  await app.page.keyboard.down('Shift');
  await editor.drag('Attack', 22, 22);
  await expect(app.inspector).toContainText('20 frames, 0.33 s apart');
  await editor.drag('Dodge', 42, 42);
  await app.page.keyboard.up('Shift');
  await expect(app.inspector).toContainText('40 frames, 0.67 s apart');

  await editor.drag('Jump', 9, 12);
  await editor.drag('Attack', 22, 27);
  await editor.drag('Dodge', 22, 22);
  await app.press('Delete');
  await app.inspector.getByRole('checkbox', { name: 'All players' }).check();
  await editor.goTo('200');
  for (const key of ['i', '.', 'o', 'Mod+C', 'Escape']) await app.press(key);
  await editor.goTo('300');
  await app.press('Mod+V');
  await app.click('Match');
  await app.inspector.getByRole('textbox', { name: 'Title' }).fill('Größe');
  await app.apply();

  const { players, match } = read(file);
  expect(players.map(({ inputs }) => inputs.text)).toEqual([
    '1Z200J213j225A230a300J302j',
    '1Z200B203b300B302b',
  ]);
  expect(match.title).toBe('Größe');
});

test('it plays in a loop, and keeps its markers and its video in sync after a restart', async ({
  folder,
  launch,
}) => {
  const { file, app, editor } = await openLone({ folder, launch }, ['1Z200J210j']);
  await editor.goTo('5s');
  for (const key of ['i', 'Shift+ArrowRight', 'o', 'l', 'Space']) await app.press(key);
  const seen: number[] = [];
  await expect
    .poll(
      async () => {
        seen.push(Number(/\d+/.exec(await editor.frame.innerText())));
        return seen.at(-1) < seen.at(-2);
      },
      { intervals: [30] },
    )
    .toBe(true);
  expect(seen.filter((frame) => frame < 425 || frame > 435)).toEqual([]);
  await editor.goTo('186');
  await app.press('m');
  await app.answer('The read');

  await app.host.pick(() => app.click('Attach a video…'), join(ROOT, 'tests/fixtures/grey.webm'), 'file');
  const timeIn = ({ page }) => page.locator('video').evaluate((video) => video.currentTime);
  await expect.poll(() => timeIn(app)).toBeCloseTo(185 / 60, 1);
  for (const name of ['Set an anchor', '+1 s', '+1 s', 'Anchor here']) await app.click(name);
  await expect(app.page.getByRole('region', { name: 'Video' })).toContainText('Frame 186 is at 0:05.0');
  await app.click('Frames');
  const marker = app.inspector.getByRole('button', { name: 'The read' });
  await marker.click();
  await app.press('Delete');
  await expect(marker).toBeHidden();
  await app.press('Mod+Z');
  await expect(marker).toBeVisible();
  await app.host.kill();

  const again = await launch(file);
  await expect(again.page.getByText('The read').first()).toBeVisible();
  await new ReplayPage(again).goTo('246');
  await expect.poll(() => timeIn(again)).toBeCloseTo(185 / 60 + 3, 1);
});

test('the library finds inputs and jumps to them, zips a set, sorts it into folders and exports a dataset', async ({
  folder,
  launch,
}) => {
  const replays = writeFiles(join(folder, 'replays'), {
    ...replayFiles(),
    'known.roa': replayBytes(['1Z', '1Z400T401t405T406t']),
    'bad.roa': 'junk',
  });
  const app = await launch();
  const { library, query, rows } = await openLibrary(app, replays);
  await expect(library.getByRole('note')).toContainText('1 file or folder could not be read');
  await library.getByRole('button', { name: 'Length' }).click();
  await expect(rows.first()).toContainText('Test');

  const seed = library.getByRole('textbox', { name: 'Shuffle seed' });
  await seed.fill('7');
  await query.fill('input:taunt, taunt -input:jump');
  await expect(rows).toHaveCount(1);
  await expect(seed).toHaveValue('7');
  await rows.dblclick();
  await expect(new ReplayPage(app).frame).toContainText('Frame 400');
  await expect(new ReplayPage(app).controller(2).getByRole('button')).toHaveAttribute('aria-pressed', 'true');

  await app.click('Replay library');
  await query.fill('stage:port version:2');
  await app.click('Sets');
  await expect(rows).toContainText(['2–1']);
  await expect(library).toContainText('including 2 games that the query does not match');
  await app.host.pick(() => app.click('Export as ZIP…'), join(folder, 'set.zip'), 'save');
  await expect(app.toast).toContainText('Wrote 3 replays');
  await app.host.pick(() => app.click('Sort into folders…'), join(folder, 'batches'), 'folder');
  await expect(app.toast).toContainText('Copied 3 replays');
  await app.host.pick(() => app.click('Export a dataset…'), join(folder, 'data'), 'folder');
  await expect(app.toast).toContainText('Wrote 6 tables');
  await app.host.pick(() => app.click('Export a dataset…'), join(folder, 'data'), 'folder');
  await expect(app.dialog).toContainText('Overwrite these files?');
  expect(Object.keys(archiveContents(join(folder, 'set.zip')))).toHaveLength(3);
  expect(readFiles(join(folder, 'batches'))).toHaveProperty(['2.1.6.3/Kiln Cup game 2.roa']);

  await app.press('Escape');
  await query.fill('stage:julesvale input:jump');
  await rows.dblclick();
  await expect(app.tabs.locator('[aria-current=true]')).toContainText('Kiln Cup game 3.roa');
});
