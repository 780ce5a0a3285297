// The models that stand beside the road.
import { type Matrix, matrixOfAxes } from '../../../../geometry/matrix';
import { flatDistance, mix, rotateZ, scale, toRadians, type Vector } from '../../../../geometry/vector';
import { getOrInsert, itemAt, range } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { joinGeometries, transformGeometry } from '../../../../scene/geometry';
import { ModelBuilder } from '../../../../scene/model-builder';
import type { Entity, Part } from '../../../../scene/scene';
import type { Scenery } from '../design';
import type { Layout } from '../road/layout';
import { pointAcross, sectionAt, widthOf } from '../road/road';
import type { Land } from './land';
import { type Look, partsOf } from './look';
import { random } from '../../../../geometry/noise';
import { PROPS } from './themes';
import type { Prop } from './themes/theme';

/** One prop is tried for every so many units of road, between two distances from its edge. */
const SCATTER = { every: 28, most: 400, nearest: 10, farthest: 260 };
/** In degrees. A prop's shading is painted in, so it is not turned far from the light. */
const TURN = 50;
/** A model that has no size of its own is given this much room. */
const ROOM = 30;

export const partsOfProp = memoize((prop: Prop, look: Look): Part[] => {
  const model = new ModelBuilder();
  prop.build(model);
  return partsOf(model, look);
});

const standingPlace = ({ x, y, lift }: Scenery, land: Pick<Land, 'heightAt'>): Vector => [
  x,
  y,
  land.heightAt(x, y) + lift,
];

function matrixOf(item: Scenery, land: Pick<Land, 'heightAt'>): Matrix {
  const axes = (
    [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ] as const
  ).map((axis) => scale(rotateZ(axis, toRadians(item.heading)), item.scale));
  return matrixOfAxes(axes, standingPlace(item, land));
}

export const placeModel = (item: Scenery, parts: readonly Part[], land: Pick<Land, 'heightAt'>): Entity => ({
  name: item.model,
  matrix: matrixOf(item, land),
  parts,
});

export const radiusOf = ({ model, scale: size }: Scenery): number =>
  size * (PROPS.get(model)?.radius ?? ROOM);

/** Places the theme's props along the loop, clear of the roads, of each other and of what the user has placed. */
export function scatter({ loop, roads }: Layout, { theme }: Look, placed: readonly Scenery[]): Scenery[] {
  const sections = roads.flatMap((road) => road.sections);
  const count = Math.min(SCATTER.most, Math.round(loop.length / SCATTER.every));
  const all = [...placed];
  for (const number of range(0, count - 1)) {
    const chance = (salt: number): number => random(number, salt);
    const section = sectionAt(loop, (loop.length * (number + chance(0))) / count);
    const model = itemAt(theme.scattered, Math.floor(chance(1) * theme.scattered.length));
    const item = {
      model,
      x: 0,
      y: 0,
      lift: 0,
      heading: mix(-TURN, TURN, chance(2)),
      scale: mix(0.8, 1.3, chance(3)),
    };
    const radius = radiusOf(item);
    const offset = widthOf(section) / 2 + radius + mix(SCATTER.nearest, SCATTER.farthest, chance(4) ** 2);
    const place = pointAcross(section, chance(5) < 0.5 ? offset : -offset);
    const isClear =
      sections.every(
        (each) => flatDistance(each.centre, place) > widthOf(each) / 2 + radius + SCATTER.nearest - 2,
      ) && all.every((other) => flatDistance([other.x, other.y, 0], place) > radius + radiusOf(other));
    if (isClear) all.push({ ...item, x: place[0], y: place[1] });
  }
  return all.slice(placed.length);
}

/** The scattered props are joined into one model, since the game draws that faster than hundreds. */
export function joinProps(items: readonly Scenery[], look: Look, land: Pick<Land, 'heightAt'>): Part[] {
  const byMaterial = new Map<Part['material'], Part['geometry'][]>();
  for (const item of items) {
    const prop = PROPS.get(item.model);
    for (const { material, geometry } of prop ? partsOfProp(prop, look) : [])
      getOrInsert(byMaterial, material, () => []).push(transformGeometry(geometry, matrixOf(item, land)));
  }
  return Array.from(byMaterial, ([material, geometries]) => ({
    material,
    geometry: joinGeometries(geometries),
  }));
}
