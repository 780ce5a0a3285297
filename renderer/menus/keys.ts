import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import type { App } from '../state/app.svelte';
import { type Command, execute, isEnabled, isAvailable, keysOf } from '../commands/command';
import { redo, undo } from '../commands/edit';
import {
  editorHasScope,
  forwardToEditor,
  isForEditor,
  isForwarded,
  isInEditor,
  focusEditorAfterKey,
  trackKeyboardUse,
} from '../commands/editor-keys';
import { COMMANDS } from './menus';

const isHistory = (command: Command): boolean => command === undo || command === redo;

/** A plain field keeps its own undo. Everything else, the text editor included, uses the project's. */
function belongsToField(command: Command): boolean {
  return (
    isHistory(command) &&
    (document.activeElement?.matches(':is(input[type=text], textarea):not([data-project-history])') ?? false)
  );
}

const EDITOR_SCOPES = ['canvas', 'code'];

const belongsToEditor = ({ scope = '' }: Command): boolean => EDITOR_SCOPES.includes(scope);

function isInScope(app: App, command: Command, event: KeyboardEvent): boolean {
  const { scope, session } = command;
  if (session && session.of(app.workspace?.editor) === undefined) return false;
  if (scope === undefined) return true;
  const hasFocus = document.activeElement?.closest(`[data-scope="${scope}"]`) instanceof Element;
  if (!belongsToEditor(command)) return hasFocus;
  if (command.edits && !isInEditor()) return false;
  return (
    (hasFocus || (editorHasScope(scope) && isEnabled(app, command))) && isForEditor(event, app.workspace)
  );
}

function isPressed(event: KeyboardEvent, key: string): boolean {
  return parseKeybinding(key).every((press) => matchKeybindingPress(event, press));
}

/** Whether another key has been pressed since Alt went down. */
let isAltUsed = false;

/** The native menu bar never sees a key that the page handled, so it would treat the release as a tap of Alt. */
export function handleKeyUp(event: KeyboardEvent): void {
  if (event.key === 'Alt' && isAltUsed) event.preventDefault();
}

export function handleKey(app: App, event: KeyboardEvent): void {
  if (isForwarded(event)) return;
  if (!event.repeat) isAltUsed = event.key !== 'Alt';
  if (event.isComposing) return;
  // Editors that share a key each have a command for it.
  const pressed = COMMANDS.filter(
    (each) =>
      isAvailable(app, each) &&
      keysOf(app, each).some((key) => isPressed(event, key)) &&
      isInScope(app, each, event),
  );
  const command = pressed.find((each) => isEnabled(app, each)) ?? pressed[0];
  if (!command) offerToEditor(app, event);
  if (!command || belongsToField(command)) return;
  consume(event);
  if (belongsToEditor(command) && !app.dialogs.current) focusEditorAfterKey();
  run(app, command);
}

/** Forwards keys that are bound to no command, such as the arrows. */
function offerToEditor(app: App, event: KeyboardEvent): void {
  if (app.dialogs.current) return;
  if (isForEditor(event, app.workspace) && forwardToEditor(event)) {
    consume(event);
    focusEditorAfterKey();
  } else trackKeyboardUse(event);
}

function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

function run(app: App, command: Command): void {
  if (app.dialogs.current) return;
  // The page may not know yet that there is something to undo, so the workbench decides.
  execute(app, isHistory(command) ? { ...command, when: undefined } : command);
}

export function handleNativeMenu(app: App, id: string): void {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) return;
  if (belongsToField(command))
    void app.host.desktop?.request({ kind: 'editField', action: command === undo ? 'undo' : 'redo' });
  else run(app, command);
}
