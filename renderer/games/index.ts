// The list of games. Shared code imports nothing else from this folder.
import type { RendererGame } from '../game';
import { battlefield } from './battlefield';
import { racers } from './racers';
import { raiders } from './raiders';
import { rivals } from './rivals';

// prettier-ignore
export const GAMES: readonly RendererGame[] = [
  racers,
  raiders,
  rivals,
  battlefield,
];
