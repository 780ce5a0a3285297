import { cellPositionAt, positionAt } from '../../../../core/games/raiders/drawing/places';
import { keptInside, moved } from '../../../../core/games/raiders/editor/clips';
import { withHeights } from '../../../../core/games/raiders/editor/heights';
import { middleOfCell, objectAt, withChanged } from '../../../../core/games/raiders/mission/object-edits';
import { fillCells, painted, pickPaint } from '../../../../core/games/raiders/editor/paints';
import type { PlacedObject } from '../../../../core/games/raiders/mission/objects';
import {
  type Area,
  areaBetween,
  brushCells,
  cellsIn,
  contains,
  strokeCells,
} from '../../../../core/games/raiders/terrain/areas';
import { type Grid, heightAt, type Position } from '../../../../core/games/raiders/terrain/grid';
import { clamp } from '../../../../core/geometry/vector';
import type { Drag, Pointer, Tool, ToolLabel } from '../../../scene/tool';
import { heightLabel, paintLabel } from './actions';
import { TOOL_LABELS } from './commands';
import ErosionOptions from './panels/ErosionOptions.svelte';
import HeightOptions from './panels/HeightOptions.svelte';
import LandslideOptions from './panels/LandslideOptions.svelte';
import MonsterOptions from './panels/MonsterOptions.svelte';
import ObjectOptions from './panels/ObjectOptions.svelte';
import Palette from './panels/Palette.svelte';
import PointerOptions from './panels/PointerOptions.svelte';
import type { LevelSession } from './session';

export interface LevelTool extends Tool<LevelSession> {
  /** How many cells across it paints. Such a tool shows its outline under the pointer. */
  widthOf?(session: LevelSession): number;
}

/** In the 3D view, Shift with a drag pans, so Ctrl works too. */
const isErasing = ({ shift, mod }: Pointer): boolean => shift || mod;

/** A drag in 3D can end far beyond the horizon, and a line to there would have millions of cells. */
function cellUnder({ mission: { grid } }: LevelSession, { place }: Pointer): Position {
  const { x, y } = cellPositionAt(place);
  return { x: clamp(x, -grid.width, 2 * grid.width), y: clamp(y, -grid.height, 2 * grid.height) };
}

const brushWidth = ({ options }: LevelSession): number => options.brush;
const oneCell = (): number => 1;

/** A drag that changes the cells along its way, each time from where it last was. */
function stroke(
  session: LevelSession,
  from: Pointer,
  width: number,
  label: string,
  change: (grid: Grid, cells: number[]) => Grid,
  onend?: (cells: number[]) => void,
): Drag {
  let [{ grid }, last] = [session.mission, cellUnder(session, from)];
  const covered = new Set<number>();
  function caveAt(to: Pointer) {
    const cells = strokeCells(grid, last, (last = cellUnder(session, to)), width).filter(
      (cell) => !covered.has(cell),
    );
    for (const cell of cells) covered.add(cell);
    return { grid: (grid = change(grid, cells)) };
  }
  return session.dragCave(label, caveAt, () => onend?.([...covered]));
}

function brush(
  label: ToolLabel,
  widthOf: (session: LevelSession) => number,
  rest: Partial<LevelTool>,
): LevelTool {
  return {
    ...label,
    cursor: 'crosshair',
    worksIn3d: true,
    widthOf,
    click(session, at) {
      const { actions, mission } = session;
      actions.paint(
        brushCells(mission.grid, cellUnder(session, at), widthOf(session)),
        actions.paintOfTool(isErasing(at)),
      );
    },
    grab(session, at) {
      const paint = session.actions.paintOfTool(isErasing(at));
      const explain = (cells: number[]): void => session.actions.explainIfUnpainted(cells, paint);
      return stroke(
        session,
        at,
        widthOf(session),
        paintLabel(paint),
        (grid, cells) => painted(grid, cells, paint),
        explain,
      );
    },
    ...rest,
  };
}

/** A tool that paints a shape between where the drag began and where it is. */
function shape(
  label: ToolLabel,
  widthOf: (session: LevelSession) => number,
  cellsOf: (session: LevelSession, from: Position, to: Position) => number[],
): LevelTool {
  return brush(label, widthOf, {
    options: Palette,
    grab(session, at) {
      const [{ paint, mission, actions }, from] = [session, cellUnder(session, at)];
      let cells: number[] = [];
      const caveAt = (to: Pointer) => ({
        grid: painted(mission.grid, (cells = cellsOf(session, from, cellUnder(session, to))), paint),
      });
      return session.dragCave(paintLabel(paint), caveAt, () => actions.explainIfUnpainted(cells, paint));
    },
  });
}

const objectUnder = ({ mission, hidden }: LevelSession, { place }: Pointer): PlacedObject | undefined =>
  hidden.has('objects') ? undefined : objectAt(mission.objects, positionAt(place));

/** Objects go to the middle of a cell, unless Shift is held. */
export const placeUnder = ({ place, shift }: Pick<Pointer, 'place' | 'shift'>): Position =>
  shift ? positionAt(place) : middleOfCell(positionAt(place));

function dragObject(session: LevelSession, object: PlacedObject, from: Pointer): Drag {
  session.selectObject(object.name);
  const { objects, grid } = session.mission;
  // A building is held by whichever of its cells was grabbed.
  const held = object.type.kind === 'building' ? middleOfCell(positionAt(from.place)) : object;
  return session.dragCave(`Move ${object.type.title}`, (to) => {
    const { x, y } = placeUnder(to);
    const position = {
      x: clamp(x + object.x - held.x, 0.5, grid.width - 1.5),
      y: clamp(y + object.y - held.y, 0.5, grid.height - 1.5),
    };
    return { objects: withChanged(objects, object, position) };
  });
}

function dragArea(session: LevelSession, area: Area, from: Position): Drag {
  const { mission } = session;
  let last = { to: area, cave: {} };
  const drag = session.dragCave('Move the selected cells', (at) => {
    const { x, y } = cellUnder(session, at);
    const to = keptInside(mission.grid, { ...area, x: area.x + x - from.x, y: area.y + y - from.y }, area);
    if (to.x !== last.to.x || to.y !== last.to.y)
      last = { to, cave: to.x === area.x && to.y === area.y ? {} : moved(mission, area, to) };
    session.selectArea(to);
    return last.cave;
  });
  return {
    ...drag,
    cancel() {
      drag.cancel();
      session.selectArea(area);
    },
  };
}

const select: LevelTool = {
  ...TOOL_LABELS.select,
  cursor: 'default',
  worksIn3d: true,
  hover(session, at) {
    const object = objectUnder(session, at);
    return (
      object && {
        place: session.picture.surface(object.x, object.y),
        title: `${object.type.title} (${object.name})`,
      }
    );
  },
  click(session, at) {
    const [object, isOnMap] = [objectUnder(session, at), session.cellAt(at.place) !== undefined];
    if (object) session.selectObject(object.name);
    else session.selectArea(isOnMap ? { ...cellUnder(session, at), width: 1, height: 1 } : undefined);
    if (isOnMap && session.options.panel !== 'objects') session.options.panel = 'edit';
  },
  grab(session, at) {
    const [{ area }, from, object] = [session, cellUnder(session, at), objectUnder(session, at)];
    if (area && contains(area, from) && area.width * area.height > 1) return dragArea(session, area, from);
    if (object) return dragObject(session, object, at);
    // In 3D, and beside the map, a drag moves the camera.
    if (at.isIn3d === true || session.cellAt(at.place) === undefined) return undefined;
    const frame = (to: Pointer): void => session.selectArea(areaBetween(from, cellUnder(session, to)));
    session.options.panel = 'edit';
    return { move: frame, end: frame, cancel: () => session.selectArea(area) };
  },
};

const fill: LevelTool = {
  ...TOOL_LABELS.fill,
  cursor: 'crosshair',
  worksIn3d: true,
  options: Palette,
  widthOf: oneCell,
  click(session, { place }) {
    const cell = session.cellAt(place);
    if (cell !== undefined) session.actions.paint(fillCells(session.mission.grid, cell), session.paint);
  },
};

const picker: LevelTool = {
  ...TOOL_LABELS.picker,
  cursor: 'copy',
  hint: 'Click to pick the rock or floor, or Shift+click for what is buried.',
  worksIn3d: true,
  options: Palette,
  widthOf: oneCell,
  click(session, at) {
    const cell = session.cellAt(at.place);
    const paint = cell === undefined ? undefined : pickPaint(session.mission.grid, cell, at.shift);
    if (!paint) return;
    session.options.paint = paint.id;
    session.useTool(TOOL_LABELS.brush.id);
  },
};

const heights = brush(TOOL_LABELS.heights, brushWidth, {
  options: HeightOptions,
  click(session, at) {
    const cells = brushCells(session.mission.grid, cellUnder(session, at), brushWidth(session));
    session.actions.changeHeights(
      cells,
      session.actions.heightModeWith(isErasing(at)),
      session.cellAt(at.place),
    );
  },
  grab(session, at) {
    const [before, mode] = [session.mission.grid, session.actions.heightModeWith(isErasing(at))];
    const level = heightAt(before, session.cellAt(at.place) ?? 0);
    return stroke(session, at, brushWidth(session), heightLabel(mode), (grid, cells) =>
      withHeights(grid, before, cells, mode, level),
    );
  },
});

const objects: LevelTool = {
  ...TOOL_LABELS.objects,
  cursor: 'crosshair',
  hint: 'Click to place it, and press R to turn it.',
  worksIn3d: true,
  options: ObjectOptions,
  click(session, at) {
    if (session.cellAt(at.place) !== undefined) session.actions.place(placeUnder(at));
  },
};

const monsters: LevelTool = {
  ...TOOL_LABELS.monsters,
  cursor: 'crosshair',
  hint: 'Click the floor for a trigger, then walls for its exits. Shift+click removes.',
  worksIn3d: true,
  options: MonsterOptions,
  widthOf: oneCell,
  click(session, at) {
    const cell = session.cellAt(at.place);
    if (cell !== undefined) session.actions.markMonster(cell, isErasing(at));
  },
};

/** It has no button: Paste switches to it. */
const paste: LevelTool = {
  id: 'paste',
  title: 'Paste',
  cursor: 'copy',
  hint: 'Click to paste. R rotates, X and Y flip, and Escape cancels.',
  worksIn3d: true,
  click(session, { place }) {
    const [cell, { clip }] = [session.cellAt(place), session.clipboard];
    if (cell !== undefined && clip) session.actions.pasteAt(session.actions.areaOfPaste(clip, cell));
  },
};

export const TOOLS: readonly LevelTool[] = [
  select,
  brush(TOOL_LABELS.brush, brushWidth, { options: Palette }),
  shape(TOOL_LABELS.line, brushWidth, (session, from, to) =>
    strokeCells(session.mission.grid, from, to, brushWidth(session)),
  ),
  shape(TOOL_LABELS.rectangle, oneCell, (session, from, to) =>
    cellsIn(session.mission.grid, areaBetween(from, to)),
  ),
  fill,
  picker,
  heights,
  objects,
  brush(TOOL_LABELS.erosion, brushWidth, {
    options: ErosionOptions,
    hint: 'Paint the ground that turns to lava. Shift erases.',
  }),
  brush(TOOL_LABELS.landslides, brushWidth, {
    options: LandslideOptions,
    hint: 'Paint the floor beside a wall. Shift erases.',
  }),
  brush(TOOL_LABELS.slugs, oneCell, {
    hint: 'Click open or hidden floor for a slug hole. Shift+click fills it in.',
  }),
  monsters,
  brush(TOOL_LABELS.pointers, oneCell, {
    options: PointerOptions,
    hint: 'Paint the cells that the script knows by this number. Shift erases.',
  }),
  paste,
];
