// The list of games. Shared code imports nothing else from this folder.
import type { MainGame } from '../game';
import { battlefield } from './battlefield';
import { racers } from './racers';
import { raiders } from './raiders';
import { rivals } from './rivals';

// prettier-ignore
export const GAMES: readonly MainGame[] = [
  racers,
  raiders,
  rivals,
  battlefield,
];
