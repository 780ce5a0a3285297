import {
  Binary,
  ChevronsDownUp,
  CircleAlert,
  Files,
  GitCompareArrows,
  Keyboard,
  LocateFixed,
  Monitor,
  Moon,
  PanelLeft,
  PanelRight,
  ScrollText,
  Search,
  Settings as SettingsIcon,
  Sun,
  TextInitial,
  TextWrap,
} from '@lucide/svelte';
import { tick } from 'svelte';
import type { Settings } from '../../core/api';
import type { App } from '../state/app.svelte';
import type { Pane } from '../state/workspace.svelte';
import { focusPart } from '../ui/focus';
import { type Command, type Details, onSource } from './command';

const ZOOM_STEP = 1.1;

const idFromTitle = (title: string): string => title.toLowerCase().replaceAll(' ', '-');

export const goToFile: Command = {
  id: 'go-to-file',
  title: 'Go to file…',
  icon: Search,
  keys: ['$mod+P'],
  run: (app) => app.dialogs.show({ kind: 'palette', query: app.workspace ? '' : '>' }),
};

export const showCommands: Command = {
  id: 'show-commands',
  title: 'Show all commands…',
  keys: ['$mod+Shift+P'],
  run: (app) => app.dialogs.show({ kind: 'palette', query: '>' }),
};

export const showShortcuts: Command = {
  id: 'show-shortcuts',
  title: 'Keyboard shortcuts',
  icon: Keyboard,
  keys: ['$mod+/'],
  run: (app) => app.dialogs.show({ kind: 'shortcuts' }),
};

export const showReport: Command = {
  id: 'show-report',
  title: 'Log and report…',
  icon: ScrollText,
  run: async (app) => app.dialogs.show({ kind: 'report', report: await app.client.call('report', {}) }),
};

export function sidebarView(view: string, details: Details): Command {
  return onSource({
    ...details,
    id: `show-${view}`,
    async run(workspace, app) {
      app.page = undefined;
      workspace.showSidebar(view);
      await tick();
      document.querySelector<HTMLElement>(`[data-scope="${view}"]`)?.focus();
    },
  });
}

export const showFiles = sidebarView('files', { title: 'Files', icon: Files, keys: ['$mod+Shift+E'] });
export const showSearch = sidebarView('search', { title: 'Search', icon: Search, keys: ['$mod+Shift+F'] });
export const showChanges = sidebarView('changes', {
  title: 'Changes',
  icon: GitCompareArrows,
  keys: ['$mod+Shift+G'],
});

function paneToggle(pane: Pane, title: string, icon: Command['icon'], key: string): Command {
  return onSource({
    id: `toggle-${pane}`,
    title,
    icon,
    keys: [key],
    run: (workspace) => workspace.togglePane(pane),
  });
}

export const toggleSidebar = paneToggle('sidebar', 'Toggle sidebar', PanelLeft, '$mod+B');
export const toggleInspector = paneToggle('inspector', 'Toggle inspector', PanelRight, '$mod+Shift+B');
export const toggleProblems = paneToggle('problems', 'Toggle problems', CircleAlert, '$mod+J');

/** Moves the focus between panes. Tab is no substitute: it stops at every button, and indents in a text editor. */
function partStep(steps: number, title: string, key: string): Command {
  const id = idFromTitle(title);
  return { id, title, keys: [key], run: ({ workspace }) => focusPart(steps, workspace?.editor) };
}

export const nextPart = partStep(1, 'Next part of the window', '$mod+F6');
export const previousPart = partStep(-1, 'Previous part of the window', '$mod+Shift+F6');

function openWith(editor: string, title: string, icon: Command['icon']): Command {
  return onSource({
    id: `open-as-${editor}`,
    title,
    icon,
    when: ({ single }) => single !== undefined && single.kind !== 'folder',
    run: (workspace) => workspace.openFile(workspace.single?.path ?? '', { editor }),
  });
}

export const openAsText = openWith('text', 'Open as text', TextInitial);
export const openAsHex = openWith('hex', 'Open as hex', Binary);

export const toggleWrap: Command = {
  id: 'toggle-wrap',
  title: 'Word wrap',
  icon: TextWrap,
  keys: ['Alt+KeyZ'],
  run: (app) => app.changeSettings({ wrapsLines: !app.state?.settings.wrapsLines }),
};

/** A command that calls a method of the open editor, if the editor has it. */
function editorAction(
  method: 'find' | 'goTo' | 'goToDefinition',
  details: Details & { id: string },
): Command {
  return onSource({
    ...details,
    when: ({ editor }) => editor?.[method] !== undefined,
    run: ({ editor }) => editor?.[method]?.(),
  });
}

export const find = editorAction('find', { id: 'find', title: 'Find and replace…', keys: ['$mod+F'] });
export const goTo = editorAction('goTo', {
  id: 'go-to',
  title: 'Go to line or offset…',
  icon: LocateFixed,
  keys: ['$mod+G'],
});
export const goToDefinition = editorAction('goToDefinition', {
  id: 'go-to-definition',
  title: 'Go to label, macro or file',
  keys: ['F12'],
  scope: 'code',
});

export const copyPath = onSource({
  id: 'copy-path',
  title: 'Copy path',
  when: ({ selected }) => selected.length > 0,
  run: ({ selectedPaths }) => navigator.clipboard.writeText(selectedPaths.join('\n')),
});

export const collapseAll = onSource({
  id: 'collapse-all',
  title: 'Collapse all folders',
  icon: ChevronsDownUp,
  run: ({ explorer }) => explorer.expanded.clear(),
});

export const showSettings: Command = {
  id: 'show-settings',
  title: 'Settings',
  icon: SettingsIcon,
  keys: ['$mod+Comma'],
  run: (app) => (app.page = app.page === 'settings' ? undefined : 'settings'),
};

function themeChoice(theme: Settings['theme'], title: string, icon: Command['icon']): Command {
  return { id: `theme-${theme}`, title, icon, run: (app) => app.changeSettings({ theme }) };
}

export const THEMES = [
  themeChoice('system', 'Theme: follow the system', Monitor),
  themeChoice('light', 'Theme: light', Sun),
  themeChoice('dark', 'Theme: dark', Moon),
];

/** Zoom commands are for the desktop only, since a browser zooms with the same keys. */
function zoomCommand(title: string, keys: string[], next: (zoom: number) => number): Command {
  const run = (app: App): unknown =>
    app.changeSettings({ zoom: Math.min(3, Math.max(0.5, next(app.state?.settings.zoom ?? 1))) });
  return { id: idFromTitle(title), title, keys, isDesktopOnly: true, run };
}

export const ZOOMS = [
  zoomCommand('Zoom in', ['$mod+=', '$mod+Shift+Equal', '$mod+NumpadAdd'], (zoom) => zoom * ZOOM_STEP),
  zoomCommand('Zoom out', ['$mod+-'], (zoom) => zoom / ZOOM_STEP),
  zoomCommand('Reset zoom', ['$mod+0'], () => 1),
];
