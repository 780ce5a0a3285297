// What a level still lacks before bots can play it. See section 5 of docs/formats/bf2-generation.md.
import { minBy } from '../../../lists';
import { nameOf } from '../../../paths';
import { refuse } from '../../../problem';
import { AERIAL_MAP_FILE, AI_FILE, HEIGHTDATA_FILE } from '../level/folders';
import type { GameLayer, Level } from '../level/level';
import { type MapName, MAPS } from '../level/settings';
import { COOP, descriptionPathOf, newDescription, withCoopEntry } from './description';

export const LAYER_SIZES = [16, 32, 64] as const;
const CONQUEST = 'gpm_cq';

export interface BotsPlan {
  /** Such as `gpm_coop/16`. */
  readonly name: string;
  /** The co-op layer if it exists, and else the one that it is copied from. */
  readonly source: GameLayer;
  readonly meshes: readonly MapName[];
  /** The maps that have their `.qtr`, from which the `.clb` is built. */
  readonly halfPairs: readonly MapName[];
  readonly lacksAerialMap: boolean;
  /** What to add to `AI.ai`. */
  readonly aiLines: readonly string[];
  readonly lacksAreas: boolean;
  /** Whether the description could be looked for. It is beside `server.zip`, and not in it. */
  readonly seesDescription: boolean;
  readonly description?: readonly [path: string, bytes: Uint8Array];
}

const sizeOf = ({ name }: GameLayer): number => Number(nameOf(name)) || Infinity;
const ofMode = (layers: readonly GameLayer[], mode: string): GameLayer[] =>
  layers.filter(({ name }) => name.startsWith(`${mode}/`));

/** The smallest size that has a co-op layer, or else one to copy. */
function usualSizeOf(layers: readonly GameLayer[]): number {
  const smallest = minBy(ofMode(layers, COOP), sizeOf) ?? minBy(ofMode(layers, CONQUEST), sizeOf);
  return smallest ? sizeOf(smallest) : LAYER_SIZES[0];
}

function aiLinesFor(level: Level): string[] {
  const statements = level.mounts.script(level.find(AI_FILE));
  const costTypes = MAPS.flatMap((map) => {
    const { units, namesUnits } = level.settings(map);
    return namesUnits
      ? []
      : [
          `aiPathfinding.setActiveMap ${map}`,
          ...units.map(({ name }) => `aiPathfinding.map.addVehicleForClusterCost ${name}`),
        ];
  });
  return [...(statements.some(({ command }) => command === 'ai.init') ? [] : ['ai.init 2']), ...costTypes];
}

/** `title` is the name of the level's folder. It is undefined if no file can be written beside `server.zip`. */
export function planBots(level: Level, title: string | undefined, wantedSize?: number): BotsPlan {
  const layers = level.layers();
  const size = wantedSize ?? usualSizeOf(layers);
  const name = `${COOP}/${size}`;
  const nearest = (choices: readonly GameLayer[]) =>
    minBy(
      choices.filter(({ flags }) => flags.length > 0),
      (layer) => Math.min(1000, Math.abs(sizeOf(layer) - size)),
    );
  const source =
    layers.find((layer) => layer.name === name) ?? nearest(ofMode(layers, CONQUEST)) ?? nearest(layers);
  if (!source)
    refuse({
      code: 'no-layer',
      file: level.find(HEIGHTDATA_FILE) ?? '',
      message: 'The level has no game mode with flags, so there is nothing for bots to fight over.',
      remedy: 'Place flags and spawns in GameModes/gpm_cq first.',
    });

  function description(): BotsPlan['description'] {
    if (title === undefined) return undefined;
    const path = descriptionPathOf(level, title);
    const old = level.files.read(path);
    const names = [
      ...layers.flatMap((layer) => (layer.name === name || layer.name.startsWith(COOP) ? [] : layer.name)),
      name,
    ];
    const bytes = old?.length ? withCoopEntry(path, old, String(size)) : newDescription(title, names);
    return bytes && [path, bytes];
  }
  const has = (map: MapName, extension: string): boolean => level.mapFile(map, extension) !== undefined;
  return {
    name,
    source,
    meshes: MAPS.filter((map) => !has(map, 'qtr')),
    halfPairs: MAPS.filter((map) => has(map, 'qtr') && !has(map, 'clb')),
    lacksAerialMap: level.find(AERIAL_MAP_FILE) === undefined,
    aiLines: aiLinesFor(level),
    lacksAreas: source.name !== name || source.areas.length === 0,
    seesDescription: title !== undefined,
    description: description(),
  };
}

/** Each thing that bots need, and what will be done about it. Nothing is done about one that the level has. */
export function describePlan(plan: BotsPlan): { title: string; action?: string }[] {
  const { name, source, meshes, halfPairs, description } = plan;
  const when = (isLacking: boolean, action: string): string | undefined => (isLacking ? action : undefined);
  return [
    ...MAPS.map((map) => ({
      title: `${map} mesh`,
      action:
        when(meshes.includes(map), 'Generated from the terrain and objects') ??
        when(halfPairs.includes(map), 'Its missing .clb is built'),
    })),
    { title: 'Aircraft height map', action: when(plan.lacksAerialMap, 'Generated') },
    { title: 'AI.ai', action: when(plan.aiLines.length > 0, 'Starts the bots, and names their units') },
    { title: `Game mode ${name}`, action: when(source.name !== name, `Copied from ${source.name}`) },
    { title: 'Strategic areas', action: when(plan.lacksAreas, 'One at each flag, linked along routes') },
    ...(plan.seesDescription
      ? [{ title: 'Entry in the menu', action: description && `Written to Info/${nameOf(description[0])}` }]
      : []),
  ];
}
