import type { NerpFunction } from '../functions';
import type { MapAction } from './level-play';

/** A value that the user gives a getter. */
export interface Input {
  readonly getter: NerpFunction;
  /** For a getter that takes a block pointer: that one alone, rather than all. */
  readonly pointer?: number;
  readonly value: number;
}

/** Something that the player does just before a tick: one of these three. Ticks count from 1. */
export interface Event {
  readonly tick: number;
  readonly input?: Input;
  readonly action?: MapAction;
  readonly clicksNext?: true;
}
