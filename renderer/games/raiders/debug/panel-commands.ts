// The commands of the panel under a script, and of the scenario that it holds.
import { type Command, editorCommands } from '../../../commands/command';
import { switchCommands } from '../../../commands/switch-commands';
import { SessionKey } from '../../../state/editor-handle';
import type { PanelSession } from './panel-session.svelte';

export const DEBUG_PANEL = new SessionKey<PanelSession>('debug-panel');
const onPanel = editorCommands(DEBUG_PANEL);
const isShown = (panel: PanelSession): boolean => panel.isShown;

export const PAGES = switchCommands(
  DEBUG_PANEL,
  'page',
  [
    ['world', 'World', 'Show the World panel'],
    ['calls', 'Calls', 'Show the Calls panel'],
    ['breakpoints', 'Breakpoints', 'Show the Breakpoints panel'],
    ['scenario', 'Scenario', 'Show the Scenario panel'],
    ['solver', 'Solver', 'Show the Solver panel'],
  ],
  (panel, page) => (panel.page = page),
  isShown,
);

export const toggleHex = onPanel(
  'hex',
  { title: 'Show values in hexadecimal', shortTitle: 'Hex values' },
  (panel) => (panel.isHex = !panel.isHex),
  isShown,
);

export const breakOnCall = onPanel(
  'break-on-call',
  { title: 'Break on a function call…', shortTitle: 'On function call…' },
  async ({ debugging }, { dialogs }) => {
    const { FUNCTIONS, STOP } = await import('../../../../core/games/raiders/nerp/functions');
    const { calls } = debugging.memo;
    const choices = FUNCTIONS.filter(({ id, name }) => id !== STOP && !calls.includes(name)).map(
      ({ name }) => ({
        label: name,
        run: () => debugging.remember({ calls: [...calls, name] }),
      }),
    );
    dialogs.show({ kind: 'choice', title: 'Break on calls to which function?', choices });
  },
);

export const SCENARIO_COMMANDS: readonly Command[] = [
  onPanel(
    'expect',
    { title: 'Expect this outcome' },
    (panel) => panel.expectThis(),
    ({ debugging, actions }) =>
      debugging.engine !== undefined && debugging.moment !== undefined && actions.otherScript === undefined,
  ),
  onPanel(
    'test',
    { title: 'Test the scenario', shortTitle: 'Test', failure: 'The scenario could not be tested' },
    (panel) => panel.test(),
    ({ isShown, debugging }) =>
      isShown && debugging.engine !== undefined && Boolean(debugging.scenario.value?.expectations.length),
  ),
  onPanel(
    'save',
    { title: 'Save the scenario as a file…', shortTitle: 'Save as file…' },
    (panel) => panel.askToSave(),
    ({ canSave }) => canSave,
  ),
  onPanel(
    'load',
    { title: 'Load a scenario…', shortTitle: 'Load…' },
    (panel) => panel.askToLoad(),
    ({ savedScenarios }) => savedScenarios.length,
  ),
  onPanel(
    'clear',
    { title: 'Clear the scenario', shortTitle: 'Clear' },
    ({ actions }) => actions.clear(),
    ({ isScenarioEmpty }) => !isScenarioEmpty,
  ),
];

export const useThisScript = onPanel(
  'use-this-script',
  { title: 'Use the scenario for this script', shortTitle: 'Use this script' },
  ({ actions }) => actions.useThisScript(),
  ({ actions }) => actions.otherScript !== undefined,
);

export const dropLaterInputs = onPanel(
  'drop-later-inputs',
  { title: 'Remove the later inputs' },
  ({ actions, debugging }) => actions.dropInputsAfter(debugging.moment?.tick ?? Infinity),
  ({ debugging: { scenario, moment } }) =>
    moment !== undefined && (scenario.value?.events ?? []).some(({ tick }) => tick > moment.tick),
);
