// All that is seen of a track. The designer shows it as it is, and a build writes it to files.
import { IDENTITY } from '../../../../geometry/matrix';
import { memoize } from '../../../../memoize';
import type { Entity, Part, Scene3d } from '../../../../scene/scene';
import { readSkb } from '../../models/files/skb';
import type { Design } from '../design';
import type { Layout } from '../road/layout';
import type { Assets } from './assets';
import type { Land } from './land';
import { type Look, partsOf } from './look';
import { roadStructures, roadSurface } from './road-model';
import { joinProps, placeModel, scatter } from './scenery';

export interface TrackModel {
  readonly look: Look;
  /** What cars drive on, and cast their shadows on. */
  readonly road: readonly Part[];
  /** The walls, the bridges and the ground. */
  readonly surroundings: readonly Part[];
  readonly scattered: readonly Part[];
  readonly placed: readonly Entity[];
}

const surroundingsOf = (layout: Layout, land: Land, look: Look): Part[] => [
  ...partsOf(roadStructures(layout, land, look.theme), look),
  { material: look.material('ground'), geometry: land.geometry },
];

export const placedOf = ({ scenery }: Design, land: Land, { models }: Assets): Entity[] =>
  scenery.map((item) => placeModel(item, models.get(item.model) ?? [], land));

/** `scattered` is given by a preview that keeps the props where they were during a drag. */
export function modelOf(
  design: Design,
  layout: Layout,
  land: Land,
  assets: Assets,
  scattered?: readonly Part[],
): TrackModel {
  const { look } = assets;
  return {
    look,
    road: partsOf(roadSurface(layout), look),
    surroundings: surroundingsOf(layout, land, look),
    scattered:
      scattered ?? (design.scatter ? joinProps(scatter(layout, look, design.scenery), look, land) : []),
    placed: placedOf(design, land, assets),
  };
}

const skyOf = memoize(({ sky, backdrop }: Look): Entity[] => {
  const { dome } = readSkb('SKY.SKB', sky);
  return [...(dome ? [dome] : []), ...backdrop];
});

/** The 3D view keeps an entity on the graphics card for as long as it is the same object. */
const entityOf = memoize((parts: readonly Part[]): Entity => ({ name: 'track', matrix: IDENTITY, parts }));

export const sceneOf = ({ look, road, surroundings, scattered, placed }: TrackModel): Scene3d => ({
  entities: [...skyOf(look), ...[road, surroundings, scattered].map((parts) => entityOf(parts)), ...placed],
});
