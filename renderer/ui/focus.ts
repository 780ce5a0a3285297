import type { EditorHandle } from '../state/editor-handle';

const PARTS = '.root > :is(header, footer), main > nav, main section[aria-label]:not(section section)';
const STOPS = ':is(button, input, select, textarea, [tabindex="0"]):not(:disabled, [tabindex="-1"])';

/** Moves the focus by this many parts of the window, wrapping around. */
export function focusPart(steps: number, editor: EditorHandle | undefined): void {
  const parts = [...document.querySelectorAll(PARTS)].filter((part) => part.querySelector(STOPS));
  const part = parts.at(
    (parts.findIndex((each) => each.contains(document.activeElement)) + steps) % parts.length,
  );
  if (editor && part?.ariaLabel === 'Editor') editor.focus();
  else (part?.querySelector<HTMLElement>('[role=tree]') ?? part?.querySelector<HTMLElement>(STOPS))?.focus();
}

/** Focuses the editor, or else the first control in the editor area. */
export function focusEditor(editor: EditorHandle | undefined): void {
  if (editor) editor.focus();
  else document.querySelector<HTMLElement>(`[aria-label="Editor"] ${STOPS}`)?.focus();
}
