// Commands for the tabs, and for two editors side by side.
import { ChevronDown, Columns2 } from '@lucide/svelte';
import { parentOf } from '../../core/paths';
import type { Workspace } from '../state/workspace.svelte';
import { iconFor } from '../ui/file-icon';
import { type Command, onSource, type Sections } from './command';

const hasTab = ({ tabs }: Workspace): boolean => tabs.active !== undefined;
const isSplit = ({ tabs }: Workspace): boolean => tabs.sides.length > 1;

function tabStep(steps: number, name: string, key: string): Command {
  return onSource({
    id: `${name.toLowerCase()}-tab`,
    title: `${name} tab`,
    keys: [`$mod+${key}`],
    browserKeys: [`Alt+${key}`],
    when: ({ tabs }) => tabs.shown.length > 1,
    run: (workspace) => workspace.activate(workspace.tabs.neighbour(steps)),
  });
}

export const nextTab = tabStep(1, 'Next', 'PageDown');
export const previousTab = tabStep(-1, 'Previous', 'PageUp');

export const listTabs = onSource({
  id: 'list-tabs',
  title: 'List open tabs…',
  icon: ChevronDown,
  when: ({ tabs }) => tabs.shown.length > 0,
  run(workspace, app) {
    const choices = workspace.tabs.shown.map((tab) => ({
      label: workspace.titleOf(tab),
      detail: parentOf(workspace.shortPath(tab.path)),
      icon: iconFor(tab.path),
      remark: tab === workspace.tabs.active ? 'in front' : undefined,
      run: () => workspace.activate(tab),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Go to which tab?', choices });
  },
});

export const showAs = onSource({
  id: 'show-as',
  title: 'Show this file as…',
  when: ({ tabs }) => (tabs.active?.editors.length ?? 0) > 1,
  run(workspace, app) {
    const tab = workspace.tabs.active;
    const choices = tab?.editors.map(({ id, title }) => ({
      label: title,
      run: () => workspace.showAs(tab, id),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Show it in which editor?', choices: choices ?? [] });
  },
});

export const closeTab = onSource({
  id: 'close-tab',
  title: 'Close tab',
  keys: ['$mod+W'],
  browserKeys: ['Alt+KeyW'],
  when: (workspace) => hasTab(workspace) || isSplit(workspace),
  run: (workspace) =>
    workspace.closeTabs(workspace.tabs.shown.filter((tab) => tab === workspace.tabs.active)),
});

export const closeOtherTabs = onSource({
  id: 'close-other-tabs',
  title: 'Close other tabs',
  when: (workspace) => hasTab(workspace) && workspace.tabs.shown.length > 1,
  run: (workspace) =>
    workspace.closeTabs(workspace.tabs.shown.filter((tab) => tab !== workspace.tabs.active)),
});

export const closeAllTabs = onSource({
  id: 'close-all-tabs',
  title: 'Close all tabs',
  when: ({ tabs }) => tabs.shown.length > 0,
  run: (workspace) => workspace.closeTabs(workspace.tabs.shown),
});

export const splitEditor = onSource({
  id: 'split-editor',
  title: 'Split editor: move this tab across',
  icon: Columns2,
  keys: ['$mod+Backslash'],
  when: hasTab,
  run(workspace) {
    workspace.tabs.split();
    workspace.activate(workspace.tabs.active);
  },
});

export const openToSide = onSource({
  id: 'open-to-side',
  title: 'Open to the side',
  icon: Columns2,
  keys: ['$mod+Enter'],
  scope: 'files',
  when: ({ single }) => single?.kind === 'file',
  run: (workspace) => workspace.openFile(workspace.single?.path ?? '', { isToSide: true }),
});

export const goToOtherSide = onSource({
  id: 'go-to-other-side',
  title: 'Go to the other editor',
  keys: ['Alt+Backslash'],
  when: isSplit,
  run: (workspace) => workspace.activate(workspace.tabs.frontOn(workspace.tabs.otherSide)),
});

export const joinEditors = onSource({
  id: 'join-editors',
  title: 'Join the two editors',
  when: isSplit,
  run(workspace) {
    workspace.tabs.join();
    workspace.activate(workspace.tabs.active);
  },
});

export const TAB_CONTEXT_MENU: Sections = [
  [closeTab, closeOtherTabs, closeAllTabs],
  [splitEditor, joinEditors],
];
