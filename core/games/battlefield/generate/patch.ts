// Replaces the part of a mesh inside some outlines with newly generated ground. The rest keeps its faces.
import type { Mesh } from '../../../geometry/mesh';
import { minBy } from '../../../lists';
import { areaOf } from '../checks/repair';
import { clipMesh } from '../cutting/clip';
import { boundsMeet, boundsOfPlaces, type Outline, sidesOfOutline } from '../cutting/outline';
import { withoutPinches } from '../cutting/pinches';
import { stitch } from '../cutting/stitch';
import { withoutFaces } from '../mesh/edits';
import { matchFaces, NO_FACE } from '../mesh/match-faces';
import type { MeshFile } from '../mesh/mesh-file';
import { islandsOf, linksOf } from '../mesh/topology';

export interface Patched {
  /** Undefined if the outlines neither cover any of the mesh nor add to it. */
  readonly mesh: Mesh | undefined;
  /** The area of the faces outside the outlines that can no longer be reached, and so are removed. */
  readonly lostArea: number;
}

/** `fresh` is already cut to the outlines. An island that the mesh had before stays, for the user to judge. */
export function patchMesh(
  { mesh: old, neighbours }: MeshFile,
  fresh: Mesh,
  outlines: readonly Outline[],
): Patched {
  const joined = stitch([clipMesh(old, { outside: outlines }), fresh], outlines.flatMap(sidesOfOutline));
  const oldFaceOf = matchFaces(old, joined);
  const oldIslandOf = islandsOf(old, neighbours).of;
  const islands = islandsOf(joined, linksOf(joined)).all.map((faces) => ({
    faces,
    area: areaOf(joined, faces),
    oldArea: areaOf(
      joined,
      faces.filter((face) => oldIslandOf[oldFaceOf[face] ?? NO_FACE] === 0),
    ),
    wasIsland: faces.some((face) => (oldIslandOf[oldFaceOf[face] ?? NO_FACE] ?? 0) > 0),
  }));
  const main = minBy(
    islands.toSorted((a, b) => b.area - a.area),
    ({ oldArea }) => -oldArea,
  );
  const dropped = islands.filter((island) => island !== main && !island.wasIsland);

  const touched = outlines.map((outline) => boundsOfPlaces(outline, 1));
  const mesh = withoutPinches(
    withoutFaces(
      joined,
      dropped.flatMap(({ faces }) => faces),
    ),
    ([x, , z]) => touched.some((bounds) => boundsMeet(bounds, { minX: x, minZ: z, maxX: x, maxZ: z })),
  );
  const isSame = mesh.faceCount === old.faceCount && !matchFaces(old, mesh).includes(NO_FACE);
  return {
    mesh: isSame ? undefined : mesh,
    lostArea: dropped.reduce((total, { oldArea }) => total + oldArea, 0),
  };
}
