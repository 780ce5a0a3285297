// Generates part of a level's meshes again, and stitches it in.
import type { JobTools } from '../../../job';
import { note, type Problem, refuse, warning } from '../../../problem';
import { buildShipped } from '../build/build';
import { pairPaths, previousOf, type Written } from '../build/save';
import { clipMesh } from '../cutting/clip';
import type { Outline } from '../cutting/outline';
import {
  checkObjects,
  intactMeshesOf,
  levelFileOf,
  type Limits,
  meshTiles,
  planTiles,
  sceneryOf,
  type Site,
  withRunner,
} from './meshing';
import { patchMesh } from './patch';
import { formatArea } from './report';
import { joinTiles } from './steps';

export interface Regeneration extends Limits {
  readonly outlines: readonly Outline[];
}

export interface Regenerated {
  readonly files: Written;
  /** One for each mesh that loses ground outside the outlines. */
  readonly losses: readonly Problem[];
  readonly problems: readonly Problem[];
}

/** In square metres. Less is a scrap that the cut has left beside an obstacle. */
const NOTABLE_LOSS = 4;

export async function regenerateMeshes(
  site: Site,
  request: Regeneration,
  tools: JobTools,
): Promise<Regenerated> {
  const { level, settings } = site;
  const { outlines, area, noGo } = request;
  const meshes = intactMeshesOf(level);
  if (meshes.length === 0)
    refuse({
      code: 'no-navmesh',
      file: levelFileOf(level),
      message: 'This level has no navmesh yet.',
      remedy: 'Generate the whole mesh first.',
    });
  const { tiles } = planTiles(level, outlines);
  const problems = checkObjects(site, request);

  const files: Written = new Map();
  const losses: Problem[] = [];
  tools.progress.begin(meshes.length * (tiles.length + 1));
  await withRunner(tools, meshes.length * tiles.length, async (run) => {
    for (const navmesh of meshes) {
      const { map, path } = navmesh;
      const meshed = await meshTiles(run, sceneryOf(site, map), tiles, 1, tools.progress);
      const fresh = joinTiles(meshed, { inside: outlines, outside: noGo });
      const { mesh, lostArea } = patchMesh(
        navmesh.value,
        area ? clipMesh(fresh, { inside: [area] }) : fresh,
        outlines,
      );
      if (mesh) {
        const pair = buildShipped(path, mesh, settings[map].units, previousOf(navmesh));
        for (const [file, bytes] of pairPaths(level, map, pair)) files.set(file, bytes);
      } else {
        const message = `The ${map} mesh stays as it is: the ground there is the same, or does not join it.`;
        problems.push(
          note({
            code: 'unchanged',
            file: path,
            message,
            remedy: 'To add ground, let the outline overlap the mesh.',
          }),
        );
      }
      if (lostArea >= NOTABLE_LOSS) {
        const message = `${formatArea(lostArea)} of the ${map} mesh outside the outline can no longer be reached, and would be removed, since the game takes only one island.`;
        losses.push(
          warning({
            code: 'large-removal',
            file: path,
            message,
            remedy: 'To keep it, leave the way to it out of the outline.',
          }),
        );
      }
      tools.progress.advance();
    }
  });
  return { files, losses, problems };
}
