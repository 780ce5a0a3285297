// The one list of commands, in the order that menus show them.
import type { Menus } from '../../core/host/desktop-api';
import { PICTURE_MENUS } from '../editors/picture/commands';
import { GAMES } from '../games';
import type { App } from '../state/app.svelte';
import { type Command, isEnabled, keysOf, type Menu, type Sections, submenu } from '../commands/command';
import * as clipboard from '../commands/clipboard';
import * as convert from '../commands/convert';

import * as edit from '../commands/edit';
import * as history from '../commands/history';
import * as mods from '../commands/mods';
import { SEARCH_COMMANDS } from '../commands/search';
import * as source from '../commands/source';
import * as tabs from '../commands/tabs';
import * as view from '../commands/view';
import { HEX_MENU } from '../editors/hex/commands';
import { TRANSPORT_COMMANDS } from '../editors/transport';
import { searchManual, showAbout, showHelp, showManual } from '../help/manual-commands';
import { nextStep, showTutorials } from '../help/tutorial-commands';
import { EXPORT_VIEW } from '../scene/commands';
import { MENU_3D } from '../scene3d/commands';

export const FOLDER_COMMANDS = GAMES.flatMap(({ folderCommands = [] }) => folderCommands);

const CLIPBOARD = [clipboard.cutFiles, clipboard.copyFiles, clipboard.pasteFiles, clipboard.duplicate];

export const MENUS: readonly Menu[] = [
  {
    title: 'File',
    sections: [
      [source.openArchive, source.openFolder, source.openDemo],
      [source.apply, source.restore, source.check],
      [source.extractAll, source.extractSelection, source.exportArchive, source.packFolder],
      [convert.exportFile, convert.importFile, source.extractConverted],
      EXPORT_VIEW,
      [history.compareAny],
      [view.showSettings, source.closeSource],
    ],
  },
  {
    title: 'Edit',
    sections: [
      [edit.undo, edit.redo],
      CLIPBOARD,
      submenu('New', [edit.newFile, edit.newFolder, ...GAMES.flatMap(({ newCommands = [] }) => newCommands)]),
      submenu('Add', [edit.addFiles, edit.addFolder, edit.addContents]),
      [convert.replace, edit.editOutside, edit.rename, edit.move, edit.remove],
      [edit.revert, edit.revertAll],
      [view.copyPath],
    ],
  },
  { title: 'Find', sections: [[view.find], SEARCH_COMMANDS] },
  {
    title: 'View',
    sections: [
      [
        view.showFiles,
        view.showSearch,
        view.showChanges,
        history.showHistory,
        history.showNotes,
        mods.showMods,
        ...GAMES.flatMap(({ views }) => views.map(({ command }) => command)),
      ],
      [view.toggleSidebar, view.toggleInspector, view.toggleProblems, view.collapseAll],
      [tabs.splitEditor, tabs.openToSide, tabs.joinEditors],
      submenu('Show as', [tabs.showAs, view.openAsText, view.openAsHex, convert.showPictures]),
      submenu('Appearance', [...view.THEMES, ...view.ZOOMS, view.toggleWrap]),
    ],
  },
  {
    title: 'Go',
    sections: [
      [view.goToFile, view.goTo, ...FOLDER_COMMANDS, view.goToDefinition],
      TRANSPORT_COMMANDS,
      [tabs.nextTab, tabs.previousTab, tabs.listTabs, tabs.goToOtherSide],
      [tabs.closeTab, tabs.closeOtherTabs, tabs.closeAllTabs],
      [view.nextPart, view.previousPart],
    ],
  },
  {
    title: 'Project',
    sections: [
      [history.takeSnapshot, history.compareSnapshots, history.compareAll, history.compareFile],
      [history.addNote, history.toggleBookmark],
      [mods.exportMod, mods.install, mods.installFolder],
      [...GAMES.flatMap(({ projectCommands = [] }) => projectCommands), mods.play, mods.setPlayCommand],
      [history.saveProjectAs, history.repoint, history.compact],
    ],
  },
  ...PICTURE_MENUS,
  ...GAMES.flatMap(({ menus }) => menus),
  MENU_3D,
  HEX_MENU,
  {
    title: 'Help',
    sections: [
      [showManual, showHelp, searchManual],
      [showTutorials, nextStep],
      [view.showCommands, view.showShortcuts],
      [view.showReport, showAbout],
    ],
  },
];

export const COMMANDS = [...new Set(MENUS.flatMap(({ sections }) => sections.flat()))];

export const visibleMenus = ({ workspace, page: shown }: App): Menu[] =>
  MENUS.filter(({ session, page }) =>
    page ? page === shown : !session || session.of(workspace?.editor) !== undefined,
  );

export const FILE_CONTEXT_MENU: Sections = [
  [tabs.openToSide, view.openAsText, view.openAsHex, convert.showPictures, edit.editOutside],
  CLIPBOARD,
  [convert.importFile, source.extractConverted],
  [convert.replace, source.extractSelection, view.copyPath],
  [history.compareFile, history.addNote],
  [edit.addFiles, edit.addFolder, edit.addContents, edit.newFile, edit.newFolder],
  [edit.rename, edit.move, edit.revert, edit.remove],
];

export function nativeMenus(app: App): Menus {
  const describe = (command: Command): Menus[number]['sections'][number][number] => ({
    id: command.id,
    title: command.title,
    key: keysOf(app, command)[0],
    // Text fields have a history of their own, which the page cannot see.
    enabled: isEnabled(app, command) || command === edit.undo || command === edit.redo,
  });
  return visibleMenus(app).map(({ title, sections }) => ({
    title,
    sections: sections.map((section) =>
      section.map((command) => ({ ...describe(command), submenu: section.title })),
    ),
  }));
}
