// Tells clicks from drags, for the 2D and the 3D view alike.
import type { Drag, Pointer } from './tool';

/** A press that moves fewer pixels than this is a click. */
const MIN_DRAG = 3;

export interface PointerTarget {
  hover(event: PointerEvent): void;
  click(event: PointerEvent): void;
  /** Starts a tool's drag from where the button went down, and says how later events map to places. */
  grab(event: PointerEvent): { drag: Drag; pointerOf: (event: PointerEvent) => Pointer } | undefined;
  /** A drag that no tool wants moves the camera. `press` is the event that began it. */
  moveCamera(right: number, down: number, press: PointerEvent): void;
}

interface Press {
  readonly first: PointerEvent;
  last: PointerEvent;
  hasMoved: boolean;
  grabbed?: ReturnType<PointerTarget['grab']>;
}

export class PointerInput {
  #press: Press | undefined;

  constructor(private readonly target: PointerTarget) {}

  get isPressed(): boolean {
    return this.#press !== undefined;
  }

  readonly cancel = (): void => {
    this.#press?.grabbed?.drag.cancel();
    this.#press = undefined;
  };

  /** To be spread on the canvas. */
  readonly events = {
    onpointerdown: (event: PointerEvent): void => {
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
      this.cancel();
      this.#press = { first: event, last: event, hasMoved: false };
    },
    onpointermove: (event: PointerEvent): void => {
      if (this.#press) this.#move(this.#press, event);
      else this.target.hover(event);
    },
    onpointerup: (event: PointerEvent): void => {
      const ended = this.#press;
      this.#press = undefined;
      if (ended?.hasMoved) ended.grabbed?.drag.end(ended.grabbed.pointerOf(event));
      else if (ended?.first.button === 0) this.target.click(event);
    },
    onpointercancel: this.cancel,
  };

  #move(press: Press, event: PointerEvent): void {
    const { first, last } = press;
    if (!press.hasMoved) {
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < MIN_DRAG) return;
      press.hasMoved = true;
      press.grabbed = first.button === 0 ? this.target.grab(first) : undefined;
    }
    if (press.grabbed) press.grabbed.drag.move(press.grabbed.pointerOf(event));
    else this.target.moveCamera(event.clientX - last.clientX, event.clientY - last.clientY, first);
    press.last = event;
  }
}

/** In pixels from the element's top left corner. */
export function offsetIn(element: Element, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const { x, y } = element.getBoundingClientRect();
  return [clientX - x, clientY - y];
}

export const pointerFieldsOf = (event: MouseEvent): Pick<Pointer, 'shift' | 'mod' | 'screenY'> => ({
  shift: event.shiftKey,
  screenY: event.clientY,
  mod: event.ctrlKey || event.metaKey,
});
