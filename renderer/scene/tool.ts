import type { Vector } from '../../core/geometry/vector';
import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';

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

/** Its name, icon and key. The page lists these from the start, before the editor's code is loaded. */
export interface ToolLabel {
  readonly id: string;
  readonly title: string;
  readonly icon?: LucideIcon;
  readonly keys?: readonly string[];
}

/** One way of working on a map. */
export interface Tool<Session> extends ToolLabel {
  /** A CSS cursor. */
  readonly cursor: string;
  /** How to use it, shown over the map. */
  readonly hint?: string;
  /** Its part of the inspector. */
  readonly options?: Component<{ session: Session }>;
  /** What is under the pointer. */
  hover?(session: Session, at: Pointer): Hovered | undefined;
  click?(session: Session, at: Pointer): void;
  doubleClick?(session: Session, at: Pointer): void;
  /** Without a drag, the map is panned. */
  grab?(session: Session, at: Pointer): Drag | undefined;
  /** Says whether it took the key. */
  key?(session: Session, event: KeyboardEvent): boolean;
}

export interface Hovered {
  readonly place: Vector;
  readonly title: string;
}
