// The event table (`.ptl`), whose pairs each turn one event into another.
import type { ConfigFile, Property } from '../config';
import { formatEntries } from '../config-edits';

export const MAX_EVENT_PAIRS = 40;

const JOBS = 'Dig Reinforce Clear CollectCrystal CollectOre CollectTool Repair BuildPath Train Upgrade';

/** Without these, dug walls and rubble give nothing. */
export const DROP_EVENTS = [
  ['DigComplete', 'RockFall'],
  ['RockFallComplete', 'GenerateFromCryOre'],
  ['ClearComplete', 'GenerateOre'],
] as const;

const USUAL_EVENTS = [
  ...JOBS.split(' ').map((job) => [job, 'Goto'] as const),
  ...DROP_EVENTS,
  ['GenerateCrystalComplete', 'CollectCrystal'],
  ['GenerateOreComplete', 'CollectOre'],
  ['GatherRockComplete', 'AttackBuilding'],
  ['ReinforceComplete', 'Null'],
] as const;

export const USUAL_EVENT_TABLE = formatEntries([['Lego*', USUAL_EVENTS]]);

export const eventPairsOf = ({ properties }: ConfigFile): readonly Property[] =>
  properties[0]?.children ?? [];

/** The first pair counts. */
export const pairFor = (table: ConfigFile, event: string): Property | undefined =>
  eventPairsOf(table).find(({ key }) => key.toLowerCase() === event.toLowerCase());

/** What a wall drops: what the crystal and ore map says, or else the same from every wall. */
export type WallDrop = 'map' | { readonly crystals: number; readonly ore: number };

/** A level without a table cannot load, which is reported by itself, so the usual one is assumed. */
export function wallDropOf(table: ConfigFile | undefined): WallDrop {
  if (!table) return 'map';
  const becomes = (event: string): string | undefined => pairFor(table, event)?.value.toLowerCase();
  const drop = becomes('DigComplete') === 'rockfall' ? becomes('RockFallComplete') : undefined;
  if (drop === 'generatefromcryore') return 'map';
  const isBoth = drop === 'generatecrystalandore';
  return {
    crystals: Number(isBoth || drop === 'generatecrystal'),
    ore: Number(isBoth || drop === 'generateore'),
  };
}
