// Rock Raiders scripts. The debugger's keys are those of VS Code.
import {
  ArrowDownToDot,
  ArrowUpFromDot,
  Binary,
  Bug,
  FileCode,
  Map as MapIcon,
  Pause,
  Play,
  RedoDot,
  Rewind,
  SkipForward,
  Square,
  UndoDot,
} from '@lucide/svelte';
import { isSource } from '../../../../core/games/raiders/nerp/names';
import { NEW_SCRIPT } from '../../../../core/games/raiders/nerp/template';
import { endingIn, nameOf } from '../../../../core/paths';
import { type Command, editorCommands, type Menu, onSource, submenu } from '../../../commands/command';
import { edit } from '../../../commands/edit';
import { MAP_ZOOMS } from '../../../scene/commands';
import { SessionKey } from '../../../state/editor-handle';
import {
  breakOnCall,
  dropLaterInputs,
  PAGES,
  SCENARIO_COMMANDS,
  toggleHex,
  useThisScript,
} from './panel-commands';
import { askAgain, closeAnswer, goToEnd, howHere, howLost, howWon } from './solver-commands';
import type { DebugSession } from './session.svelte';
import type { StepKind } from '../../../../core/games/raiders/nerp/debug/debugger';

export const DEBUG = new SessionKey<DebugSession>('debug');
export const SCENARIO = new SessionKey<{ run(): Promise<void>; debug(): Promise<void> }>('scenario');

const onDebugger = editorCommands(DEBUG);

type When = (session: DebugSession) => boolean;
type Action = (session: DebugSession) => unknown;

const canRun: When = ({ engine, isRunning }) => engine !== undefined && !isRunning;
const hasStarted: When = ({ moment }) => moment !== undefined;
const isRunning: When = (session) => session.isRunning;
const always: When = () => true;

function debugCommand(title: string, key: string, when: When, act: Action, icon?: Command['icon']): Command {
  return onDebugger(title.toLowerCase().replaceAll(' ', '-'), { title, icon, keys: [key] }, act, when);
}

function stepCommand(
  title: string,
  key: string,
  kind: StepKind,
  direction: 1 | -1,
  icon?: Command['icon'],
): Command {
  const when = direction > 0 ? canRun : hasStarted;
  return {
    ...debugCommand(title, key, when, (session) => session.step(kind, direction), icon),
    repeats: true,
  };
}

export const run = debugCommand('Run', 'F5', canRun, (session) => session.resume(), Play);
export const pause = debugCommand('Pause', 'F6', isRunning, (session) => session.pause(), Pause);
export const stop = debugCommand(
  'Stop debugging',
  'Shift+F5',
  hasStarted,
  (session) => session.stop(),
  Square,
);
export const runToCursor = debugCommand('Run to cursor', '$mod+F10', canRun, (session) =>
  session.runToCursor(),
);
export const stepOver = stepCommand('Step over', 'F10', 'over', 1, RedoDot);
export const stepInto = stepCommand('Step into', 'F11', 'into', 1, ArrowDownToDot);
export const stepOut = stepCommand('Step out', 'Shift+F11', 'out', 1, ArrowUpFromDot);
const stepWord = stepCommand('Step one instruction', '$mod+F11', 'word', 1);
export const stepTick = stepCommand('Step one tick', 'F8', 'tick', 1, SkipForward);
export const stepBack = stepCommand('Step back', 'Shift+F10', 'over', -1, UndoDot);
const tickBack = stepCommand('Step back one tick', 'Shift+F8', 'tick', -1);
export const reverse = debugCommand(
  'Run backwards',
  '$mod+Shift+F5',
  hasStarted,
  (session) => session.reverse(),
  Rewind,
);
const toggleBreakpoint = debugCommand('Toggle breakpoint', 'F9', always, (session) =>
  session.toggleBreakpoint(),
);

const onScenario = editorCommands(SCENARIO);

export const runScenario = onScenario(
  'run',
  { title: 'Run the scenario', shortTitle: 'Run', icon: Play, keys: ['F5'] },
  (scenario) => scenario.run(),
);
export const debugScenario = onScenario(
  'debug',
  { title: 'Debug the scenario', shortTitle: 'Debug', icon: Bug, failure: 'The scenario cannot be debugged' },
  (scenario) => scenario.debug(),
);

export const toggleBytecode = onDebugger(
  'toggle-bytecode',
  { title: 'Toggle bytecode', icon: Binary },
  (_session, app) => app.changeSettings({ showsBytecode: !app.state?.settings.showsBytecode }),
);

export const toggleMap = onDebugger(
  'toggle-map',
  { title: 'Toggle the map beside the script', icon: MapIcon },
  (session) => (session.showsMap = !session.showsMap),
  ({ hasMap }) => hasMap,
);

/** While debugging, the script must stay in view. Otherwise the level editor opens. */
export const enlargeMap = onDebugger(
  'enlarge-map',
  { title: 'Enlarge the map', shortTitle: 'Enlarge' },
  (session, { workspace }) => {
    if (session.moment) session.showsMap = true;
    else if (workspace?.tabs.active) workspace.openFile(workspace.tabs.active.path, { editor: 'level-map' });
  },
  ({ hasMap, showsMap }) => hasMap && !showsMap,
);
export const nextMessage = onDebugger(
  'next-message',
  { title: 'Next message' },
  (session) => session.clickNext(),
  ({ moment }) => moment?.world.offersNext === true,
);

export const BYTECODE = new SessionKey<{ editSource(): unknown }>('bytecode');
export const editSource = editorCommands(BYTECODE)(
  'edit-source',
  { title: 'Edit as source', failure: 'The source file could not be created' },
  (bytecode) => bytecode.editSource(),
);

export const newScript = onSource({
  id: 'new-script',
  title: 'New script…',
  icon: FileCode,
  when: ({ source }) => source.hasFolders,
  run(workspace, app) {
    const folder = workspace.targetFolder;
    async function submit(typed: string): Promise<void> {
      const name = isSource(typed.trim()) ? typed : endingIn(typed.trim(), 'nrn');
      const [path = ''] = (await edit(app, { kind: 'create', folder, name, what: 'file', text: NEW_SCRIPT }))
        .results;
      workspace.openFile(path);
    }
    const title = `New script in ${nameOf(folder) || workspace.source.title}`;
    const hint = 'Apply compiles it to the .npl of the same name.';
    const prompt = { title, label: 'Name', action: 'Create', initial: 'mission.nrn', hint, submit };
    app.dialogs.show({ kind: 'prompt', prompt });
  },
});

export const MENUS: readonly Menu[] = [
  {
    title: 'Script',
    session: DEBUG,
    sections: [
      [run, pause, runToCursor, stop],
      [stepOver, stepInto, stepOut, stepWord, stepTick],
      [stepBack, tickBack, reverse],
      [toggleBreakpoint, breakOnCall, nextMessage, editSource],
      submenu('Solver', [howWon, howLost, howHere, askAgain, goToEnd, closeAnswer]),
      submenu('Scenario', [...SCENARIO_COMMANDS, useThisScript, dropLaterInputs]),
      submenu('View', [toggleBytecode, toggleMap, enlargeMap, ...MAP_ZOOMS]),
      submenu('Panels', [...PAGES, toggleHex]),
    ],
  },
  { title: 'Scenario', session: SCENARIO, sections: [[runScenario, debugScenario]] },
];
