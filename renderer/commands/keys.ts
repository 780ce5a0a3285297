import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import type { App } from '../state/app.svelte';
import { type Command, execute, isEnabled, isOffered, keysOf } from './command';
import { redo, undo } from './editing';
import { COMMANDS } from './menus';

const isHistory = (command: Command): boolean => command === undo || command === redo;

/** A plain field keeps its own undo. Everything else, the text editor included, uses the project's. */
function belongsToField(command: Command): boolean {
  return (
    isHistory(command) &&
    (document.activeElement?.matches(':is(input[type=text], textarea):not([data-project-history])') ?? false)
  );
}

const EDITOR_SCOPES = ['map', 'replay'];

function isInScope(app: App, { scope }: Command, event: KeyboardEvent): boolean {
  if (scope === 'script') return app.workspace?.editor?.debug !== undefined;
  const focus = document.activeElement;
  if (scope === undefined) return true;
  // An editor's plain keys are not taken from a field, nor Space from what it presses.
  const hasOwnUse = focus?.matches(
    event.code === 'Space' ? 'input, select, button, video' : 'input[type=text], select',
  );
  return (
    focus?.closest(`[data-scope="${scope}"]`) instanceof Element &&
    !(hasOwnUse && EDITOR_SCOPES.includes(scope))
  );
}

function isPressed(event: KeyboardEvent, key: string): boolean {
  return parseKeybinding(key).every((press) => matchKeybindingPress(event, press));
}

/** Whether another key has been pressed since Alt went down. */
let isAltUsed = false;

/** The menu bar never hears of a key that the page took, so it would take the release for a tap of Alt alone. */
export function handleKeyUp(event: KeyboardEvent): void {
  if (event.key === 'Alt' && isAltUsed) event.preventDefault();
}

export function handleKey(app: App, event: KeyboardEvent): void {
  if (!event.repeat) isAltUsed = event.key !== 'Alt';
  // Editors that share a key each have a command for it.
  const pressed = COMMANDS.filter(
    (each) =>
      isOffered(app, each) &&
      isInScope(app, each, event) &&
      keysOf(app, each).some((key) => isPressed(event, key)),
  );
  const command = pressed.find((each) => isEnabled(app, each)) ?? pressed[0];
  if (!command || event.isComposing || belongsToField(command)) return;
  event.preventDefault();
  event.stopPropagation();
  run(app, command);
}

function run(app: App, command: Command): void {
  if (app.dialogs.current) return;
  // Keys can be quicker than the page's knowledge of what there is to undo, so the workbench decides.
  execute(app, isHistory(command) ? { ...command, when: undefined } : command);
}

export function handleNativeMenu(app: App, id: string): void {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) return;
  if (belongsToField(command))
    void app.host.desktop?.request({ kind: 'editField', action: command === undo ? 'undo' : 'redo' });
  else run(app, command);
}
