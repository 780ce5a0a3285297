// Commands for the project's history, its notes and its file.
import { Bookmark, Camera, Diff, NotebookPen, RotateCcwClock, Save, StickyNote } from '@lucide/svelte';
import { type NewNote, describePlace } from '../../core/history/notes';
import { nameOf } from '../../core/paths';
import { compareWithOriginal } from '../state/comparison';
import type { Workspace } from '../state/workspace.svelte';
import { type Command, execute, onSource } from './command';
import { pickTarget } from './save-dialogs';
import { sidebarView } from './view';

export const showHistory = sidebarView('history', {
  title: 'History',
  icon: RotateCcwClock,
  keys: ['$mod+Shift+H'],
});
export const showNotes = sidebarView('notes', { title: 'Notes and bookmarks', icon: NotebookPen });

export const takeSnapshot = onSource({
  id: 'take-snapshot',
  title: 'Take a snapshot…',
  icon: Camera,
  run(workspace, app) {
    async function submit(typed: string): Promise<void> {
      const name = typed.trim().slice(0, 200) || new Date().toLocaleString();
      await app.client.enqueue('takeSnapshot', { name });
      workspace.showSidebar('history');
    }
    const hint = 'You can compare with it, or go back to it, whatever you do next.';
    app.dialogs.prompt({ title: 'Take a snapshot', label: 'Name', action: 'Take snapshot', hint, submit });
  },
});

export const compareSnapshots = onSource({
  id: 'compare-snapshots',
  title: 'Compare two snapshots…',
  icon: Diff,
  async run(_workspace, app) {
    const { moments } = await app.client.enqueue('timeline', { most: 0 });
    const snapshots = moments.filter(({ kind }) => kind === 'snapshot');
    if (snapshots.length > 0) app.dialogs.show({ kind: 'snapshots', snapshots });
    else {
      const choices = [{ label: takeSnapshot.title, run: () => execute(app, takeSnapshot) }];
      const text = 'Take one now, and another after your next edits.';
      await app.dialogs.ask({ title: 'There are no snapshots yet', text, choices });
    }
  },
});

export const compareAll = onSource({
  id: 'compare-all',
  title: 'Compare all with the original',
  icon: Diff,
  when: ({ source }) => source.changes.length > 0,
  run: (_workspace, app) => (app.comparison = compareWithOriginal()),
});

export const compareFile = onSource({
  id: 'compare-file',
  title: 'Compare with the original',
  icon: Diff,
  when: ({ single, marks }) => single?.kind === 'file' && marks.changes.has(single.path),
  run: ({ single }, app) => (app.comparison = compareWithOriginal(single?.path)),
});

export const compareAny: Command = {
  id: 'compare-any',
  title: 'Compare two archives, folders or files…',
  icon: Diff,
  run: (app) => app.dialogs.show({ kind: 'compare' }),
};

/** Returns an empty note at the current place in the editor, or else on the selected file. */
function noteHere(workspace: Workspace): NewNote | undefined {
  const { editor, tabs, single } = workspace;
  const isInEditor = editor !== undefined && (!single || single.path === tabs.active?.path);
  const { path = isInEditor ? tabs.active?.path : single?.path, place = {} } =
    (isInEditor ? editor.here?.() : undefined) ?? {};
  return path === undefined ? undefined : { path, place, text: '', tags: [], isBookmark: false };
}

const hasPlace = ({ single, tabs }: Workspace): boolean => (single ?? tabs.active) !== undefined;

export const addNote = onSource({
  id: 'add-note',
  title: 'Add a note or tags…',
  icon: StickyNote,
  keys: ['Alt+KeyN'],
  when: hasPlace,
  run(workspace, app) {
    const note = noteHere(workspace);
    if (note) app.dialogs.show({ kind: 'note', note });
  },
});

export const toggleBookmark = onSource({
  id: 'toggle-bookmark',
  title: 'Toggle bookmark',
  icon: Bookmark,
  keys: ['Alt+KeyB'],
  when: hasPlace,
  async run(workspace, app) {
    const here = noteHere(workspace);
    if (!here) return;
    const where = describePlace(here);
    const old = workspace.source.notes.find(
      ({ path, place }) => path === here.path && describePlace({ path, place }) === where,
    );
    const isOnlyBookmark = old?.isBookmark === true && old.text === '' && old.tags.length === 0;
    await (isOnlyBookmark
      ? app.client.call('deleteNote', { id: old.id, isToggle: true })
      : app.client.call('saveNote', { ...(old ?? here), isBookmark: !old?.isBookmark }));
    const verb = old?.isBookmark ? 'Removed the bookmark from' : 'Bookmarked';
    app.toasts.show({ text: `${verb} ${where && `${where} of `}${nameOf(here.path)}.` });
  },
});

export const saveProjectAs = onSource({
  id: 'save-project-as',
  title: 'Save project as…',
  icon: Save,
  failure: 'The project was not saved under that name',
  async run({ source }, app) {
    const name = `${source.title}.brickyard`;
    const to = await pickTarget(app, { title: 'Save the project as', action: 'Save', name });
    if (to !== undefined) app.notify(await app.client.enqueue('saveProjectAs', { to }));
  },
});

export const repoint = onSource({
  id: 'repoint',
  title: 'Point the project at its game…',
  failure: 'The project was left as it was',
  when: ({ source }) => source.projectName !== undefined || source.isMissing,
  async run({ source }, app) {
    const mode = source.location === source.folder ? 'folder' : 'file';
    const to = await app.pickOne(mode, `Choose where ${source.title} is`, 'Choose', { folder: undefined });
    if (to !== undefined) app.notify(await app.client.enqueue('repoint', { to }));
  },
});

export const compact = onSource({
  id: 'compact',
  title: 'Compact the project…',
  run(_workspace, app) {
    const run = (keepsSteps: boolean): Promise<void> =>
      app.attempt('The project was not compacted', async () => {
        const text = 'Earlier steps can then no longer be undone. Your edits, snapshots and notes stay.';
        const question = { title: 'Clear the whole history?', text, action: 'Clear history' };
        if (keepsSteps || (await app.dialogs.ask(question)))
          app.notify(await app.client.enqueue('compact', { keepsSteps }));
      });
    const choices = [
      { label: 'Keep the history', detail: 'Frees only unused data', run: () => run(true) },
      { label: 'Clear the history', detail: 'Edits, snapshots and notes stay', run: () => run(false) },
    ];
    app.dialogs.show({ kind: 'choice', title: 'Compact the project', choices });
  },
});
