// A new level's files and block, before it has a place in the menu.
import type { Problem } from '../../../problem';
import { LAYERS } from '../terrain/grid';

export interface LevelDraft {
  /** By their path from the level's folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Adds its block to the text of the config. */
  addBlock(text: string): string;
  readonly notes: readonly Problem[];
}

/** What a level's file is called, by the key that names it. */
export function fileNameFor(name: string, key: string): string {
  const extensions: Readonly<Record<string, string | undefined>> = {
    OListFile: 'ol',
    PTLFile: 'ptl',
    NERPFile: 'npl',
    NERPMessageFile: 'txt',
  };
  const layer = Object.values(LAYERS).find((each) => each.key === key);
  if (layer) return `${layer.prefix}.map`;
  // A level called Objective has its messages in Objective.txt.
  return key === 'ObjectiveText' ? `${name}_Objective.txt` : `${name}.${extensions[key] ?? ''}`;
}

export const gamePathFor = (name: string, key: string): string =>
  `Levels\\${name}\\${fileNameFor(name, key)}`;
