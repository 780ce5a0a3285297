// Many people double-click everything. The second click must neither repeat what the first did, nor press whatever
// the first has brought under the pointer: the next row's button, a dialog's backdrop, or the map behind a menu.

const BUTTONS = 'button, summary, [role="menuitem"], [role="option"], [data-once]';
/** Toggle buttons and buttons that are meant to be repeated count every click. */
const REPEATABLE = '[aria-pressed], [data-repeats], .cm-search button';

/** Windows' defaults. Only pointer events need them, since those carry no count of clicks. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 4;

interface Press {
  readonly button: Element | undefined;
  readonly event: PointerEvent;
}

const buttonOf = ({ target }: Event): Element | undefined =>
  (target instanceof Element ? target.closest(BUTTONS) : undefined) ?? undefined;

const followsClosely = (first: PointerEvent, second: PointerEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= DOUBLE_CLICK_PIXELS;

/** Guards every button of the page, those of libraries included. */
export function guardDoubleClicks(page: Window): void {
  let latest: Press | undefined;
  /** The press that began the current series of clicks. */
  let first: Press | undefined;

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    latest = { button: buttonOf(event), event };
    if (first?.button && !latest.button && followsClosely(first.event, event))
      event.stopImmediatePropagation();
  }

  function click(event: MouseEvent): void {
    // A button pressed by key has a click count of 0, and a third click is taken as deliberate.
    if (event.detail === 0 || event.detail > 2 || event.button !== 0) return;
    if (event.detail === 1) {
      first = latest;
      return;
    }
    const button = buttonOf(event);
    const mayRepeat = event.type === 'dblclick' || (button?.matches(REPEATABLE) ?? true);
    if (button === first?.button && mayRepeat) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  page.addEventListener('pointerdown', press, { capture: true });
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    page.addEventListener(type, click, { capture: true });
}
