// The level that a script runs in, as plain data for the simulation.
import type { Files } from '../../files';
import { nameOf } from '../../paths';
import type { Problem } from '../../problem';
import { readConfig } from './config';
import { MAX_BLOCK_POINTERS } from './map';
import { type WallDrop, wallDropOf } from './mission/event-table';
import { isLoaded } from './mission/layer-files';
import { type Cave, isComplete, type Mission, missionOf, settingOf } from './mission/mission';
import { type ObjectType, objectTypesOf } from './mission/object-types';
import { cellPositionOf, readObjects } from './mission/objects';
import { amountsOf } from './mission/resources';
import { pointerCellsOf, type Resource } from './terrain/encodings';
import { LAYERS } from './terrain/grid';
import { parseMessages, parseObjective } from './texts';

/** A part is undefined if its file is missing. */
export interface Level extends Cave {
  readonly title: string;
  readonly objective?: string;
  readonly messages?: { readonly file: string; readonly lines: readonly string[] };
  /** Without a predug map, all of the grid counts as floor. */
  readonly hasMap: boolean;
  /** If `file` is undefined, the level is known to have no block pointers. */
  readonly blockPointers?: { readonly file?: string; readonly cells: ReadonlyMap<number, readonly number[]> };
  /** What can be placed in it. */
  readonly types: readonly ObjectType[];
  readonly wallDrop: WallDrop;
  /** What is in store at the start. */
  readonly initial: Readonly<Record<Resource, number>>;
  /** Its maps and its object list are there, so what can be reached is known. */
  readonly isComplete: boolean;
  /** Undefined if no config names the level, in which case `initial` is not known either. */
  readonly settings?: { readonly usesAir: boolean };
  /** Errors from maps that could not be read. */
  readonly problems: readonly Problem[];
  /** Warnings about files that could not be told apart from their backups. */
  readonly warnings?: readonly Problem[];
}

/** The type and the cell of each object of a list. */
export const parseObjects = (bytes: Uint8Array): { type: string; x: number; y: number }[] =>
  readObjects(readConfig('', bytes), objectTypesOf(undefined, undefined)).map((object) => ({
    type: object.type.name,
    ...cellPositionOf(object),
  }));

/** Loads the level that the config assigns to a script, or else the default-named files beside the script. */
export const levelOf = (files: Files, script: string, isEdited?: (path: string) => boolean): Level =>
  levelIn(missionOf(files, script, isEdited), script);

/** The script's name is the title of a level that no config names. */
export function levelIn(mission: Mission, script: string): Level {
  const { grid, entry, layerFiles, messages, objectiveText } = mission;
  const pointerFile = isLoaded(layerFiles.blockPointers, grid) ? layerFiles.blockPointers?.path : undefined;
  const hasNoPointers = entry && (entry.value(LAYERS.blockPointers.key) === undefined || grid.width > 0);
  const cells = new Map([...pointerCellsOf(grid)].filter(([pointer]) => pointer <= MAX_BLOCK_POINTERS));
  return {
    title: entry?.title ?? nameOf(script),
    objective: objectiveText && entry && parseObjective(objectiveText.value, entry.name),
    messages: messages && { file: messages.path, lines: parseMessages(messages.value) },
    grid,
    hasMap: isLoaded(layerFiles.predug, grid),
    blockPointers: (pointerFile ?? hasNoPointers) ? { file: pointerFile, cells } : undefined,
    objects: mission.objects.map((object) => ({ ...object, block: undefined })),
    types: mission.types.offered,
    wallDrop: wallDropOf(mission.eventTable),
    initial: { crystals: amountsOf(mission, 'crystals').initial, ore: amountsOf(mission, 'ore').initial },
    isComplete: isComplete(mission),
    settings: entry && { usesAir: settingOf(mission, 'OxygenRate') !== 0 },
    problems: Object.values(layerFiles).flatMap((file) => file?.damage ?? []),
    warnings: mission.warnings,
  };
}
