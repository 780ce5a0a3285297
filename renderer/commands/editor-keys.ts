// An editor's keys work in it and in its inspector, unless the focused control has its own use for them.
// From anywhere else, it is offered only single characters.
// Keys that edit work only from the editor and its inspector, since elsewhere they were meant for something else.
// An editor marks the element that handles its keys with `data-editor-keys`.
import type { Workspace } from '../state/workspace.svelte';

const EDITOR = 'section[aria-label="Editor"]';
/** A comparison takes the place of both sides. */
const FOCUSED_SIDE = `${EDITOR} :is([data-focused-side], [aria-label="Comparison"])`;
const EDITOR_OR_INSPECTOR = `${EDITOR}, section[aria-label="Inspector"]`;

const POPUPS = '[role=dialog], [role=menu]';
const USES_EVERY_KEY = `${POPUPS}, [data-own-keys], textarea, [contenteditable], input:not([type=checkbox], [type=color], [type=radio], [type=range])`;
const USES_NAVIGATION_KEYS = '[role=grid], [role=separator], select, [type=radio], [type=range], video';
const USES_SPACE_AND_ENTER = 'a, button, input, summary, video';

const NAVIGATION_KEY = /^(?:Arrow\w+|Page\w+|Home|End|Enter)$/;
const FUNCTION_KEY = /^F\d+$/;
const MODIFIER_KEY = /^(?:Shift|Control|Alt|AltGraph|Meta)$/;

/** The element that was last clicked, and its ancestors. */
let clicked = new WeakSet<EventTarget>();
let wasClickInEditor = true;
let focusBeforeClick: Element | null = null;

/** A control that has the focus only from a click gives up its keys, so Space plays instead of pressing it again. */
const wasClicked = (control: Element): boolean => clicked.has(control.closest('label') ?? control);

export function trackPointerDown(event: PointerEvent): void {
  // When a popup closes, the focus returns to what was clicked to open it.
  if (!(event.target instanceof Element) || event.target.closest(POPUPS)) return;
  clicked = new WeakSet(event.composedPath());
  focusBeforeClick = document.activeElement;
  wasClickInEditor = event.target.closest(EDITOR_OR_INSPECTOR) !== null;
}

/** Once the user operates the controls by keyboard, they keep their own keys. */
export function trackKeyboardUse({ key }: KeyboardEvent): void {
  if (!MODIFIER_KEY.test(key)) clicked = new WeakSet();
}

function isUsedBy(control: Element, { key }: KeyboardEvent, { explorer, tabs }: Workspace): boolean {
  if (FUNCTION_KEY.test(key)) return false;
  if (control.closest(USES_EVERY_KEY) || control.ariaKeyShortcuts === key) return true;
  if (control.matches(USES_NAVIGATION_KEYS) && NAVIGATION_KEY.test(key)) return true;
  // Letters search the tree, except straight after the click that opened a file.
  if (control.matches('[role=tree]')) return !wasClicked(control) || explorer.cursor !== tabs.active?.path;
  if (wasClicked(control)) return false;
  return control.matches('select') || (control.matches(USES_SPACE_AND_ENTER) && [' ', 'Enter'].includes(key));
}

/** Whether the user is working in the editor. A click on an unfocusable element leaves the focus on the body. */
export function isInEditor(): boolean {
  const focus = document.activeElement;
  if (focus === document.body) return wasClickInEditor;
  return focus?.closest(EDITOR_OR_INSPECTOR) instanceof Element && !focus.matches('select');
}

/** Whether the open editor is offered this key. */
export function isForEditor(event: KeyboardEvent, workspace: Workspace | undefined): boolean {
  const focus = document.activeElement;
  if (!workspace || !focus || isUsedBy(focus, event, workspace)) return false;
  const isChord = event.ctrlKey || event.metaKey;
  // Ctrl+C is then meant for the selected text.
  if (focus === document.body && isChord && getSelection()?.type === 'Range') return false;
  return isInEditor() || (event.key.length === 1 && !isChord);
}

export const editorHasScope = (scope: string): boolean =>
  document.querySelector(`${FOCUSED_SIDE} [data-scope="${scope}"]`) !== null;

export const keyTarget = (): HTMLElement | null =>
  document.querySelector(`${FOCUSED_SIDE} [data-editor-keys]`);

class ForwardedKey extends KeyboardEvent {}

export const isForwarded = (event: KeyboardEvent): boolean => event instanceof ForwardedKey;

/** Re-dispatches a key press on the editor's own element. Returns whether the editor handled it. */
export function forwardToEditor(event: KeyboardEvent): boolean {
  const target = keyTarget();
  return (
    target !== null && target !== event.target && !target.dispatchEvent(new ForwardedKey(event.type, event))
  );
}

/** Focuses the editor after a click or drag on one of its parts that cannot take the focus. */
export function focusEditorAfterClick({ target }: PointerEvent, workspace: Workspace | undefined): void {
  if (!(target instanceof Element) || !wasClickInEditor || target.closest(POPUPS)) return;
  // Wait for the click's handlers, which may move the focus on purpose.
  setTimeout(() => {
    const focus = document.activeElement;
    const isLost =
      focus === document.body || (focus === focusBeforeClick && !focus?.closest(EDITOR_OR_INSPECTOR));
    const hasSelectedText = getSelection()?.type === 'Range';
    if (isLost && !hasSelectedText && !document.querySelector(POPUPS) && keyTarget())
      workspace?.editor?.focus();
  });
}

/** Focuses the editor after it has handled a key, unless the user is tabbing through its controls. */
export function focusEditorAfterKey(): void {
  const focus = document.activeElement;
  if (!focus || !isInEditor()) return;
  const keepsFocus = focus !== document.body && (!wasClicked(focus) || focus.matches(USES_NAVIGATION_KEYS));
  if (!keepsFocus) keyTarget()?.focus({ preventScroll: true });
}
