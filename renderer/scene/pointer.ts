import type { Vector } from '../../core/geometry/vector';

export interface Pointer {
  /** In the world. */
  readonly place: Vector;
  readonly shift: boolean;
  /** Ctrl, or ⌘. */
  readonly mod: boolean;
}

/** What a press on the map has begun. One that does not move is a click instead. */
export interface Drag {
  move(to: Pointer): void;
  end(at: Pointer): void;
  cancel(): void;
}

/** What an editor does with the pointer. */
export interface PointerHandler {
  /** Without a drag, the map is panned. */
  grab(at: Pointer): Drag | undefined;
  click(at: Pointer): void;
  doubleClick(at: Pointer): void;
  hover(at: Pointer | undefined): void;
}
