// A track as a race draws it: the sky, the backdrop, the track, and last its see-through scenery.
import type { Part } from '../../../../formats/loader';
import { boundsOfEntities } from '../../../../scene/pose';
import type { Entity, Scene3d } from '../../../../scene/scene';
import type { EntryFile } from '../../tokens/entries';
import { readSkb } from '../files/skb';
import { readWorld } from '../files/world';
import { RACE_SCENES, TRACK } from '../load-order';
import type { ModelLoader } from '../loader';
import { collisionOf } from './collision-scene';
import { worldScene } from './world-scene';

const SKY = 0x42;
const BACKDROP_HEIGHT = 30;

/** A backdrop's model keeps its turn and size, but is always just above the camera. */
function asBackdrop(entity: Entity): Entity {
  const matrix = entity.matrix.slice();
  matrix.set([0, 0, BACKDROP_HEIGHT], 12);
  return { ...entity, matrix, isBackdrop: true };
}

/** A race sets no lights. */
export function trackScene(loader: ModelLoader, manifest: Part<EntryFile>): Scene3d {
  const keys = manifest.value.top.child(TRACK);
  const worldAt = (key: number) => loader.named(manifest, keys?.string(key), 'WDB', readWorld);
  function entitiesAt(key: number): readonly Entity[] {
    const world = worldAt(key);
    return world ? worldScene(loader, world).entities : [];
  }
  const dome = loader.named(manifest, keys?.string(SKY), 'SKB', readSkb)?.value.dome;
  const backdrop = entitiesAt(RACE_SCENES.backdrop).filter(({ billboard }) => !billboard);
  const collisionWorld = worldAt(RACE_SCENES.collision);
  const collision = collisionWorld
    ? collisionOf(loader, collisionWorld, keys?.string(RACE_SCENES.collision, 1))
    : [];
  let count = 0;
  const numbered = [...entitiesAt(RACE_SCENES.track), ...entitiesAt(RACE_SCENES.blended)].map((entity) =>
    entity.billboard ? { ...entity, name: `billboard ${++count}` } : entity,
  );
  return {
    entities: [...(dome ? [dome] : []), ...backdrop.map(asBackdrop), ...numbered],
    collision,
    // The ground reaches far beyond the road.
    focus: boundsOfEntities(collision.slice(0, 1)),
  };
}
