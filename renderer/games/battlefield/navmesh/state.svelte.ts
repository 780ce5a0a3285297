// The navmesh editor's state: what is selected and shown.
import { sameBytes } from '../../../../core/binary/byte-source';
import {
  areaOfOutline,
  crossesItself,
  type Outline,
} from '../../../../core/games/battlefield/cutting/outline';
import type { Gap } from '../../../../core/games/battlefield/generate/report';
import { areaFor, layersToServe } from '../../../../core/games/battlefield/generate/targets';
import type { MeshProblem } from '../../../../core/games/battlefield/checks/mesh-problem';
import type { Navmesh } from '../../../../core/games/battlefield/level/level';
import { MAPS } from '../../../../core/games/battlefield/level/settings';
import { areaNamed } from '../../../../core/games/battlefield/level/strategic-areas';
import { spotsAt } from '../../../../core/games/battlefield/map/picking';
import { endsOn, markersOf, type RouteEnds } from '../../../../core/games/battlefield/map/route-ends';
import {
  boxOfScene,
  type LevelScene,
  loadScene,
  sceneChecks,
} from '../../../../core/games/battlefield/map/scene';
import type { Spot } from '../../../../core/games/battlefield/mesh/face-lookup';
import { GROUND, MATERIAL_TITLES, onMap } from '../../../../core/games/battlefield/mesh/navmesh';
import { renumberFaces } from '../../../../core/games/battlefield/mesh/renumber';
import { Router, whyNoRoute } from '../../../../core/games/battlefield/mesh/routes';
import { missingObjectProblems } from '../../../../core/games/battlefield/objects/level-objects';
import type { FromMod } from '../../../../core/games/battlefield/requests';
import type { Mesh } from '../../../../core/geometry/mesh';
import { lerp, type Vector } from '../../../../core/geometry/vector';
import type { Note } from '../../../../core/history/notes';
import { itemAtWrapped } from '../../../../core/lists';
import { isInside, nameOf } from '../../../../core/paths';
import type { Place, Problem } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import { EditedScene } from '../../../scene/edited-scene.svelte';
import { View3d } from '../../../scene3d/view.svelte';
import type { App } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { ModObjects } from './mod-objects.svelte';
import { OPTIONS, type Options, stored } from './options';
import { NavmeshViews } from './views.svelte';

/** A selection is valid only for the mesh that it was made in, since indices differ between meshes. */
export interface Selection {
  readonly faces?: readonly number[];
  /** Every face at the position of the last click. */
  readonly stack?: readonly Spot[];
  readonly vertex?: number;
  /** One or two sides on the border. */
  readonly edges?: readonly number[];
  readonly ends?: RouteEnds;
  /** The name of a strategic area. */
  readonly area?: string;
}

/** The zoom used when jumping to something, in pixels per metre. */
const CLOSE_UP = 9;

export abstract class NavmeshState extends EditedScene<LevelScene, MeshProblem, Options> {
  readonly model: LiveModel<LevelScene, MeshProblem>;
  material = $state<number>(GROUND);
  unitName = $state('');
  /** The corners that have been clicked of an outline that is being drawn. */
  corners = $state.raw<Outline>([]);
  drawsNoGo = $state(false);
  /** What the last generation could not reach, each with the `.qtr` that it made. */
  gaps = $state.raw<readonly (Gap & { readonly bytes?: Uint8Array })[]>([]);
  readonly jobs: JobRunner;
  readonly mod: ModObjects;
  #selected = $state.raw<{ mesh?: Mesh; selection: Selection }>({ selection: {} });
  /** The ends of the last route, which outlast an edit so that its effect can be seen. */
  #ends: RouteEnds = [];
  /** The problem that was last shown, and the index of the place that was shown. */
  #visit = { message: '', index: 0 };

  constructor(app: App, workspace: Workspace, folder: string) {
    super(app, workspace, folder, OPTIONS);
    this.jobs = new JobRunner(app.client);
    this.mod = new ModObjects(app, workspace);
    this.model = new LiveModel(app, workspace, loadScene, sceneChecks);
  }

  get scene(): LevelScene {
    return this.loaded;
  }

  /** For a tool's options, which are shown only while there is a mesh. */
  get editedMesh(): Navmesh {
    if (this.navmesh) return this.navmesh;
    throw new Error('There is no mesh.');
  }

  readonly navmesh = $derived(this.scene.navmesh);
  readonly file = $derived(this.navmesh?.value);
  readonly extent = $derived(boxOfScene(this.scene));
  readonly title = $derived(nameOf(this.navmesh?.path ?? '') || 'the level');
  readonly layer = $derived(
    this.scene.layers.find(({ name }) => name === this.options.layer) ?? this.scene.layers.at(0),
  );
  readonly markers = $derived(
    this.navmesh && this.layer ? markersOf(this.navmesh, this.layer, this.hidden) : [],
  );
  readonly selection = $derived(this.#selected.mesh === this.file?.mesh ? this.#selected.selection : {});
  readonly unit = $derived(
    this.scene.level.units.find(({ name }) => name === this.unitName) ?? this.navmesh?.settings.units[0],
  );

  readonly map = $derived(this.navmesh?.map ?? 'Infantry');
  readonly objects = $derived.by(() => this.mod.objects);
  /** The game mode that is shown, if bots play it. */
  readonly botLayer = $derived(this.layer?.hasBots ? this.layer : undefined);
  readonly area = $derived(this.botLayer && areaNamed(this.botLayer.areas, this.selection.area ?? ''));
  readonly hasOtherMesh = $derived.by(() => {
    const shipped = MAPS.map((map) => this.scene.level.mapFile(map, 'qtr'));
    return !shipped.includes(undefined) && shipped.includes(this.navmesh?.path);
  });

  readonly limits = $derived.by(() => {
    const { area, noGo } = $state.snapshot({ area: this.options.area, noGo: this.options.noGo });
    return { area: area.length > 0 ? area : undefined, noGo };
  });
  /** The area that a mesh would be generated for. */
  readonly shownArea = $derived(
    areaFor(this.scene.level, layersToServe(this.scene.layers), this.limits.area),
  );
  /** The default area is drawn only while it can be changed. */
  readonly drawnLimits = $derived(
    this.tool === 'limits' ? { ...this.limits, area: this.shownArea.outline } : this.limits,
  );

  readonly views = new NavmeshViews(this);
  override readonly view3d: View3d = new View3d(this.app, this.views);
  readonly layers = $derived(this.views.layers);

  /** A gap is of the mesh as it was generated, so an edit or Undo hides it. */
  readonly shownGaps = $derived(
    this.gaps.filter(({ problem, bytes }) => {
      const now = this.scene.level.files.read(problem.file);
      return bytes && now && sameBytes(bytes, now);
    }),
  );
  readonly #objectIssues = $derived(
    [
      ...missingObjectProblems(this.objects),
      ...this.objects.problems.map((problem) => ({ problem, places: [] })),
    ].map((issue) => ({ ...issue, faces: [] })),
  );
  readonly #issues = $derived.by(() => {
    const gaps = this.shownGaps.map(({ problem, lines }) => ({
      problem,
      faces: [],
      places: lines.map((line) => lerp(...line, 0.5)),
    }));
    const own = this.model.issues;
    // The level's own scripts are read both here and with the objects.
    const known = new Set(own.map(({ problem }) => problem.message));
    return [...gaps, ...own, ...this.#objectIssues.filter(({ problem }) => !known.has(problem.message))];
  });

  override get issues(): readonly MeshProblem[] {
    return this.#issues;
  }

  get modRequest(): { path: string; game?: string } {
    return { path: this.model.activePath, game: this.options.game || undefined };
  }

  readonly route = $derived.by(() => {
    const [{ file, unit }, [from, to] = []] = [this, this.selection.ends];
    if (!file || !unit || !from || !to) return undefined;
    return new Router(file).find(from, to, unit) ?? whyNoRoute(file, from, to, unit);
  });

  select(selection: Selection): void {
    this.#selected = { mesh: this.file?.mesh, selection };
    if (selection.ends) this.#ends = selection.ends;
    if (Object.keys(selection).length > 0) this.options.panel = 'edit';
  }

  /** Selects the faces of the current mesh that had these numbers in an earlier one. */
  reselect(faces: readonly number[], earlier: Mesh): void {
    const mesh = this.file?.mesh;
    this.#selected = { mesh, selection: { faces: mesh && renumberFaces(faces, earlier, mesh) } };
  }

  override clearSelection(): void {
    this.select({});
  }

  override useTool(tool: string, selection: Selection = {}): void {
    super.useTool(tool);
    this.corners = [];
    if (tool === 'areas' || tool === 'limits') this.show(tool);
    const ends = tool === 'route' && this.navmesh ? endsOn(this.navmesh, this.#ends) : undefined;
    this.select(ends ? { ends, ...selection } : selection);
    this.options.panel = 'edit';
  }

  loadObjects(isForced = false): Promise<FromMod> {
    return this.mod.load(this.modRequest, isForced);
  }

  /** Turns a layer of the map on. */
  show(id: string): void {
    if (this.hidden.has(id)) this.toggleHidden(id);
  }

  /** Returns whether there was a corner to take back. */
  undoCorner(): boolean {
    const hadCorner = this.corners.length > 0;
    this.corners = this.corners.slice(0, -1);
    return hadCorner;
  }

  drawNoGo(isNoGo: boolean): void {
    this.drawsNoGo = isNoGo;
  }

  addLimit(outline: Outline): void {
    if (crossesItself(outline) || areaOfOutline(outline) < 1)
      this.app.toasts.show({ text: 'That outline crosses itself, or is too small. Draw it again.' });
    else if (this.drawsNoGo)
      this.changeOptions('Draw a no-go outline', (options) => options.noGo.push(stored(outline)));
    else this.changeOptions('Draw the area', (options) => (options.area = stored(outline)));
  }

  useMaterial(material: number): void {
    this.material = material;
  }

  useUnit(name: string): void {
    this.unitName = name;
  }

  lookAt(point: Vector): void {
    this.camera.lookAt(onMap(point), CLOSE_UP);
  }

  showFace(face: number): void {
    if (!this.file || face >= this.file.mesh.faceCount) return;
    this.tool = 'select';
    this.select({ faces: [face] });
    this.lookAt(this.file.mesh.centre(face));
  }

  describe(place: Vector): string {
    const { file, camera } = this;
    const [top] = file ? spotsAt(file, place, camera) : [];
    const material = top && (MATERIAL_TITLES[file?.mesh.material(top.face) ?? 0]?.toLowerCase() ?? 'unknown');
    const under = top ? `  y ${top.point[1].toFixed(1)}  face ${top.face}, ${material ?? ''}` : '';
    return `x ${place[0].toFixed(1)}  z ${place[1].toFixed(1)}${under}`;
  }

  here(): { path?: string; place: Place } {
    return { path: this.navmesh?.path, place: { face: this.selection.faces?.[0] } };
  }

  positionOfNote({ path, place: { face } }: Note): Vector | undefined {
    const mesh = path === this.navmesh?.path ? this.file?.mesh : undefined;
    return mesh && face !== undefined && face < mesh.faceCount ? onMap(mesh.centre(face)) : undefined;
  }

  showPlace({ face }: Place): boolean {
    const canShow = face !== undefined && this.navmesh?.path === this.model.activePath;
    if (canShow) this.showFace(face);
    return canShow;
  }

  supersedes({ file }: Problem): boolean {
    return file === this.navmesh?.path || this.scene.layers.some(({ folder }) => isInside(file, folder));
  }

  markerPositionsOf({ places }: MeshProblem): Vector[] {
    return places.map(onMap);
  }

  /** Missing objects have a layer of their own, since there may be thousands. */
  override isMarked({ problem }: MeshProblem): boolean {
    return (
      problem.code !== 'missing-object' &&
      !this.shownGaps.some((gap) => gap.problem === problem && gap.map !== this.map)
    );
  }

  /** Each call for the same problem goes to its next place. */
  showProblem({ problem: { message, file }, faces, places }: MeshProblem): void {
    if (file !== this.navmesh?.path && this.shownGaps.some(({ problem }) => problem.file === file))
      this.workspace.openFile(file, { editor: 'navmesh', isPreview: true });
    this.#visit = { message, index: message === this.#visit.message ? this.#visit.index + 1 : 0 };
    this.tool = 'select';
    this.select(faces.length > 0 ? { faces } : {});
    this.lookAt(itemAtWrapped(places, this.#visit.index));
  }
}
