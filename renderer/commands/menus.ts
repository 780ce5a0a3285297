// The one list of commands, in the order that menus show them.
import type { Menus } from '../../core/host/desktop-api';
import { nextStep } from '../demo/tasks';
import type { App } from '../state/app.svelte';
import { type Command, isEnabled, keysOf } from './command';
import * as converting from './convert';
import * as editing from './edit';
import * as history from './history';
import * as mods from './mods';
import * as navmesh from '../games/battlefield/navmesh/commands';
import * as replay from '../games/rivals/replay/commands';
import * as script from '../games/raiders/commands';
import * as source from './source';
import * as track from '../games/racers/track/commands';
import * as view from './view';

export type Sections = readonly (readonly Command[])[];

interface Menu {
  readonly title: string;
  readonly sections: Sections;
  /** The menu of an editor is there only while that is on show. */
  readonly editor?: 'track' | 'debug' | 'scenario' | 'replay' | 'navmesh';
}

export const MENUS: readonly Menu[] = [
  {
    title: 'File',
    sections: [
      [source.openArchive, source.openFolder, source.openDemo],
      [source.apply, source.restore, source.check],
      [source.extractAll, source.extractSelection, source.exportArchive, source.packFolder],
      [converting.exportFile, converting.importFile, source.extractConverted],
      [history.compareAny],
      [source.closeSource],
    ],
  },
  {
    title: 'Edit',
    sections: [
      [editing.undo, editing.redo],
      [
        editing.newFile,
        script.newScript,
        editing.newFolder,
        editing.addFiles,
        editing.addFolder,
        editing.addContents,
      ],
      [converting.replace, editing.editOutside, editing.rename, editing.move, editing.remove],
      [editing.revert, editing.revertAll],
      [view.find, view.copyPath],
    ],
  },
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
        track.showTracks,
        script.showLevels,
        script.showReference,
        navmesh.showBattlefields,
        replay.showLibrary,
      ],
      [view.toggleSidebar, view.toggleInspector, view.toggleProblems],
      [view.openAsText, view.openAsHex, converting.showPictures, view.toggleWrap],
      view.THEMES,
      view.ZOOMS,
    ],
  },
  {
    title: 'Go',
    sections: [
      [view.goToFile, view.goTo, track.openTrack, script.goToDefinition],
      [view.nextTab, view.previousTab, view.closeTab, view.closeAllTabs],
      [view.nextPart, view.previousPart],
    ],
  },
  {
    title: 'Project',
    sections: [
      [history.takeSnapshot, history.compareAll, history.compareFile],
      [history.addNote, history.toggleBookmark],
      [mods.exportMod, mods.install, mods.installFolder],
      [mods.play, mods.setPlayCommand],
      [history.saveProjectAs, history.repoint, history.compact],
    ],
  },
  {
    title: 'Track',
    editor: 'track',
    sections: [
      [track.play],
      track.TOOLS.map(({ command }) => command),
      [track.selectAll, track.smooth, track.simplify, track.deleteSelection],
      [track.generate, track.fromGhost, ...track.PATH_COMMANDS],
      track.EXPORTS,
    ],
  },
  {
    title: 'Script',
    editor: 'debug',
    sections: [
      [script.run, script.pause, script.runToCursor, script.stop],
      [script.stepOver, script.stepInto, script.stepOut, script.stepWord, script.stepTick],
      [script.stepBack, script.tickBack, script.reverse],
      [script.toggleBreakpoint, script.toggleBytecode],
    ],
  },
  { title: 'Scenario', editor: 'scenario', sections: [[script.runScenario, script.debugScenario]] },
  {
    title: 'Replay',
    editor: 'replay',
    sections: [
      [replay.play, replay.stepBack, replay.stepOn, replay.previousPress, replay.nextPress],
      [...replay.RANGE_COMMANDS, replay.loop, replay.addMarker, replay.removeMarker],
      [...replay.TOOLS.map(({ command }) => command), ...replay.ZOOMS],
      replay.FRAME_COMMANDS,
      [replay.attachVideo, ...replay.ANONYMISING],
    ],
  },
  {
    title: 'Navmesh',
    editor: 'navmesh',
    sections: [
      navmesh.TOOLS.map(({ command }) => command),
      [navmesh.deleteFaces, navmesh.fillHole, navmesh.bridge],
      navmesh.MENDING,
      [...navmesh.RECOVERING, ...navmesh.TRANSFERS, ...navmesh.BUILD_NEW],
    ],
  },
  { title: 'Help', sections: [[view.showCommands, view.showShortcuts], [nextStep], [view.showReport]] },
];

export const COMMANDS = MENUS.flatMap(({ sections }) => sections.flat());

export const menusOnShow = ({ workspace }: App): Menu[] =>
  MENUS.filter(({ editor }) => editor === undefined || workspace?.editor?.[editor] !== undefined);

export const FILE_CONTEXT_MENU: Sections = [
  [view.openAsText, view.openAsHex, converting.showPictures, editing.editOutside],
  [converting.importFile, source.extractConverted],
  [converting.replace, source.extractSelection, view.copyPath],
  [history.compareFile, history.addNote],
  [editing.addFiles, editing.addFolder, editing.addContents, editing.newFile, editing.newFolder],
  [editing.rename, editing.move, editing.revert, editing.remove],
];

export function nativeMenus(app: App): Menus {
  const describe = (command: Command): Menus[number]['sections'][number][number] => ({
    id: command.id,
    title: command.title,
    key: keysOf(app, command)[0],
    // Text fields have a history of their own, which the page cannot see.
    enabled: isEnabled(app, command) || command === editing.undo || command === editing.redo,
  });
  return menusOnShow(app).map(({ title, sections }) => ({
    title,
    sections: sections.map((section) => section.map(describe)),
  }));
}
