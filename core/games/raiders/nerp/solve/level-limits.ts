// How much a level lets the player find and dig.
import type { Level } from '../../level';
import { cellOfObject, isHiddenObject } from '../../mission/mission';
import { depositsOf, refundOf, startingCellsOf } from '../../mission/resources';
import { digEverything } from '../../terrain/reach';

export interface LevelLimits {
  /** The most that can be in store, with what removed buildings give back, and without what the script adds. */
  readonly crystals: number;
  readonly hiddenRaiders: number;
  readonly canOpen: (cell: number) => boolean;
}

/** A script that knocks walls down may open a way to anywhere. */
export function limitsOf(level: Level, scriptOpensWalls: boolean): LevelLimits {
  const { grid, objects } = level;
  const dug = scriptOpensWalls ? undefined : digEverything(grid, startingCellsOf(level));
  const canOpen = (cell: number): boolean => dug?.rock.isFloor(cell) ?? true;
  const { buried, seams, loose } = depositsOf(level, level.wallDrop, 'crystals', dug?.area);
  const hidden = objects.filter((each) => each.type.kind === 'raider' && isHiddenObject(grid, each));
  return {
    crystals: buried + seams + loose + level.initial.crystals + refundOf(level),
    hiddenRaiders: hidden.filter((each) => canOpen(cellOfObject(grid, each) ?? -1)).length,
    canOpen,
  };
}
