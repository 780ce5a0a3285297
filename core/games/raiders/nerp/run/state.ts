// The whole world is one array of numbers, so that a snapshot of it is one copy.
import { range } from '../../../../lists';
import { MAX_BLOCK_POINTERS } from '../../map';
import { INITIAL_STATE } from '../functions';

/** A key with `[]` has a slot for each block pointer, and one before them that stays 0. */
export const POINTER_SLOTS = MAX_BLOCK_POINTERS + 1;

const slots = new Map<string, number>();
export const INITIAL_VALUES: number[] = [];
for (const [key, { initial: value }] of Object.entries(INITIAL_STATE)) {
  slots.set(key, INITIAL_VALUES.length);
  INITIAL_VALUES.push(...Array<number>(key.includes('[]') ? POINTER_SLOTS : 1).fill(value));
}

export function slotOf(key: string | undefined): number {
  const slot = slots.get(key ?? '');
  if (slot === undefined) throw new Error(`The function table has no state "${key ?? ''}".`);
  return slot;
}

export const REGISTER_COUNT = 8;
export const TIMER_COUNT = 4;

/** The slots that the world's own code uses. */
export const SLOT = {
  random: slotOf('random'),
  status: slotOf('level.status'),
  objectiveShowing: slotOf('objective.showing'),
  objectiveSwitch: slotOf('objective.switch'),
  oxygen: slotOf('oxygen'),
  registers: slotOf('register.0'),
  timers: slotOf('timer.0'),
  permit: slotOf('message.permit'),
  message: slotOf('message.line'),
  messageTimer: slotOf('message.timer'),
  messageIsTimed: slotOf('message.timed'),
  awaitingClick: slotOf('message.awaitingClick'),
  dismissed: slotOf('message.acknowledged'),
  messageTime: slotOf('message.defaultTime'),
  arrowHidden: slotOf('message.arrowHidden'),
  tutorialFlags: slotOf('tutorial.flags'),
  allowCamera: slotOf('tutorial.allowCamera'),
  paused: slotOf('game.paused'),
  speed: slotOf('game.speed'),
  speedLocked: slotOf('game.speedLocked'),
  cameraPointer: slotOf('camera.blockPointer'),
  cameraLock: slotOf('camera.lock'),
  groundCells: slotOf('block[].groundCells'),
  pathCells: slotOf('block[].pathCells'),
  blockObjects: slotOf('block[].objects'),
  blockClicks: slotOf('block[].clicks'),
  recordObject: slotOf('block[].recordObject'),
  recordObjectCount: slotOf('block[].recordObjectCount'),
};

export const TIMER_SLOTS = range(SLOT.timers, SLOT.timers + TIMER_COUNT - 1);

/** By the value of `level.status`. */
export const OUTCOMES = ['playing', 'won', 'failed'] as const;
