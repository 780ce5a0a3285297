// What a design takes from the user's game: another track's sky and textures, and models to stand by the road.
import { type Files, findIn, type Folder } from '../../../../files';
import { IDENTITY } from '../../../../geometry/matrix';
import { Surface, triangleOf } from '../../../../geometry/surface';
import { lengthOf, normalize, type Vector } from '../../../../geometry/vector';
import { minBy } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { nameOf } from '../../../../paths';
import { isError, refuse } from '../../../../problem';
import { areaNormal, cornersOf } from '../../../../scene/geometry';
import { partsInWorld } from '../../../../scene/pose';
import type { Entity, Part, Texture } from '../../../../scene/scene';
import { vertexColoursOf } from '../../../../scene/shading';
import { alternatives } from '../../../../units';
import { FLOOR_SLOPE } from '../../collision/ground';
import { TRACK } from '../../models/load-order';
import { findFile, ModelLoader } from '../../models/loader';
import { openModel } from '../../models/scenes/open';
import { trackScene } from '../../models/scenes/track-scene';
import { readEntries } from '../../tokens/entries';
import { manifestIn } from '../../track/folders';
import { loadCourse } from '../../track/track';
import { type BorrowedLook, TEXTURE_ROLES, type TextureRole } from '../design';
import { type Look, texturedMaterial } from './look';

const SKY = 0x42;

/** An entity as it stands at rest, with any lighting painted into its vertices. */
const stillParts = (entity: Entity): Part[] =>
  partsInWorld(entity, 0).map((part) => {
    const { positions, indices, uvs = new Float32Array((2 * positions.length) / 3) } = part.geometry;
    return { material: part.material, geometry: { positions, indices, uvs, colours: vertexColoursOf(part) } };
  });

/** Refuses a model that cannot be drawn whole, since the track would lack a part of it. `design` is what that names. */
export function borrowModel(files: Files, path: string, design: string): Part[] {
  const { scene, problems } = openModel(files, { path });
  const parts = scene.entities.filter(({ billboard }) => !billboard).flatMap(stillParts);
  const cause =
    problems.find(isError) ?? (parts.some(({ material }) => material.isMissing) ? problems[0] : undefined);
  if (parts.length > 0 && !cause) return parts;
  const message = `The scenery ${nameOf(path)} cannot be used. ${cause?.message ?? 'It has no triangles.'}`;
  refuse({ code: 'bad-scenery', file: design, message, remedy: 'Choose another model.' });
}

export interface TrackLook {
  readonly textures: ReadonlyMap<string, Texture>;
  /** The texture that the track itself seems to use for each role. */
  readonly guesses: Readonly<Partial<Record<TextureRole, string>>>;
  readonly sky?: Uint8Array;
  readonly backdrop: readonly Entity[];
}

/** The road is what lies under the checkpoints. Of the rest, the ground and the wall are the largest of their slope. */
function guessRoles(parts: readonly Part[], stops: readonly Vector[]): TrackLook['guesses'] {
  const scored = parts.map(({ geometry, material }) => {
    const score = { name: material.texture?.name, road: 0, wall: 0, ground: 0 };
    const level = [];
    for (let triangle = 0; triangle < geometry.indices.length / 3; triangle++) {
      const corners = cornersOf(geometry, triangle);
      const isLevel = normalize(areaNormal(corners))[2] >= FLOOR_SLOPE;
      score[isLevel ? 'ground' : 'wall'] += lengthOf(areaNormal(corners));
      if (isLevel) level.push(triangleOf(corners, 0));
    }
    const surface = new Surface(level);
    score.road = stops.filter(([x, y, z]) =>
      surface.over(x, y).some((floor) => Math.abs(z - floor.z) < 12),
    ).length;
    return score;
  });
  const road = minBy(scored, (each) => -each.road - 1e-9 * each.ground);
  // A small patch, such as the start line or a sign, would make a poor ground or wall.
  const largest = (role: TextureRole): string | undefined =>
    minBy(scored, (each) =>
      each.name !== road?.name && each[role] > (road?.ground ?? 0) / 20 ? -each[role] : Infinity,
    )?.name;
  return { road: road?.name, wall: largest('wall'), ground: largest('ground') };
}

function readTrackLook(files: Files, folder: string): TrackLook | undefined {
  const loader = new ModelLoader(files);
  const manifest = loader.at(manifestIn(files, folder), readEntries);
  if (!manifest) return undefined;
  const { entities } = trackScene(loader, manifest);
  const solid = entities
    .filter(({ isBackdrop, billboard }) => !isBackdrop && !billboard)
    .flatMap(stillParts)
    .filter(({ material: { texture, blend } }) => texture && !texture.isCutOut && !blend);
  const { checkpoints, grid } = loadCourse(files, folder);
  const stops = [...(checkpoints?.value.all ?? []), ...(grid?.value.all ?? [])].map(
    ({ position }) => position,
  );
  const sky = findFile(files, folder, manifest.value.top.child(TRACK)?.string(SKY), 'SKB');
  return {
    textures: new Map(
      solid.flatMap(({ material: { texture } }) => (texture ? [[texture.name, texture]] : [])),
    ),
    guesses: guessRoles(solid, stops),
    sky:
      sky !== undefined && entities.some(({ isBackdrop, file }) => isBackdrop && !file)
        ? files.read(sky)
        : undefined,
    backdrop: entities
      .filter(
        ({ isBackdrop, file, parts }) =>
          isBackdrop && file && !parts.some(({ material }) => material.isMissing),
      )
      .map((entity) => ({ ...entity, parts: stillParts({ ...entity, matrix: IDENTITY }), rig: undefined })),
  };
}

export function findTrackLook(
  { files, path: tracks }: Folder,
  { track }: BorrowedLook,
  design: string,
): TrackLook {
  const folder = findIn(files, tracks, track);
  const message = `The design takes its textures from the track ${track}, which is not in ${nameOf(tracks) || 'this folder'}.`;
  return (
    (folder === undefined ? undefined : readTrackLook(files, folder)) ??
    refuse({
      code: 'not-a-track',
      file: design,
      message,
      remedy: "Name the folder of one of the game's tracks.",
    })
  );
}

const materialFor = memoize((texture: Texture) => texturedMaterial(texture.name, texture));

/** What the other track lacks stays as the theme has it. */
export function withBorrowed(own: Look, lender: TrackLook, wanted: BorrowedLook, design: string): Look {
  const chosen = new Map<string, Texture>();
  for (const role of TEXTURE_ROLES) {
    const name = wanted[role] ?? lender.guesses[role];
    const texture = [...lender.textures.values()].find(
      (each) => each.name.toLowerCase() === name?.toLowerCase(),
    );
    if (texture) chosen.set(role, texture);
    else if (name !== undefined) {
      const message = `The track ${wanted.track} has no solid texture called "${name}" for the ${role}.`;
      const remedy = `Use ${alternatives([...lender.textures.keys()].slice(0, 12)) || 'another track'}.`;
      refuse({ code: 'unknown-texture', file: design, message, remedy });
    }
  }
  return {
    theme: own.theme,
    material(name) {
      const texture = chosen.get(name === 'stone' ? 'wall' : name);
      return texture ? materialFor(texture) : own.material(name);
    },
    sky: lender.sky ?? own.sky,
    backdrop: lender.backdrop,
    hasOwnGround: !chosen.has('ground'),
  };
}
