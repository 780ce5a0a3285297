// A WDB as a scene, with each entity at its nearest level of detail.
import type { Part } from '../../../../formats/loader';
import { IDENTITY, multiply, pointAt, positionOf } from '../../../../geometry/matrix';
import {
  distance,
  lengthOf,
  normalize,
  ORIGIN,
  scaleAndAdd,
  subtract,
  UP,
  type Vector,
  vectorOf,
} from '../../../../geometry/vector';
import { getOrInsert } from '../../../../lists';
import { parentOf } from '../../../../paths';
import { boneMatrices } from '../../../../scene/pose';
import {
  type Entity,
  type Lights,
  type Material,
  type MaterialAnimation,
  missingMaterial,
  type Rig,
  type Scene3d,
  type Viewpoint,
} from '../../../../scene/scene';
import { axesOf } from '../../paths/rotation';
import type { Entry } from '../../tokens/entries';
import { readAdb, rigOf } from '../files/adb';
import { type Model, readGdb } from '../files/gdb';
import { readMab } from '../files/mab';
import { readSdb } from '../files/sdb';
import { ENTITY, ENTITY_LISTS, type Level, MAX_LIGHTS, type Placement, type World } from '../files/world';
import { type Library, libraryOf } from '../library';
import { loadOrderOf } from '../load-order';
import type { ModelLoader } from '../loader';
import { materialsOf, partsOfModel, resolveMaterial } from './model-entity';

export const BILLBOARD = { axis: 0x38, material: 0x39, width: 0x3a, height: 0x3b };
export const CAMERA = { rider: 0x2f, target: 0x44, near: 0x45, far: 0x46, fieldOfView: 0x47 };
const LIGHT = { colour: 0x4a, direction: 0x4b };
/** How far ahead a camera that has only a direction is taken to look. */
const LOOK_AHEAD = 30;

/** A clip is given by its name or by its number. */
export const clipIndexOf = (key: Entry, names: readonly string[]): number =>
  key.numbers[0] ?? names.indexOf(key.name);

/** A material list belongs to its model or table, and so is shared by all entities that have that. */
const listOf = ({ entry }: Placement, level: Level | undefined): string =>
  level?.table === undefined ? `model ${level?.model ?? entry.start}` : `table ${level.table}`;

class WorldBuilder {
  readonly #library: Library;
  readonly #animations = new Map<string, Map<number, MaterialAnimation>>();
  readonly #parts = new Map<string, Entity['parts']>();

  constructor(
    private readonly loader: ModelLoader,
    private readonly world: Part<World>,
  ) {
    this.#library = libraryOf(loader, loadOrderOf(loader.files, world), parentOf(world.path));
    const { models, billboards } = world.value;
    const bindings = [...models, ...billboards].flatMap((placement) =>
      placement.bindings.map((binding) => ({ ...binding, placement })),
    );
    // A track drives only the entry that was bound to it last.
    const latest = new Map(
      bindings
        .sort((a, b) => a.token - b.token)
        .map((binding) => [`${binding.file ?? ''} ${binding.track}`, binding]),
    );
    for (const { placement, file, track, entry, level } of latest.values()) {
      const part = loader.named(world, file, 'MAB', readMab);
      const own = part?.value.tracks[track];
      if (!part || !own) continue;
      const keys = own.keys.map(({ frame, token }) => ({
        frame,
        material: resolveMaterial(loader, this.#library, part, token),
      }));
      getOrInsert(this.#animations, listOf(placement, placement.levels[level]), () => new Map()).set(entry, {
        ...own,
        keys,
      });
    }
  }

  #materialsIn(name: string | undefined): Material[] {
    const model = this.loader.named(this.world, name, 'GDB', readGdb);
    return model ? materialsOf(this.loader, this.#library, model) : [];
  }

  #rigOf({ entry, levels: [level] }: Placement, model: Model | undefined): Rig | undefined {
    const skeleton = this.loader.named(this.world, level?.skeleton, 'SDB', readSdb);
    if (!skeleton) return undefined;
    const rig = rigOf(
      skeleton.value,
      this.loader.named(this.world, level?.animation, 'ADB', readAdb)?.value,
      model,
    );
    const key = entry.child(ENTITY.clip);
    return {
      ...rig,
      clip:
        key &&
        rig.clips[
          clipIndexOf(
            key,
            rig.clips.map(({ name }) => name),
          )
        ],
    };
  }

  model(placement: Placement): Entity {
    const {
      entry,
      matrix,
      levels: [level],
    } = placement;
    const model = this.loader.named(this.world, level?.model, 'GDB', readGdb);
    const list = listOf(placement, level);
    const parts =
      model &&
      getOrInsert(this.#parts, `${model.path} ${list}`, () =>
        partsOfModel(
          model.value,
          this.#materialsIn(level?.table ?? level?.model),
          this.#animations.get(list),
        ),
      );
    const [u = 0, v = 0] = entry.child(ENTITY.scroll)?.numbers ?? [];
    return {
      name: entry.name || (level?.model ?? 'unnamed'),
      file: model?.path,
      matrix,
      parts: parts ?? [],
      rig: this.#rigOf(placement, model?.value),
      scroll: (u || v) && entry.keyword !== ENTITY_LISTS.withTree ? [u, v] : undefined,
    };
  }

  billboard(placement: Placement, index: number): Entity {
    const {
      entry,
      matrix,
      levels: [level],
    } = placement;
    const [key, slot] = [entry.child(BILLBOARD.material), entry.child(ENTITY.table)?.numbers[1] ?? 0];
    const material = key
      ? resolveMaterial(this.loader, this.#library, this.world, key.first)
      : this.#materialsIn(level?.table)[slot];
    const [y, z] = [(entry.number(BILLBOARD.width) ?? 0) / 2, (entry.number(BILLBOARD.height) ?? 0) / 2];
    const geometry = {
      positions: Float32Array.of(0, -y, -z, 0, y, -z, 0, y, z, 0, -y, z),
      uvs: Float32Array.of(0, 1, 1, 1, 1, 0, 0, 0),
      indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    };
    const animation = this.#animations.get(listOf(placement, level))?.get(slot);
    const axis = entry.vector(BILLBOARD.axis);
    return {
      name: `billboard ${index + 1}`,
      matrix,
      parts: [{ geometry, material: material ?? missingMaterial('none'), animation }],
      billboard: { axis: axis && normalize(axis) },
    };
  }
}

function lightsOf(top: Entry): Lights | undefined {
  const [ambient, directional] = [
    top.records(ENTITY_LISTS.ambientLights),
    top.records(ENTITY_LISTS.directionalLights),
  ];
  if (ambient.length + directional.length === 0) return undefined;
  const colourOf = (light: Entry | undefined): Vector =>
    vectorOf(light?.child(LIGHT.colour)?.numbers.map((level) => level & 0xff) ?? []);
  return {
    ambient: colourOf(ambient.at(-1)),
    directional: directional.slice(0, MAX_LIGHTS).map((light) => ({
      colour: colourOf(light),
      direction: normalize(light.vector(LIGHT.direction) ?? ORIGIN),
    })),
  };
}

/** A camera that rides on a bone is given as it stands at the start. */
function viewpointOf(camera: Entry, jointed: readonly Entity[]): Viewpoint {
  const [rider = -1, bone = 0] = camera.child(CAMERA.rider)?.numbers ?? [];
  const carrier = jointed[rider];
  const riding = carrier?.rig && multiply(carrier.matrix, boneMatrices(carrier.rig)[bone] ?? IDENTITY);
  const eye = riding ? positionOf(riding) : (camera.vector(ENTITY.position) ?? ORIGIN);
  const aim = riding ? undefined : camera.vector(CAMERA.target);
  const ahead = riding
    ? pointAt(riding, 0)
    : aim
      ? subtract(aim, eye)
      : (camera.vector(ENTITY.axes) ?? ORIGIN);
  const [forward, , up] = axesOf(
    ahead,
    riding ? pointAt(riding.subarray(8), 0) : (camera.vector(ENTITY.axes, 1) ?? UP),
  );
  const target = scaleAndAdd(eye, forward, aim && lengthOf(ahead) > 0 ? distance(eye, aim) : LOOK_AHEAD);
  const lens = {
    near: camera.number(CAMERA.near) ?? 1,
    far: camera.number(CAMERA.far) ?? 100,
    fieldOfView: camera.number(CAMERA.fieldOfView) ?? 65,
  };
  return { eye, target, up, ...lens };
}

export function worldScene(loader: ModelLoader, world: Part<World>): Scene3d {
  const { top, models, billboards } = world.value;
  const builder = new WorldBuilder(loader, world);
  const entities = models.map((placement) => builder.model(placement));
  const jointed = entities.filter((_, index) => models[index]?.entry.keyword === ENTITY_LISTS.jointed);
  return {
    entities: [...entities, ...billboards.map((placement, index) => builder.billboard(placement, index))],
    lights: lightsOf(top),
    cameras: top.records(ENTITY_LISTS.cameras).map((camera, index) => ({
      name: camera.name || `camera ${index + 1}`,
      viewpoint: viewpointOf(camera, jointed),
    })),
  };
}
