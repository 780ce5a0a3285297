// The tools with which the user draws an outline: a drag makes a rectangle, and clicks make any other shape.
import { type Outline, outlineThrough, type Place } from '../../../../core/games/battlefield/cutting/outline';
import { ringOf } from '../../../../core/games/battlefield/map/object-layers';
import { PICK_RADIUS } from '../../../../core/games/battlefield/map/picking';
import { isWithin, type Pointer, type Tool } from '../../../scene/tool';
import { TOOL_LABELS } from './commands';
import LimitsOptions from './panels/LimitsOptions.svelte';
import RegenerateOptions from './panels/RegenerateOptions.svelte';
import BothMeshes from './panels/BothMeshes.svelte';
import type { NavmeshSession } from './session';

/** To the centimetre, which is all that a pointer means. */
const placeAt = ({ place: [x, z] }: Pointer): Place => [Math.round(100 * x) / 100, Math.round(100 * z) / 100];

function outlineTool(finish: (session: NavmeshSession, outline: Outline) => unknown) {
  function complete(session: NavmeshSession, outline: Outline): void {
    [session.corners, session.preview] = [[], []];
    void session.app.attempt('Nothing was changed', () => finish(session, outline));
  }
  function close(session: NavmeshSession): boolean {
    const isOutline = session.corners.length >= 3;
    if (isOutline) complete(session, session.corners);
    return isOutline;
  }
  return {
    cursor: 'crosshair',
    hint: 'Drag a rectangle, or click each corner and press Enter.',
    click(session, at) {
      const { corners } = session;
      const isOn = (corner: Place | undefined): boolean =>
        corner !== undefined && isWithin(PICK_RADIUS, [...corner, 0], at);
      if (isOn(corners[0])) close(session);
      // The second click of a double click adds no corner.
      else if (!isOn(corners.at(-1))) session.corners = [...corners, placeAt(at)];
    },
    doubleClick: close,
    grab(session, from) {
      if (session.corners.length > 0) return undefined;
      const rectangleTo = (to: Pointer): Outline => outlineThrough([placeAt(from), placeAt(to)]);
      return session.drag(
        (to) => [ringOf(rectangleTo(to), session.camera.shownHeight, session.colours.accent, 2)],
        (to) => complete(session, rectangleTo(to)),
      );
    },
    key(session, { key }) {
      if (key === 'Enter') return close(session);
      if (key === 'Backspace') return session.undoCorner();
      if (key !== 'Escape' || session.corners.length === 0) return false;
      session.corners = [];
      return true;
    },
  } satisfies Partial<Tool<NavmeshSession>>;
}

export const OUTLINE_TOOLS: Tool<NavmeshSession>[] = [
  {
    ...TOOL_LABELS.cut,
    ...outlineTool(({ actions, camera }, outline) =>
      actions.changeAt('Cut an outline out of', { kind: 'cutOut', outline, heights: [...camera.heights] }),
    ),
    options: BothMeshes,
  },
  {
    ...TOOL_LABELS.regenerate,
    ...outlineTool(({ generator }, outline) => generator.regenerate([outline])),
    options: RegenerateOptions,
  },
  {
    ...TOOL_LABELS.limits,
    ...outlineTool((session, outline) => session.addLimit(outline)),
    options: LimitsOptions,
  },
];
