import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { readFiles, sha256 } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { startDesktop } from './stand-in';

const makeJam = () => join(scratch({ 'L.JAM': jamOf({ 'A.TXT': 'a' }) }), 'L.JAM');
const openIn = async (bridge) => (await bridge.call('state', {})).value.source?.location;

test('from start-up with a file argument to an applied edit', async () => {
  const jam = makeJam();
  const { electron, page, becomeReady } = startDesktop(scratch(), ['--inspect=0', jam]);
  expect(electron.protocol.registerSchemesAsPrivileged).toHaveBeenCalledOnce();
  expect(page.window).toBeUndefined();

  const bridge = await becomeReady();
  const events = [];
  bridge.listen((event) => events.push(event));
  expect(page.window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  const [, serve] = electron.protocol.handle.mock.calls[0];
  expect(await (await serve(new Request(page.url))).text()).toContain('Content-Security-Policy');

  expect(await openIn(bridge)).toBe(jam);
  await bridge.call('edit', {
    kind: 'write',
    path: 'L.JAM/A.TXT',
    bytes: new TextEncoder().encode('modded'),
  });
  expect(await bridge.call('apply', {})).toMatchObject({ ok: true });
  expect(archiveContents(jam)).toEqual({ 'A.TXT': 'modded' });
  const lastState = () => events.findLast(({ kind }) => kind === 'state').state;
  await expect.poll(() => lastState().source.canRestore, { timeout: 20_000 }).toBe(true);

  await bridge.call('editOutside', { path: 'L.JAM/A.TXT' });
  expect(electron.shell.openPath).toHaveBeenCalledWith(expect.stringMatching(/A\.TXT$/));
});

test('a refusal crosses the bridge whole, and other pages get nothing', async () => {
  const { page, becomeReady } = startDesktop(scratch(), []);
  const bridge = await becomeReady();
  expect(await bridge.call('apply', {})).toMatchObject({ ok: false, problems: [{ code: 'nothing-open' }] });
  page.url = 'https://other.invalid/';
  await expect(bridge.call('state', {})).rejects.toThrow(/not our page/);
});

test('a second instance hands its file to the first, and quits', async () => {
  const [home, jam] = [scratch(), makeJam()];
  const first = startDesktop(home, []);
  const bridge = await first.becomeReady();
  const second = startDesktop(home, [jam], { isFirstInstance: false }).electron.app;
  expect(second.quit).toHaveBeenCalled();

  first.electron.app.emit('second-instance', {}, [], '', ...second.requestSingleInstanceLock.mock.calls[0]);
  expect(await openIn(bridge)).toBe(jam);
  expect(first.page.window.focus).toHaveBeenCalled();
});

test('a file that macOS sends before the app is ready is opened once it is', async () => {
  const jam = makeJam();
  const { electron, becomeReady } = startDesktop(scratch(), []);
  electron.app.emit('open-file', { preventDefault: vi.fn() }, jam);
  expect(await openIn(await becomeReady())).toBe(jam);
});

test("the menu shows the page's commands and sends their ids back", async () => {
  const { electron, becomeReady } = startDesktop(scratch(), []);
  const { desktop } = await becomeReady();
  const heard = vi.fn();
  desktop.onCommand(heard);
  const undo = { id: 'undo', title: 'Undo', key: '$mod+KeyZ', enabled: true };
  await desktop.request({ kind: 'menu', menus: [{ title: 'Edit', sections: [[undo]] }] });

  const { submenu } = electron.Menu.setApplicationMenu.mock.lastCall[0].at(-1);
  expect(submenu[0]).toMatchObject({ label: 'Undo', accelerator: 'CmdOrCtrl+Z', registerAccelerator: false });
  expect(submenu).toContainEqual({ role: 'paste' });
  submenu[0].click();
  expect(heard).toHaveBeenCalledWith('undo');
});

test('dialogs and dropped files give paths', async () => {
  const { electron, becomeReady } = startDesktop(scratch(), []);
  const { desktop } = await becomeReady();
  const pick = (mode) =>
    desktop.request({ kind: 'pick', pick: { title: 'Pick', action: 'Pick', mode, folder: 'games' } });
  electron.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['chosen'] });
  electron.dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });

  expect([await pick('folder'), await pick('save')]).toEqual([['chosen'], []]);
  expect(electron.dialog.showOpenDialog.mock.lastCall[1]).toMatchObject({
    defaultPath: 'games',
    properties: ['openDirectory', 'createDirectory'],
  });
  expect(desktop.pathOf({ pathOnDisk: 'dropped' })).toBe('dropped');
});

test('with a command, it runs that beside any open app, and exits without a window', async () => {
  const out = join(scratch(), 'out');
  const { electron, page } = startDesktop(scratch(), ['--no-sandbox', 'extract', makeJam(), out]);
  await vi.waitUntil(() => electron.app.exit.mock.calls.length > 0, 20_000);
  expect([electron.app.exit.mock.lastCall, readFiles(out)['A.TXT']]).toEqual([[0], 'a']);
  expect([page.window, electron.app.requestSingleInstanceLock.mock.calls]).toEqual([undefined, []]);
});

test('a file manager may name the file by its address', async () => {
  const jam = makeJam();
  expect(await openIn(await startDesktop(scratch(), [pathToFileURL(jam).href]).becomeReady())).toBe(jam);
});

test('after `--`, which Windows needs before a word such as stage:port, a command is still found', async () => {
  const out = join(scratch(), 'out');
  const { electron } = startDesktop(scratch(), ['--', 'extract', makeJam(), out]);
  await vi.waitUntil(() => electron.app.exit.mock.calls.length > 0, 20_000);
  expect([electron.app.exit.mock.lastCall, readFiles(out)['A.TXT']]).toEqual([[0], 'a']);
});

test('a video of any size is served to the end of the range, with its length', async () => {
  const bytes = randomBytes(5 * 2 ** 20);
  const { electron, page, becomeReady } = startDesktop(scratch(), []);
  const from = join(scratch({ 'a.mp4': bytes }), 'a.mp4');
  const { value: address } = await (await becomeReady()).call('video', { from });
  const [, serve] = electron.protocol.handle.mock.calls[0];
  const response = await serve(new Request(new URL(address, page.url), { headers: { range: 'bytes=1-' } }));
  expect(response.headers.get('content-length')).toBe(String(bytes.length - 1));
  expect(sha256(await response.bytes())).toBe(sha256(bytes.subarray(1)));
});

describe('a copy for another program, which the system hands back to Brickyard,', () => {
  async function handOut(platform: string) {
    const [home, folder] = [scratch(), scratch({ 'my level.nrn': 'Stop' })];
    const first = startDesktop(home, [folder], { platform });
    const bridge = await first.becomeReady();
    await bridge.call('editOutside', { path: 'my level.nrn' });
    return { home, folder, first, bridge, copy: first.electron.shell.openPath.mock.lastCall[0] };
  }

  test('goes to the "Open with" dialog on Windows, and never to the open app', async () => {
    const { home, copy } = await handOut('win32');
    const { electron, spawn } = startDesktop(home, [copy], { isFirstInstance: false, platform: 'win32' });
    expect(spawn.mock.lastCall[1]).toEqual(['shell32.dll,OpenAs_RunDLL', copy]);
    spawn.mock.results[0].value.emit('spawn');
    await vi.waitUntil(() => electron.app.quit.mock.calls.length > 0);
    expect(electron.app.requestSingleInstanceLock).not.toHaveBeenCalled();
  });

  test('is shown in its folder on macOS, and the game stays open', async () => {
    const { folder, first, bridge, copy } = await handOut('darwin');
    const { electron } = first;
    electron.app.emit('open-file', { preventDefault: vi.fn() }, copy);
    await vi.waitUntil(() => electron.shell.showItemInFolder.mock.calls.length > 0);
    expect([electron.shell.showItemInFolder.mock.lastCall, await openIn(bridge)]).toEqual([[copy], folder]);
  });
});
