import { FolderPlus, PackageOpen, PackagePlus, Play, Puzzle } from '@lucide/svelte';
import type { ModChange, Winners } from '../../core/mods/record';
import { gameNamed } from '../../core/registry/installs';
import type { App } from '../state/app.svelte';
import { type Command, onSource } from './command';
import { applyChanges, NOT_APPLIED } from './source';
import { sidebarView } from './view';

export const NOT_CHANGED = 'The game was left as it was';

export const showMods = sidebarView('mods', { title: 'Mods', icon: Puzzle, keys: ['$mod+Shift+M'] });

export async function rebuild(app: App, change: ModChange, winners: Winners = {}): Promise<void> {
  app.notify(await app.client.enqueue('changeMods', { change, winners }));
}

/** Changes the mods, after a confirmation dialog if there is a new mod, a warning or a clash. */
export async function changeMods(app: App, change: ModChange): Promise<void> {
  const preview = await app.client.enqueue('previewMods', { change, winners: {} });
  const needsNoPreview =
    change.kind !== 'install' &&
    preview.notes.length === 0 &&
    preview.overlaps.every(({ clashes }) => clashes === 0);
  if (needsNoPreview) await rebuild(app, change);
  else app.dialogs.show({ kind: 'mods', change, preview });
}

function installCommand(mode: 'file' | 'folder', title: string, icon: Command['icon']): Command {
  return onSource({
    id: `install-mod-${mode}`,
    title,
    icon,
    failure: 'Nothing was installed',
    async run(workspace, app) {
      workspace.showSidebar('mods');
      const extensions = mode === 'file' ? ['zip', 'pip', 'jam', 'wad', 'wadp'] : undefined;
      const prompt = `Choose the mod's ${mode === 'file' ? 'package' : 'folder'}`;
      const from = await app.pickOne(mode, prompt, 'Choose', { extensions });
      if (from !== undefined) await changeMods(app, { kind: 'install', from });
    },
  });
}

export const install = installCommand('file', 'Install a mod…', PackagePlus);
export const installFolder = installCommand('folder', 'Install a folder as a mod…', FolderPlus);

export const exportMod = onSource({
  id: 'export-mod',
  title: 'Export as a mod…',
  icon: PackageOpen,
  when: ({ source }) => source.changes.some(({ kind }) => kind !== 'reverted'),
  run: (_workspace, app) => app.dialogs.show({ kind: 'export-mod' }),
});

async function askForCommand(app: App, then?: () => Promise<void>): Promise<void> {
  const initial =
    (await app.client.call('playCommand', {})) || gameNamed(app.workspace?.source.game)?.install?.program;
  async function submit(command: string): Promise<void> {
    await app.client.call('savePlayCommand', { command });
    if (then) void app.attempt(NOT_APPLIED, then);
  }
  const hint =
    "It is run in the game's folder, as in a terminal. It stays on this machine: no project or mod can set it.";
  const title = 'The command that starts the game';
  const action = then ? 'Apply and play' : 'Save';
  app.dialogs.prompt({ title, label: 'Command', action, initial, hint, submit });
}

export const setPlayCommand = onSource({
  id: 'set-play-command',
  title: 'Set the play command…',
  run: (_workspace, app) => askForCommand(app),
});

export const play = onSource({
  id: 'apply-and-play',
  title: 'Apply and play',
  icon: Play,
  keys: ['$mod+Shift+Enter'],
  failure: NOT_APPLIED,
  async run(workspace, app) {
    async function applyAndPlay(): Promise<void> {
      await app.waitForEdits();
      if (workspace.pending.length > 0 && !(await applyChanges(app))) return;
      await app.attempt('The game did not start', async () => {
        await app.client.call('play', {});
        app.toasts.show({ text: 'Started the game.' });
      });
    }
    const command = await app.client.call('playCommand', {});
    await (command === '' ? askForCommand(app, applyAndPlay) : applyAndPlay());
  },
});
