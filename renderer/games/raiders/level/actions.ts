// What the level editor's commands, tools and fields do.
import { callsAny } from '../../../../core/games/raiders/checklist/goal';
import {
  areaAfter,
  clearArea,
  type Clip,
  copyArea,
  keptInside,
  moved,
  pasted,
  type Turn,
  turned,
} from '../../../../core/games/raiders/editor/clips';
import { type HeightMode, withHeights } from '../../../../core/games/raiders/editor/heights';
import {
  freeGroups,
  groupAt,
  withExit,
  withoutMonsterAt,
  withTrigger,
} from '../../../../core/games/raiders/editor/monsters';
import {
  renumbersRecords,
  withChanged,
  withDriver,
  without,
  withPlaced,
} from '../../../../core/games/raiders/mission/object-edits';
import {
  eraser,
  erosionPaint,
  landslidePaint,
  NO_SLUG_HOLE,
  type Paint,
  painted,
  pointerPaint,
  SLUG_HOLE,
  whyNotPainted,
} from '../../../../core/games/raiders/editor/paints';
import { type Cave, hasSafeCaverns } from '../../../../core/games/raiders/mission/mission';
import type { ObjectType } from '../../../../core/games/raiders/mission/object-types';
import type { PlacedObject } from '../../../../core/games/raiders/mission/objects';
import { MissionWriter } from '../../../../core/games/raiders/mission/saving';
import { type Area, cellsIn, visibleArea } from '../../../../core/games/raiders/terrain/areas';
import { heightAt, type Position, positionOf } from '../../../../core/games/raiders/terrain/grid';
import { START, startOf } from '../../../../core/games/raiders/terrain/rock';
import { clamp } from '../../../../core/geometry/vector';
import { itemAt } from '../../../../core/lists';
import { capitalize } from '../../../../core/units';
import { Gestures } from '../../../editors/gestures';
import { MAX_BRUSH } from './options';
import type { LevelState } from './state.svelte';

const RECORD_FUNCTIONS = [
  'GetSelectedRecordObject',
  'GetRecordObjectAtTutorial',
  'GetRecordObjectAmountAtTutorial',
  'SetRecordObjectPointer',
  'CameraLockOnObject',
];

export const paintLabel = ({ title }: Paint): string => `Paint ${title.toLowerCase()}`;
export const heightLabel = (mode: HeightMode): string => `${capitalize(mode)} the ground`;

export class LevelActions {
  readonly #gestures = new Gestures();

  constructor(private readonly state: LevelState) {}

  /** What the current tool paints with. */
  paintOfTool(isErasing: boolean): Paint {
    const { tool, paint, options, pointerNumber } = this.state;
    const erosion = { speed: options.erosionSpeed, startsAtOnce: options.erodesAtOnce };
    const landslide = { interval: options.landslideInterval, spreads: options.landslideSpreads };
    if (tool === 'erosion') return isErasing ? eraser('erode', 'No erosion') : erosionPaint(erosion);
    if (tool === 'landslides')
      return isErasing ? eraser('fallin', 'No landslides') : landslidePaint(landslide);
    if (tool === 'pointers')
      return isErasing ? eraser('blockPointers', 'No block pointer') : pointerPaint(pointerNumber);
    if (tool === 'slugs') return isErasing ? NO_SLUG_HOLE : SLUG_HOLE;
    return paint;
  }

  /** What the object tool places. */
  get objectType(): ObjectType {
    const { mission, options } = this.state;
    return (
      mission.types.offered.find(({ name }) => name === options.objectType) ??
      itemAt(mission.types.offered, 0)
    );
  }

  /** Shift swaps raising and lowering. */
  heightModeWith(isInverted: boolean): HeightMode {
    const { heightMode } = this.state.options;
    const opposite: Partial<Record<HeightMode, HeightMode>> = { raise: 'lower', lower: 'raise' };
    return (isInverted ? opposite[heightMode] : undefined) ?? heightMode;
  }

  paint(cells: readonly number[], paint: Paint): void {
    this.explainIfUnpainted(cells, paint);
    void this.state.change(paintLabel(paint), ({ grid }) => ({ grid: painted(grid, cells, paint) }));
  }

  explainIfUnpainted(cells: readonly number[], paint: Paint): void {
    const text = whyNotPainted(this.state.mission.grid, cells, paint);
    if (text !== undefined) this.state.app.toasts.show({ text });
  }

  changeHeights(cells: readonly number[], mode: HeightMode, levelCell = cells[0] ?? 0): void {
    void this.state.change(heightLabel(mode), ({ grid }) => ({
      grid: withHeights(grid, grid, cells, mode, heightAt(grid, levelCell)),
    }));
  }

  growBrush(by: number): void {
    this.state.options.brush = clamp(this.state.options.brush + by, 1, MAX_BRUSH);
  }

  /** For the keyboard, and for large areas. */
  applyTool(): void {
    const { area, tool, mission } = this.state;
    const cells = area ? cellsIn(mission.grid, area) : [];
    if (!area) return;
    if (tool === 'heights') this.changeHeights(cells, this.heightModeWith(false));
    else if (tool === 'objects') this.place({ x: area.x + 0.5, y: area.y + 0.5 });
    else if (tool === 'monsters') this.markMonster(itemAt(cells, 0), false);
    else if (tool === 'paste') this.pasteAt(area);
    else this.paint(cells, this.paintOfTool(false));
  }

  place(at: Position): void {
    const { state, objectType: type } = this;
    const raider = state.mission.types.offered.find(({ kind }) => kind === 'raider');
    void state.change(`Place ${type.title}`, ({ objects }) => {
      const [placed, index] = withPlaced(objects, type, at, state.heading);
      const hasDriver = type.kind === 'vehicle' && state.options.hasDriver;
      return { objects: hasDriver ? withDriver(placed, itemAt(placed, index), raider) : placed };
    });
  }

  changeObject(verb: string, object: PlacedObject, change: Partial<PlacedObject>, gesture?: string): void {
    void this.#changeObjects(
      `${verb} ${object.type.title}`,
      ({ objects }) => ({ objects: withChanged(objects, object, change) }),
      gesture,
    );
  }

  setDriver(vehicle: PlacedObject, type: ObjectType | undefined): void {
    void this.#changeObjects(`${type ? 'Add' : 'Remove'} a driver`, ({ objects }) => ({
      objects: withDriver(objects, vehicle, type),
    }));
  }

  deleteObject(object: PlacedObject): void {
    void this.#changeObjects(`Delete ${object.type.title}`, ({ objects }) => ({
      objects: without(objects, (each) => each === object),
    }));
  }

  /** A click on a group chooses it. One on a wall then adds an exit, and any other starts a new group. */
  markMonster(cell: number, isErasing: boolean): void {
    const { state } = this;
    const { grid } = state.mission;
    const [existing, chosen] = [groupAt(grid, cell), state.monsterGroup];
    if (isErasing) {
      if (existing !== undefined)
        void state.change('Remove a monster trigger or exit', () => ({ grid: withoutMonsterAt(grid, cell) }));
    } else if (existing !== undefined) {
      state.monsterGroup = existing;
    } else if (chosen !== undefined && startOf(grid).states[cell] === START.wall) {
      void state.change('Add a monster exit', () => ({ grid: withExit(grid, cell, chosen) }));
    } else {
      const group = itemAt(freeGroups(grid, 1), 0);
      void state.change('Add a monster trigger', () => {
        const next = withTrigger(grid, cell, group);
        state.monsterGroup = group;
        return { grid: next };
      });
    }
  }

  selectAll(): void {
    this.state.selectArea(visibleArea(this.state.mission.grid));
  }

  /** A start for the keyboard. */
  selectMiddle(): void {
    const { width, height } = visibleArea(this.state.mission.grid);
    this.state.selectArea({ x: width >> 1, y: height >> 1, width: 1, height: 1 });
  }

  copy(): void {
    const { area, mission, clipboard } = this.state;
    if (area) clipboard.clip = copyArea(mission, area);
  }

  cut(): void {
    this.copy();
    this.delete('Cut');
  }

  paste(): void {
    this.state.useTool('paste');
  }

  /** Where a clip goes when its middle is at a cell. */
  areaOfPaste({ grid }: Clip, cell: number): Area {
    const [{ x, y }, { width, height }] = [positionOf(this.state.mission.grid, cell), visibleArea(grid)];
    return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
  }

  pasteAt({ x, y }: Position): void {
    const { state } = this;
    const { clip } = state.clipboard;
    if (!clip) return;
    void state.change('Paste', (cave) => pasted(cave, clip, { x, y }));
    state.useTool('select');
    state.selectArea({ ...visibleArea(clip.grid), x, y });
  }

  delete(verb = 'Clear'): void {
    const { area, object } = this.state;
    if (object) this.deleteObject(object);
    else if (area) void this.#changeObjects(`${verb} the selected cells`, (cave) => clearArea(cave, area));
  }

  turn(turn: Turn): void {
    const { state } = this;
    const { tool, clipboard, area, object } = state;
    if (tool === 'paste') {
      clipboard.clip &&= turned(clipboard.clip, turn);
    } else if (tool === 'objects' && turn === 'rotate') {
      state.heading = (state.heading + 90) % 360;
    } else if (object) {
      this.changeObject('Turn', object, {
        heading: object.heading + (object.type.kind === 'building' ? 90 : 45),
      });
    } else if (area) {
      const to = areaAfter(state.mission.grid, area, turn);
      void state.change(`${turn === 'rotate' ? 'Rotate' : 'Flip'} the selected cells`, (cave) =>
        moved(cave, area, to, turn),
      );
      state.selectArea(to);
    }
  }

  /** An arrow key moves the selected object, or the frame of the selection. With Shift it resizes that, and with Alt takes the cells along. */
  nudge(right: number, down: number, { shiftKey, altKey }: KeyboardEvent): void {
    const { state } = this;
    const { area, object, mission } = state;
    if (object)
      this.changeObject(
        'Move',
        object,
        { x: object.x + right, y: object.y + down },
        this.#gestures.next(object.name),
      );
    if (!area) return;
    const resized = {
      ...area,
      width: Math.max(1, area.width + right),
      height: Math.max(1, area.height + down),
    };
    const to = shiftKey
      ? resized
      : keptInside(mission.grid, { ...area, x: area.x + right, y: area.y + down }, altKey ? area : undefined);
    if (altKey && !shiftKey) void state.change('Move the selected cells', (cave) => moved(cave, area, to));
    state.selectArea(to);
  }

  openScript(line?: number): void {
    const { script, workspace } = this.state;
    if (script)
      workspace.openFile(script.path, { editor: 'script', place: line === undefined ? undefined : { line } });
  }

  /** Says so if the script knows objects by numbers that the edit changes. */
  #changeObjects(label: string, make: (cave: Cave) => Partial<Cave>, gesture?: string): Promise<void> {
    const { script, app } = this.state;
    return this.state.change(
      label,
      (cave) => {
        const next = { ...cave, ...make(cave) };
        if (script && callsAny(script.script.program, ...RECORD_FUNCTIONS) && renumbersRecords(cave, next))
          app.toasts.show({
            text: 'The script knows the first ten objects by number, and this has changed their numbers.',
          });
        return next;
      },
      gesture,
    );
  }

  get hasSafeCaverns(): boolean {
    const { mission } = this.state;
    return mission.entry !== undefined && hasSafeCaverns(mission);
  }

  async turnOffSafeCaverns(): Promise<void> {
    const writer = new MissionWriter(this.state.mission).set('SafeCaverns', 'FALSE');
    await this.state.commit(writer.finish('Turn off safe caverns'));
  }
}
