// What each function does to the simulated world: from the function table, or else by the code here.
import { nameOf } from '../../../../paths';
import { plural } from '../../../../units';
import type { Level } from '../../level';
import { FUNCTIONS, type NerpFunction, takesBlockPointer } from '../functions';
import { ScriptCrash } from './machine';
import { OUTCOMES, SLOT, slotOf } from './state';

/** What a function may see and change of the world. */
interface World {
  readonly level: Level | undefined;
  at(slot: number): number;
  put(slot: number, value: number): void;
  add(slot: number, amount: number): void;
  cellsOf(pointer: number): number;
  dismissMessage(): void;
}

/** An action's result is ignored. */
type Behaviour = (world: World, first: number, second: number, third: number) => unknown;

const CAMERA_FLAG = 0x1000;
const TOP_SPEED = 300;

function nextRandom(world: World): number {
  world.put(SLOT.random, Math.imul(world.at(SLOT.random), 214013) + 2531011);
  return (world.at(SLOT.random) >>> 16) & 0x7fff;
}

function endLevel(outcome: 'won' | 'failed'): Behaviour {
  return (world) => {
    if (world.at(SLOT.objectiveShowing)) return;
    world.put(SLOT.status, OUTCOMES.indexOf(outcome));
    world.put(SLOT.objectiveShowing, 1);
  };
}

function showMessage(world: World, line: number, isTimed: number): void {
  if (world.at(SLOT.permit)) return;
  const messages = world.level?.messages;
  if (messages && Math.max(line, 1) > messages.lines.length) {
    const message = `Message ${line} is asked for, and ${nameOf(messages.file)} has ${plural(messages.lines.length, 'message')}: the game would crash.`;
    throw new ScriptCrash('no-such-message', message, 'Add the message, or fix the number.');
  }
  world.put(SLOT.message, Math.max(line, 1));
  world.put(SLOT.messageIsTimed, isTimed);
  world.put(SLOT.awaitingClick, 1);
  // No sound is played here, so every message lasts as long as a silent one.
  world.put(SLOT.messageTimer, world.at(SLOT.messageTime));
}

function setSpeed(world: World, percent: number, lock: number): void {
  world.put(SLOT.speedLocked, lock);
  const isRefused =
    (lock !== 0 && percent < world.at(SLOT.speed)) || (percent === 0 && world.at(SLOT.status) !== 0);
  if (!isRefused) world.put(SLOT.speed, Math.min(percent, TOP_SPEED));
}

const blockInput =
  (flags: number): Behaviour =>
  (world) =>
    world.put(SLOT.tutorialFlags, flags - CAMERA_FLAG * world.at(SLOT.allowCamera));

const OWN_CODE: Readonly<Record<string, Behaviour | undefined>> = {
  GetRandom: (world) => nextRandom(world) & 0xfff,
  GetRandom10: (world) => nextRandom(world) % 10,
  GetRandom100: (world) => nextRandom(world) % 100,
  GetRandomTrueFalse: (world) => nextRandom(world) & 1,
  SetLevelCompleted: endLevel('won'),
  SetGameCompleted: endLevel('won'),
  SetLevelFail: endLevel('failed'),
  SetGameFail: endLevel('failed'),
  GetObjectiveSwitch(world) {
    const value = world.at(SLOT.objectiveSwitch);
    world.put(SLOT.objectiveSwitch, 0);
    return value;
  },
  GetOxygenLevel: (world) => Math.max(1, Math.min(100, world.at(SLOT.oxygen))),
  SetMessage: showMessage,
  SetMessagePermit(world, permit) {
    world.put(SLOT.permit, permit);
    world.put(SLOT.message, 0);
  },
  AdvanceMessage: (world) => world.dismissMessage(),
  GetMessagesAreUpToDate: (world) => world.at(SLOT.dismissed) >= (world.level?.messages?.lines.length ?? 0),
  DisallowAll: blockInput(0x1fff),
  ClickOnlyIcon: blockInput(0x1ffe),
  ClickOnlyMap: blockInput(0x1ffb),
  ClickOnlyObjects: blockInput(0x1ff3),
  ClickOnlyCalltoarms: blockInput(0x1f7f),
  SetGameSpeed: setSpeed,
  CameraUnlock: (world) => world.put(SLOT.cameraLock, 0),
  CameraLockOnObject: (world, object) => object !== 0 && world.put(SLOT.cameraLock, object),
  CameraLockOnMonster: (world, on) => world.put(SLOT.cameraLock, on ? -1 : 0),
  GetCameraAtTutorial: (world, pointer) =>
    world.cellsOf(pointer) > 0 && world.at(SLOT.cameraPointer) === pointer,
  SetCameraGotoTutorial: (world, pointer) =>
    world.cellsOf(pointer) > 0 && world.put(SLOT.cameraPointer, pointer),
  GetTutorialBlockIsGround: (world, pointer) =>
    world.cellsOf(pointer) && 8 * world.at(SLOT.groundCells + pointer),
  GetTutorialBlockIsPath: (world, pointer) =>
    world.cellsOf(pointer) && 2 ** 29 * world.at(SLOT.pathCells + pointer),
  GenerateSlug: (world) => world.add(slotOf('count.Slug'), 1),
  SetRockMonster: (world) => world.add(slotOf('count.monsters'), 1),
  SetRockMonsterAtTutorial: (world, pointer) => world.add(slotOf('count.monsters'), world.cellsOf(pointer)),
};

/** Actions apply to each cell of a block pointer, and getters add up over the cells. */
function onBlocks({ op, returns, params, reads, writes }: NerpFunction): Behaviour {
  const slot = slotOf(returns ? reads[0] : writes[0]);
  if (returns) return (world, pointer) => world.cellsOf(pointer) && world.at(slot + pointer);
  return (world, pointer, value) => {
    const cells = world.cellsOf(pointer);
    if (cells > 0) world.put(slot + pointer, op === 'set' && params.length > 1 ? value * cells : cells);
  };
}

function fromTable(called: NerpFunction): Behaviour {
  const { op, params, reads, writes } = called;
  if (op === 'zero' || op === 'one') return () => op === 'one';
  if (op !== 'get' && writes.length === 0) return () => 0;
  if (takesBlockPointer(called) && [...reads, ...writes][0]?.includes('[]')) return onBlocks(called);

  const [slot = 0, ...others] = (op === 'get' ? reads : writes).map(slotOf);
  if (op === 'get') return (world) => world.at(slot);
  if (op === 'add') return (world, amount) => world.add(slot, amount);
  if (op === 'sub') return (world, amount) => world.add(slot, -amount);
  if (op === 'set') return (world, value) => world.put(slot, value);
  if (params[0] === 'level') {
    const count = slotOf(reads[0]);
    return (world, level) =>
      [slot, ...others].forEach((each, below) => world.put(each, level === below + 1 ? world.at(count) : 0));
  }
  // The rest store their arguments in order.
  return (world, ...args) =>
    [slot, ...others].forEach((each, position) => world.put(each, args[position] ?? 0));
}

/** By function id. */
export const BEHAVIOURS = FUNCTIONS.map((each) => OWN_CODE[each.name] ?? fromTable(each));
