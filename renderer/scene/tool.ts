import type { Heights, Layer } from '../../core/drawing/drawing';
import { flatDistance, type Vector } from '../../core/geometry/vector';
import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';

export interface Pointer {
  /** In world coordinates. */
  readonly place: Vector;
  readonly shift: boolean;
  /** Ctrl, or ⌘. */
  readonly mod: boolean;
  /** In pixels from the top of the window, for a drag up or down that is no place on the map. */
  readonly screenY: number;
  /** Pixels per unit at that place, and the heights at which the pointer can mean something. */
  readonly scale: number;
  readonly heights: Heights;
  readonly isIn3d?: boolean;
}

/** Whether a place is within this many pixels of the pointer. */
export const isWithin = (pixels: number, place: Vector, at: Pointer): boolean =>
  flatDistance(place, at.place) * at.scale < pixels;

/** A drag in progress. A press that does not move is a click instead. */
export interface Drag {
  move(to: Pointer): void;
  end(at: Pointer): void;
  cancel(): void;
}

/** An editor's handlers for pointer events. */
export interface PointerHandler {
  /** If this returns no drag, the map is panned. */
  grab(at: Pointer): Drag | undefined;
  click(at: Pointer): void;
  doubleClick(at: Pointer): void;
  hover(at: Pointer | undefined): void;
}

/** What a `SceneView` hands to its 3D view, so that the same tools work there. */
export interface ToolInput {
  readonly handler?: PointerHandler;
  readonly cursor?: string;
  readonly hint?: string;
  /** The hover mark, and the preview of an edit. */
  readonly marks: readonly Layer[];
  /** Returns whether the editor handled the key. */
  readonly onkey: (event: KeyboardEvent) => boolean;
}

/** A tool's name, icon and key. The page lists these from the start, before the editor's code is loaded. */
export interface ToolLabel {
  readonly id: string;
  readonly title: string;
  readonly icon?: LucideIcon;
  readonly keys?: readonly string[];
}

/** A map tool, such as Select or Paint. */
export interface Tool<Session> extends ToolLabel {
  /** A CSS cursor. */
  readonly cursor: string;
  /** Instructions, shown over the map. */
  readonly hint?: string;
  /** Without this, a press in the 3D view only moves the camera. */
  readonly worksIn3d?: boolean;
  /** The tool's section of the inspector. */
  readonly options?: Component<{ session: Session }>;
  /** Returns the object under the pointer. */
  hover?(session: Session, at: Pointer): Hovered | undefined;
  click?(session: Session, at: Pointer): void;
  doubleClick?(session: Session, at: Pointer): void;
  /** If this returns no drag, the map is panned. */
  grab?(session: Session, at: Pointer): Drag | undefined;
  /** Returns whether the tool handled the key. */
  key?(session: Session, event: KeyboardEvent): boolean;
}

export interface Hovered {
  readonly place: Vector;
  readonly title: string;
}
