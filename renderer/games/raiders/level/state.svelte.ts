// The level editor's state: the level as it is shown, what is selected, and how an edit is recorded.
import type { Layer } from '../../../../core/drawing/drawing';
import { checkInMenu, checkMission } from '../../../../core/games/raiders/checklist/checklist';
import type { Finding } from '../../../../core/games/raiders/checklist/finding';
import { describeCell } from '../../../../core/games/raiders/drawing/descriptions';
import { boxOfLevel, cellPositionAt, middleOf } from '../../../../core/games/raiders/drawing/places';
import type { Clip } from '../../../../core/games/raiders/editor/clips';
import { levelOpener, type OpenLevel } from '../../../../core/games/raiders/editor/open-level';
import { FLOOR, paintNamed } from '../../../../core/games/raiders/editor/paints';
import { cellAtOffset, offsetOfCell } from '../../../../core/games/raiders/map';
import { type Cave, MAP_KEYS } from '../../../../core/games/raiders/mission/mission';
import { saveCave } from '../../../../core/games/raiders/mission/saving';
import { type Area, contains, overlapOf, visibleArea } from '../../../../core/games/raiders/terrain/areas';
import { cellAt, type Position, positionOf } from '../../../../core/games/raiders/terrain/grid';
import { add, type Box, subtract, type Vector } from '../../../../core/geometry/vector';
import type { Note } from '../../../../core/history/notes';
import type { Place, Problem } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import { EditedScene } from '../../../scene/edited-scene.svelte';
import type { Drag, Pointer } from '../../../scene/tool';
import { View3d } from '../../../scene3d/view.svelte';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { LevelPicture } from './picture.svelte';
import { OPTIONS, type Options } from './options';

/** More markers for one finding would hide the map. */
const MAX_MARKERS = 30;
/** In pixels a cell. */
const CLOSE_UP = 14;
const SURROUNDINGS: Vector = [3, 3, 1];

/** One for all levels, so that a piece of one can be pasted into another. */
const clipboard = new (class {
  clip = $state.raw<Clip>();
})();

export class LevelState extends EditedScene<OpenLevel, Finding, Options> {
  readonly model: LiveModel<OpenLevel, Finding>;
  override readonly view3d: View3d = new View3d(this.app, this);
  readonly clipboard = clipboard;
  readonly ms = 0;
  /** A level is not exported as a model. */
  readonly address = undefined;

  /** The level as a drag, or a paste under the pointer, would leave it. */
  draft = $state.raw<Cave>();
  #area = $state.raw<Area>();
  #objectName = $state<string>();
  /** The cells of the finding that was last clicked. */
  marked = $state.raw<readonly number[]>([]);
  /** What the tools place next. */
  heading = $state(0);
  pointerNumber = $state(1);
  monsterGroup = $state<number>();
  /** The block pointer of the script's line that is under the mouse. */
  hoveredUse = $state<number>();

  constructor(app: App, workspace: Workspace, folder: string) {
    super(app, workspace, folder, OPTIONS);
    const open = levelOpener((path) => workspace.marks.changes.has(path));
    const checksOf = ({ mission, script }: OpenLevel) => [
      () => checkMission(mission, script?.script),
      () => checkInMenu(mission),
    ];
    this.model = new LiveModel(app, workspace, open, checksOf, true);
  }

  readonly mission = $derived(this.loaded.mission);
  readonly script = $derived(this.loaded.script);
  readonly title = $derived(this.mission.title);
  /** The files that the map shows. */
  readonly paths = $derived([...MAP_KEYS, 'OListFile'].flatMap((key) => this.mission.paths.get(key) ?? []));
  readonly changes = $derived(this.paths.flatMap((path) => this.workspace.marks.changes.get(path) ?? []));
  readonly cave = $derived<Cave>(this.draft ?? this.mission);
  readonly paint = $derived(paintNamed(this.options.paint) ?? FLOOR);

  /** The selected cells, or else the selected object. Undo may have taken either away. */
  readonly area = $derived(this.#area && overlapOf(this.#area, visibleArea(this.mission.grid)));
  readonly object = $derived(this.cave.objects.findLast(({ name }) => name === this.#objectName));

  readonly hoveredCell = $derived(this.pointer && this.cellAt(this.pointer));
  readonly litPointer = $derived(
    this.hoveredUse ?? (this.cave.grid.blockPointers[this.hoveredCell ?? -1] ?? 0) & 0xff,
  );
  readonly colouring = $derived(this.tool === 'heights' ? 'heights' : this.options.colouring);

  readonly picture = new LevelPicture(this);
  readonly #width = $derived(this.mission.grid.width);
  readonly #height = $derived(this.mission.grid.height);
  readonly extent = $derived(boxOfLevel({ width: this.#width, height: this.#height }, 2));
  readonly scene = $derived(
    this.layout === '2d' ? undefined : { entities: this.picture.entities, focus: this.extent },
  );

  get layers(): ReadonlyMap<string, Layer> {
    return this.picture.layers;
  }

  get view(): View3d | undefined {
    return this.layout === '2d' ? undefined : this.view3d;
  }

  get selectedBox(): Box | undefined {
    const { area, object, picture } = this;
    const at = area ? { x: area.x + area.width / 2, y: area.y + area.height / 2 } : object;
    const middle = at && picture.surface(at.x, at.y);
    return middle && { min: subtract(middle, SURROUNDINGS), max: add(middle, SURROUNDINGS) };
  }

  /** Undefined beyond the cells that can be seen. */
  cellAt(place: Vector): number | undefined {
    const [{ grid }, position] = [this.mission, cellPositionAt(place)];
    return contains(visibleArea(grid), position) ? cellAt(grid, position) : undefined;
  }

  selectArea(area: Area | undefined): void {
    [this.#area, this.#objectName, this.marked] = [area, undefined, []];
  }

  selectObject(name: string): void {
    [this.#area, this.#objectName, this.marked] = [undefined, name, []];
  }

  override clearSelection(): void {
    this.selectArea(undefined);
  }

  override useTool(tool: string): void {
    super.useTool(tool);
    [this.draft, this.monsterGroup, this.#objectName] = [undefined, undefined, undefined];
    if (tool !== 'select') this.options.panel = 'edit';
  }

  /** Records an edit as one step. If it is refused, a dialog says why. */
  change(label: string, make: (cave: Cave) => Partial<Cave>, gesture?: string): Promise<void> {
    return this.app.attempt('Nothing was changed', () => {
      this.draft = undefined;
      const edit = saveCave(this.mission, label, make(this.mission));
      return edit.files.size === 0 ? undefined : this.commit(edit, gesture);
    });
  }

  /** A drag that shows its result as it goes, and records it at its end. */
  dragCave(label: string, caveAt: (to: Pointer) => Partial<Cave>, onend?: () => void): Drag {
    // The 3D camera must not follow the ground, or the pointer would lose its place.
    this.view?.camera.pan(0, 0);
    return {
      move: (to) =>
        ([this.pointer, this.draft] = [
          to.place,
          { grid: this.mission.grid, objects: this.mission.objects, ...caveAt(to) },
        ]),
      end: (at) => {
        void this.change(label, () => caveAt(at));
        onend?.();
      },
      cancel: () => (this.draft = undefined),
    };
  }

  lookAt({ x, y }: Position): void {
    const place = this.picture.surface(x, y);
    if (!this.camera.isFitted || this.camera.scale < CLOSE_UP) this.camera.lookAt(place, CLOSE_UP);
    this.view?.camera.frame({ min: subtract(place, SURROUNDINGS), max: add(place, SURROUNDINGS) });
  }

  showCells(cells: readonly number[]): void {
    const [first] = cells;
    if (first === undefined) return;
    this.selectArea(undefined);
    this.marked = cells;
    this.lookAt(positionOf(this.mission.grid, first));
  }

  describe(place: Vector): string {
    const cell = this.cellAt(place);
    return cell === undefined ? '' : describeCell(this.cave.grid, cell);
  }

  /** A note is kept at the cell's offset in the terrain map. */
  here(): { path?: string; place: Place } {
    const { grid, layerFiles } = this.mission;
    const at = this.area ?? this.object;
    const cell = at && cellAt(grid, { x: Math.floor(at.x), y: Math.floor(at.y) });
    if (cell === undefined || !layerFiles.terrain) return { place: {} };
    return { path: layerFiles.terrain.path, place: { offset: offsetOfCell(cell) } };
  }

  positionOfNote({ path, place: { offset } }: Note): Vector | undefined {
    const { grid, layerFiles } = this.mission;
    const isOnMap = offset !== undefined && Object.values(layerFiles).some((file) => file?.path === path);
    return isOnMap ? middleOf(grid, cellAtOffset(offset), this.picture.surface) : undefined;
  }

  showPlace({ cell, offset }: Place): boolean {
    const { grid } = this.mission;
    const position = cell ? { x: cell[0], y: cell[1] } : offset && positionOf(grid, cellAtOffset(offset));
    if (position && contains(visibleArea(grid), position)) {
      this.selectArea({ ...position, width: 1, height: 1 });
      this.lookAt(position);
    }
    return true;
  }

  supersedes({ file, code, message }: Problem): boolean {
    const { layerFiles, objectList } = this.mission;
    const isInMap = Object.values(layerFiles).some((each) => each?.path === file) && code !== 'conflict';
    const isOnObject = file === objectList?.path && code.startsWith('object-');
    return isInMap || isOnObject || this.model.issues.some(({ problem }) => problem.message === message);
  }

  markerPositionsOf({ cells }: Finding): Vector[] {
    return cells.slice(0, MAX_MARKERS).map((cell) => middleOf(this.mission.grid, cell, this.picture.surface));
  }

  showProblem({ cells }: Finding): void {
    this.showCells(cells);
  }

  fix({ fix }: Finding): Promise<void> | undefined {
    this.marked = [];
    return fix && this.commit(fix.edit());
  }
}
