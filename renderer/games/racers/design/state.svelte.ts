// The designer's state: the design as it is shown, what is selected, and how an edit is recorded.
import { type Layer, problemMarks } from '../../../../core/drawing/drawing';
import type { Design, LoopPosition, PointId } from '../../../../core/games/racers/design/design';
import { readDesign, writeDesign } from '../../../../core/games/racers/design/design-file';
import {
  boxOfDesign,
  handleLayer,
  roadLayer,
  rowLayer,
  sceneryLayer,
  selectionLayer,
  startLayer,
  stretchLayer,
} from '../../../../core/games/racers/design/editor/drawing';
import {
  edgeHandles,
  type Handle,
  handlesOf,
  idOfPoint,
  rowsOf,
} from '../../../../core/games/racers/design/editor/handles';
import {
  designOpener,
  fullShapeOf,
  type OpenDesign,
  problemsOfDesign,
} from '../../../../core/games/racers/design/editor/open-design';
import { isReshaped, previewOf, roughShapeOf } from '../../../../core/games/racers/design/editor/preview';
import { placedOf, sceneOf } from '../../../../core/games/racers/design/look/track-model';
import { isInTrackFolder, NOT_BUILT } from '../../../../core/games/racers/design/names';
import type { DesignProblem } from '../../../../core/games/racers/design/checks/problems';
import { add, type Box, subtract, type Vector } from '../../../../core/geometry/vector';
import { parentOf } from '../../../../core/paths';
import { ignoreRefusal, type Place, type Problem } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import { EditedScene } from '../../../scene/edited-scene.svelte';
import type { Drag, Pointer } from '../../../scene/tool';
import { View3d } from '../../../scene3d/view.svelte';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { tracksFolderOf } from '../track-list';
import { OPTIONS, type Options } from './options';

/** What Fit shows while a loop is drawn: room for a usual lap. */
const BLANK: Box = { min: [-750, -750, 0], max: [750, 750, 0] };
const SURROUNDINGS: Vector = [90, 90, 20];

export class DesignState extends EditedScene<OpenDesign, DesignProblem, Options> {
  readonly model: LiveModel<OpenDesign, DesignProblem>;
  override readonly view3d: View3d = new View3d(this.app, this);
  /** The folder that has the game's tracks. */
  readonly tracks: string;
  /** The design as a drag or some clicks would leave it. */
  draft = $state.raw<Design>();
  /** The clicks of the loop or shortcut that is being drawn, and where a shortcut leaves the loop. */
  clicks = $state.raw<readonly Vector[]>([]);
  leavesAt = $state<LoopPosition>();
  /** The model that the scenery tool places. */
  chosenModel = $state<string>();
  selectedId = $state<string>();
  readonly ms = 0;

  constructor(
    app: App,
    workspace: Workspace,
    readonly file: string,
  ) {
    super(app, workspace, file, OPTIONS);
    this.tracks = isInTrackFolder(file)
      ? parentOf(parentOf(file))
      : (tracksFolderOf(workspace) ?? parentOf(file));
    this.model = new LiveModel(app, workspace, designOpener(file, this.tracks), (open) => [
      () => problemsOfDesign(open),
    ]);
  }

  /** The components that use this are shown only for a file that is a design. */
  readonly #content = $derived.by(() => {
    if (this.loaded.content) return this.loaded.content;
    throw new Error('The file is not a design.');
  });
  /** The design as the project has it. */
  readonly saved = $derived(this.#content.design);
  readonly assets = $derived(this.#content.assets);
  readonly isBuilt = $derived(this.loaded.isBuilt);
  readonly savedRoads = $derived(fullShapeOf(this.saved).layout);

  readonly design = $derived(this.draft ?? this.saved);
  readonly #isReshaping = $derived(isReshaped(this.design, this.saved));
  readonly #shape = $derived(
    this.#isReshaping
      ? roughShapeOf(this.design, this.savedRoads?.loop.length ?? 0)
      : fullShapeOf(this.saved),
  );
  readonly roads = $derived(this.#shape.layout);
  /** What is wrong with the draft. The saved design's problems are the model's. */
  readonly draftFindings = $derived(this.draft && this.tool !== 'draw' ? this.#shape.findings : []);
  readonly title = $derived(this.saved.name);
  readonly #savedBox = $derived(boxOfDesign(this.saved, this.savedRoads) ?? BLANK);
  readonly extent = $derived(this.tool === 'draw' ? BLANK : this.#savedBox);

  readonly #savedPreview = $derived(
    this.layout !== '2d' && this.savedRoads ? previewOf(this.saved, this.savedRoads, this.assets) : undefined,
  );
  readonly #preview = $derived.by(() => {
    const { draft, roads, assets } = this;
    const saved = this.#savedPreview;
    if (!draft || !roads || this.layout === '2d') return saved;
    if (saved && !this.#isReshaping)
      return { ...saved, model: { ...saved.model, placed: placedOf(draft, saved.land, assets) } };
    return previewOf(draft, roads, assets, this.tool === 'draw' ? [] : (saved?.model.scattered ?? []));
  });
  readonly scene = $derived(this.#preview && { ...sceneOf(this.#preview.model), focus: this.extent });

  readonly #ownHandles = $derived(
    handlesOf(
      this.design,
      this.roads,
      this.options.bricks,
      (x, y) => this.#preview?.land.heightAt(x, y) ?? 0,
    ),
  );
  readonly selected = $derived(this.#ownHandles.find(({ id }) => id === this.selectedId));
  readonly point = $derived<PointId | undefined>(
    this.selected?.kind === 'point' ? this.selected.point : undefined,
  );
  readonly handles = $derived<readonly Handle[]>([
    ...this.#ownHandles,
    ...(this.point && this.roads && this.tool === 'select'
      ? edgeHandles(this.design, this.roads, this.point)
      : []),
  ]);
  readonly rows = $derived(this.roads ? rowsOf(this.design, this.roads, this.options.bricks) : []);

  /** While the first clicks of a new loop are made, the old one is out of the way. */
  readonly #isBlank = $derived(this.tool === 'draw' && !this.draft);
  readonly #showsBricks = $derived(this.tool !== 'draw' && !this.#isReshaping);
  readonly #bricks = $derived(this.#showsBricks && this.roads ? rowLayer(this.roads, this.rows) : []);

  readonly layers = $derived.by(() => {
    const { design, colours } = this;
    const roads = this.#isBlank ? undefined : this.roads;
    return new Map<string, Layer>([
      ['road', roads ? roadLayer(roads, colours) : []],
      ['start', roads ? startLayer(roads, colours) : []],
      ['scenery', sceneryLayer(design)],
      ['bricks', this.#bricks],
    ]);
  });

  /** What both views draw over the track, from the bottom up. */
  readonly marks = $derived.by((): Layer[] => {
    const { roads, point, selected, colours, draftFindings } = this;
    if (this.tool === 'draw') return [];
    return [
      roads && point ? stretchLayer(roads, point, colours) : [],
      problemMarks(
        draftFindings.flatMap(({ severity, at }) => (at ? { severity, at } : [])),
        colours,
      ),
      selected ? selectionLayer(selected, colours) : [],
      handleLayer(this.handles, colours),
    ];
  });

  get bricks(): Layer {
    return this.#bricks;
  }

  get view(): View3d | undefined {
    return this.layout === '2d' ? undefined : this.view3d;
  }

  /** The built track is what is exported as a model. */
  readonly address = undefined;

  get selectedBox(): Box | undefined {
    return (
      this.selected && {
        min: subtract(this.selected.place, SURROUNDINGS),
        max: add(this.selected.place, SURROUNDINGS),
      }
    );
  }

  select(id: string | undefined): void {
    this.selectedId = id;
    if (id !== undefined) this.options.panel = 'edit';
  }

  override clearSelection(): void {
    this.select(undefined);
  }

  override useTool(tool: string): void {
    super.useTool(tool);
    [this.clicks, this.leavesAt, this.draft] = [[], undefined, undefined];
    if (tool === 'scenery' || tool === 'bricks') [this.options.panel, this.selectedId] = ['edit', undefined];
    if (tool === 'draw') this.camera.isFitted = true;
    if ((tool === 'draw' || tool === 'shortcut') && this.layout === '3d') this.setLayout('both');
  }

  /** Records an edit of the saved design. If it is refused, a dialog says why. */
  change(label: string, make: (design: Design) => Design | undefined, gesture?: string): Promise<void> {
    return this.app.attempt('Nothing was changed', () => {
      this.draft = undefined;
      const design = make(this.saved);
      if (!design) return undefined;
      const bytes = writeDesign(design);
      // What could not be read back would close the designer.
      readDesign(this.file, bytes);
      return this.commit({ label, files: new Map([[this.file, bytes]]) }, gesture);
    });
  }

  /** A drag that the road follows. The cameras stay where they are, or the pointer would lose its place. */
  dragDesign(label: string, designAt: (at: Pointer) => Design): Drag {
    this.camera.isFitted = false;
    this.view?.camera.pan(0, 0);
    return {
      move: (to) =>
        ([this.pointer, this.draft] = [to.place, ignoreRefusal(() => designAt(to)) ?? this.draft]),
      end: (at) => void this.change(label, () => designAt(at)),
      cancel: () => (this.draft = undefined),
    };
  }

  describe([x, y]: Vector): string {
    const floor = this.roads?.surface.over(x, y)[0];
    return `x ${Math.round(x)}  y ${Math.round(y)}${floor ? `  z ${floor.z.toFixed(1)}` : ''}`;
  }

  here(): { place: Place } {
    return { place: {} };
  }

  positionOfNote(): undefined {
    return undefined;
  }

  showPlace(): boolean {
    return false;
  }

  supersedes({ file, code }: Problem): boolean {
    return file === this.file && (code !== NOT_BUILT || this.isBuilt);
  }

  markerPositionsOf({ at }: DesignProblem): Vector[] {
    return at && !this.draft && this.tool !== 'draw' ? [at] : [];
  }

  fix({ problem, repair }: DesignProblem): Promise<void> {
    return this.change(problem.fix?.label ?? '', () => repair?.());
  }

  showProblem({ at, point }: DesignProblem): void {
    this.select(point && idOfPoint(point));
    if (at) this.camera.lookAt(at);
    if (this.layout === '3d') this.view3d.frameSelection();
  }
}
