// Rock Raiders scripts. The debugger's keys are those of VS Code.
import {
  ArrowDownToDot,
  ArrowUpFromDot,
  Binary,
  Bug,
  FileCode,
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
import { type Command, editorCommands, type Menu, onSource } from '../../../commands/command';
import { edit } from '../../../commands/edit';
import { SessionKey } from '../../../state/editor-handle';
import type { DebugSession } from './session.svelte';

export const DEBUG = new SessionKey<DebugSession>('debug');
export const SCENARIO = new SessionKey<{ run(): Promise<void>; debug(): Promise<void> }>('scenario');

const onDebugger = editorCommands(DEBUG);

type When = (session: DebugSession) => boolean;

const canRun: When = ({ engine, isRunning }) => engine !== undefined && !isRunning;
const hasStarted: When = ({ moment }) => moment !== undefined;

function debugging(
  title: string,
  key: string,
  when: When,
  act: (session: DebugSession) => unknown,
  icon?: Command['icon'],
): Command {
  return onDebugger(title.toLowerCase().replaceAll(' ', '-'), { title, icon, keys: [key] }, act, when);
}

const stepping = (...details: Parameters<typeof debugging>): Command => ({
  ...debugging(...details),
  repeats: true,
});

export const run = debugging('Run', 'F5', canRun, (session) => session.resume(), Play);
export const pause = debugging(
  'Pause',
  'F6',
  ({ isRunning }) => isRunning,
  (session) => session.pause(),
  Pause,
);
export const stop = debugging('Stop debugging', 'Shift+F5', hasStarted, (session) => session.stop(), Square);
export const runToCursor = debugging('Run to cursor', '$mod+F10', canRun, (session) => session.runToCursor());
export const stepOver = stepping('Step over', 'F10', canRun, (session) => session.step('over'), RedoDot);
export const stepInto = stepping(
  'Step into',
  'F11',
  canRun,
  (session) => session.step('into'),
  ArrowDownToDot,
);
export const stepOut = stepping(
  'Step out',
  'Shift+F11',
  canRun,
  (session) => session.step('out'),
  ArrowUpFromDot,
);
export const stepWord = stepping('Step one word', '$mod+F11', canRun, (session) => session.step('word'));
export const stepTick = stepping(
  'Step one tick',
  'F8',
  canRun,
  (session) => session.step('tick'),
  SkipForward,
);
export const stepBack = stepping(
  'Step back',
  'Shift+F10',
  hasStarted,
  (session) => session.step('over', -1),
  UndoDot,
);
export const tickBack = stepping('Step back one tick', 'Shift+F8', hasStarted, (session) =>
  session.step('tick', -1),
);
export const reverse = debugging(
  'Run backwards',
  '$mod+Shift+F5',
  hasStarted,
  (session) => session.reverse(),
  Rewind,
);
export const toggleBreakpoint = debugging(
  'Toggle breakpoint',
  'F9',
  () => true,
  (session) => session.toggleBreakpoint(),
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
  { title: 'Show or hide the bytecode', icon: Binary },
  (_session, app) => app.changeSettings({ showsBytecode: !app.state?.settings.showsBytecode }),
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
    app.dialogs.show({
      kind: 'prompt',
      prompt: { title, label: 'Name', action: 'Create', initial: 'mission.nrn', hint, submit },
    });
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
      [toggleBreakpoint, toggleBytecode],
    ],
  },
  { title: 'Scenario', session: SCENARIO, sections: [[runScenario, debugScenario]] },
];
