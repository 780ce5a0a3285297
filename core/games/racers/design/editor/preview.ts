// What the designer shows of a design. During a drag a long track is shown roughly, so that it keeps up.
import type { Part } from '../../../../scene/scene';
import type { Design } from '../design';
import type { Assets } from '../look/assets';
import { Land } from '../look/land';
import { modelOf, type TrackModel } from '../look/track-model';
import { shapeOf } from '../checks/checks';
import type { Layout } from '../road/layout';
import { SECTION_SPACING } from '../road/road';

const ROUGH = { sections: 112, cellsInRow: 24 };

/** Whether a draft has another road, and not only other bricks or scenery. */
export const isReshaped = (draft: Design, saved: Design): boolean =>
  draft.points !== saved.points || draft.shortcuts !== saved.shortcuts || draft.start !== saved.start;

/** `length` is that of the lap before the drag. */
export const roughShapeOf = (draft: Design, length: number) =>
  shapeOf(draft, Math.max(SECTION_SPACING, length / ROUGH.sections));

/** With `scattered`, this is a frame of a drag, and those props stay where they are. */
export function previewOf(
  design: Design,
  layout: Layout,
  assets: Assets,
  scattered?: readonly Part[],
): { land: Land; model: TrackModel } {
  const land = new Land(layout, assets.look, scattered && ROUGH.cellsInRow);
  return { land, model: modelOf(design, layout, land, assets, scattered) };
}
