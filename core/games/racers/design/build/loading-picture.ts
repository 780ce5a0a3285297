import { scaleAndAdd, UP } from '../../../../geometry/vector';
import { writeWindowsBmp } from '../../../../pictures/windows-bmp';
import { rasterize } from '../../../../scene/rasterize';
import { rgbaOfColour } from '../../../../scene/scene';
import { Projection } from '../../../../scene/viewpoint';
import { sceneOf, type TrackModel } from '../look/track-model';
import type { Layout } from '../road/layout';
import { pointAcross, sectionAt } from '../road/road';

/** The game stops on a picture that is larger than its screen. */
const SCREEN = { width: 640, height: 480 };

/** A view of the start line from above the grid. */
export function loadingPicture(model: TrackModel, layout: Layout): Uint8Array {
  const viewpoint = {
    eye: scaleAndAdd(pointAcross(sectionAt(layout.loop, -115), -18), UP, 52),
    target: scaleAndAdd(sectionAt(layout.loop, 40).centre, UP, 14),
    up: UP,
    fieldOfView: 55,
    near: 5,
    far: 1200,
  };
  const projection = new Projection(viewpoint, SCREEN.width, SCREEN.height);
  return writeWindowsBmp(
    rasterize(sceneOf(model), projection, rgbaOfColour(model.look.theme.sky.horizon)),
    24,
  );
}
