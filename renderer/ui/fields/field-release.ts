/** Tells a `LiveInput` that has the focus to show its live value again, unless something has been typed in it. */
export const RELEASE_FIELD = 'releasefield';

/** For a command such as Undo or Step, whose result the user expects to see. */
export function releaseFocusedField(): void {
  document.activeElement?.dispatchEvent(new Event(RELEASE_FIELD));
}
