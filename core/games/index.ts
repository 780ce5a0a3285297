// The list of games. Shared code imports nothing else from this folder.
import type { Game } from '../formats/game';
import { battlefield } from './battlefield';
import { racers } from './racers';
import { raiders } from './raiders';
import { rivals } from './rivals';

// prettier-ignore
const ROWS = [
  racers,
  raiders,
  rivals,
  battlefield,
] as const;

export const GAMES: readonly Game[] = ROWS;

/** The union of the games, which keeps the exact types of their requests. */
export type AnyGame = (typeof ROWS)[number];
