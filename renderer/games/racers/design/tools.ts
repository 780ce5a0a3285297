import { type Design, pointsIn, pointTitle } from '../../../../core/games/racers/design/design';
import {
  type Handle,
  handleAt,
  idOfPoint,
  pointBefore,
  positionNear,
  type RoadPlace,
  roadUnder,
} from '../../../../core/games/racers/design/editor/handles';
import { withPoint } from '../../../../core/games/racers/design/edits';
import { BRICK_COLOURS } from '../../../../core/games/racers/track/objects';
import { add, subtract } from '../../../../core/geometry/vector';
import { itemAt } from '../../../../core/lists';
import { capitalize } from '../../../../core/units';
import { type Drag, isWithin, type Pointer, type Tool } from '../../../scene/tool';
import { TOOL_LABELS } from './commands';
import BrickOptions from './panels/BrickOptions.svelte';
import SceneryOptions from './panels/SceneryOptions.svelte';
import type { DesignSession } from './session';
import { type ProfileName, PROFILES, storedValue } from './profiles';

type DesignTool = Tool<DesignSession>;

/** In pixels. */
const CLOSING_REACH = 12;
const SAME_CLICK = 5;

const pick = (handles: readonly Handle[], { place, scale, heights }: Pointer): Handle | undefined =>
  handleAt(handles, place, scale, heights);

const roadAt = ({ savedRoads }: DesignSession, { place, heights }: Pointer): RoadPlace | undefined =>
  savedRoads && roadUnder(savedRoads, place, heights);

/** The loop under the pointer, or else where it is nearest. */
function loopNear(session: DesignSession, at: Pointer): RoadPlace | undefined {
  const [under, road] = [roadAt(session, at), session.savedRoads?.loop];
  return under?.road === road ? under : road && { road, position: positionNear(road, at.place) };
}

/** A click on the road selects the point whose stretch that is. */
function selectAt(session: DesignSession, at: Pointer): void {
  const under = roadAt(session, at);
  session.select(pick(session.handles, at)?.id ?? (under && idOfPoint(pointBefore(session.saved, under))));
}

const hoverHandle = ({ handles }: DesignSession, at: Pointer): Handle | undefined => pick(handles, at);

function grabHandle(session: DesignSession, from: Pointer): Drag | undefined {
  const handle = pick(session.handles, from);
  if (!handle) return undefined;
  session.select(handle.id);
  const label =
    handle.kind === 'edge'
      ? `Set the width of ${pointTitle(handle.point)}`
      : `Move ${handle.title.toLowerCase()}`;
  return session.dragDesign(label, ({ place }) =>
    handle.moveTo(add(handle.place, subtract(place, from.place))),
  );
}

const selectTool: DesignTool = {
  ...TOOL_LABELS.select,
  cursor: 'grab',
  hint: 'Drag a point. Double-click the road to add one.',
  worksIn3d: true,
  hover: hoverHandle,
  click: selectAt,
  doubleClick(session, at) {
    const under = roadAt(session, at);
    if (under && pick(session.handles, at)?.kind !== 'point') session.actions.addPoint(under);
  },
  grab: grabHandle,
};

const drawTool: DesignTool = {
  ...TOOL_LABELS.draw,
  cursor: 'crosshair',
  hint: 'Click round the new loop, from its start line. Enter finishes, and Backspace undoes a click.',
  click({ clicks, actions }, at) {
    const [first, last] = [clicks[0], clicks.at(-1)];
    if (last && isWithin(SAME_CLICK, last, at)) return;
    if (first && clicks.length >= 3 && isWithin(CLOSING_REACH, first, at)) actions.finishLoop();
    else actions.setClicks([...clicks, at.place]);
  },
  doubleClick: ({ actions }) => actions.finishLoop(),
  key({ actions }, { key, ctrlKey, metaKey }) {
    if (key === 'Enter' && !ctrlKey && !metaKey) actions.finishLoop();
    else if (key === 'Backspace') actions.undoClick();
    else return false;
    return true;
  },
};

const addTool: DesignTool = {
  ...TOOL_LABELS.add,
  cursor: 'crosshair',
  hint: 'Click on the road to add a point, or beside it to lead the road there.',
  worksIn3d: true,
  grab: grabHandle,
  click(session, at) {
    const under = roadAt(session, at);
    const where = under ?? loopNear(session, at);
    if (where && pick(session.handles, at)?.kind !== 'point')
      session.actions.addPoint(where, under ? undefined : at.place);
  },
};

/** A tool that changes one value of a point by a drag up or down, which suits the map and the 3D view alike. */
function valueTool(key: ProfileName): DesignTool {
  const { noun, unit, perPixel, hint } = PROFILES[key];
  const pointAt = ({ handles }: DesignSession, at: Pointer) =>
    pick(
      handles.filter(({ kind }) => kind === 'point'),
      at,
    );
  const valueOf = (design: Design, handle: Handle | undefined): number | undefined =>
    handle?.kind === 'point'
      ? itemAt(pointsIn(design, handle.point.shortcut), handle.point.index)[key]
      : undefined;
  return {
    ...TOOL_LABELS[key],
    cursor: 'ns-resize',
    hint,
    worksIn3d: true,
    click: selectAt,
    hover(session, at) {
      const handle = pointAt(session, at);
      return (
        handle && {
          place: handle.place,
          title: `${capitalize(noun)} of ${handle.title.toLowerCase()}: ${valueOf(session.saved, handle) ?? 0}${unit}`,
        }
      );
    },
    grab(session, from) {
      const [handle, { saved }] = [pointAt(session, from), session];
      if (handle?.kind !== 'point') return undefined;
      session.select(handle.id);
      const valueAt = ({ screenY }: Pointer): number =>
        storedValue(key, (valueOf(saved, handle) ?? 0) + perPixel * (from.screenY - screenY));
      return session.dragDesign(`Set the ${noun} of ${pointTitle(handle.point)}`, (at) =>
        withPoint(saved, handle.point, { [key]: valueAt(at) }),
      );
    },
  };
}

const shortcutTool: DesignTool = {
  ...TOOL_LABELS.shortcut,
  cursor: 'crosshair',
  hint: 'Click the road where the shortcut leaves, then its way, then the road where it joins.',
  click(session, at) {
    const { clicks, leavesAt, actions, app } = session;
    const [under, last] = [roadAt(session, at), clicks.at(-1)];
    const onLoop = under?.road.isLoop ? under : undefined;
    if (leavesAt === undefined && !onLoop)
      app.toasts.show({ text: 'A shortcut starts on the road. Click there first.' });
    else if (onLoop && clicks.length > 0) actions.finishShortcut(onLoop);
    else if (onLoop) session.leavesAt = onLoop.position;
    else if (!last || !isWithin(SAME_CLICK, last, at)) actions.setClicks([...clicks, at.place]);
  },
  key: ({ actions }, { key }) => key === 'Backspace' && actions.undoClick(),
};

const startTool: DesignTool = {
  ...TOOL_LABELS.start,
  cursor: 'crosshair',
  hint: 'Click the road where the start line goes.',
  worksIn3d: true,
  click(session, at) {
    const start = loopNear(session, at)?.position;
    session.useTool('select');
    if (start !== undefined) void session.change('Move the start line', (design) => ({ ...design, start }));
  },
};

const brickTool: DesignTool = {
  ...TOOL_LABELS.bricks,
  cursor: 'crosshair',
  hint: 'Click the road to add a row of bricks.',
  worksIn3d: true,
  options: BrickOptions,
  hover: hoverHandle,
  grab: grabHandle,
  click(session, at) {
    const { rows, actions, options, handles } = session;
    const [row, under] = [
      pick(
        handles.filter(({ kind }) => kind === 'row'),
        at,
      ),
      roadAt(session, at),
    ];
    if (!row && under?.road.isLoop)
      actions.setRows('Add a row of bricks', [
        ...rows,
        { at: under.position, colours: BRICK_COLOURS.slice(0, 4) },
      ]);
    session.select(row?.id ?? `${options.bricks} ${rows.length}`);
  },
};

const sceneryTool: DesignTool = {
  ...TOOL_LABELS.scenery,
  cursor: 'crosshair',
  hint: 'Choose a model in the inspector, and click where it is to stand.',
  worksIn3d: true,
  options: SceneryOptions,
  hover: hoverHandle,
  grab: grabHandle,
  click(session, at) {
    const { handles, actions, chosenModel, assets, saved } = session;
    const placed = pick(
      handles.filter(({ kind }) => kind === 'scenery'),
      at,
    );
    if (!placed) actions.addScenery(chosenModel ?? itemAt(assets.look.theme.scattered, 0), at.place);
    session.select(placed?.id ?? `scenery ${saved.scenery.length}`);
  },
};

export const TOOLS = [
  selectTool,
  drawTool,
  addTool,
  valueTool('z'),
  valueTool('width'),
  valueTool('bank'),
  shortcutTool,
  startTool,
  brickTool,
  sceneryTool,
];
