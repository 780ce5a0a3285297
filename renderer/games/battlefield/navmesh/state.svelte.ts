// The navmesh editor's state: what is selected and shown.
import type { Layer } from '../../../../core/drawing/drawing';
import { isGraph } from '../../../../core/games/battlefield/checks/checks';
import type { MeshProblem } from '../../../../core/games/battlefield/checks/mesh-problem';
import type { Navmesh } from '../../../../core/games/battlefield/level/level';
import {
  borderLayer,
  cellLayer,
  clustersOfFaces,
  faceLayer,
  graphLayer,
  innerEdgeLayer,
} from '../../../../core/games/battlefield/map/drawing';
import { gameLayers, groundLayer } from '../../../../core/games/battlefield/map/overlays';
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
import type { Mesh } from '../../../../core/geometry/mesh';
import type { Vector } from '../../../../core/geometry/vector';
import type { Note } from '../../../../core/history/notes';
import { itemAtWrapped } from '../../../../core/lists';
import { nameOf } from '../../../../core/paths';
import type { Place, Problem } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import { EditedScene } from '../../../scene/edited-scene.svelte';
import type { App } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { OPTIONS, type Options } from './options';

/** A selection is valid only for the mesh that it was made in, since indices differ between meshes. */
export interface Selection {
  readonly faces?: readonly number[];
  /** Every face at the position of the last click. */
  readonly stack?: readonly Spot[];
  readonly vertex?: number;
  /** One or two sides on the border. */
  readonly edges?: readonly number[];
  readonly ends?: RouteEnds;
}

/** The zoom used when jumping to something, in pixels per metre. */
const CLOSE_UP = 9;
/** With fewer pixels to each face than this, edges would only darken the map. */
const EDGES_FROM = 14;

export abstract class NavmeshState extends EditedScene<LevelScene, MeshProblem, Options> {
  readonly model: LiveModel<LevelScene, MeshProblem>;
  material = $state<number>(GROUND);
  unitName = $state('');
  readonly jobs: JobRunner;
  #selected = $state.raw<{ mesh?: Mesh; selection: Selection }>({ selection: {} });
  /** The ends of the last route, which outlast an edit so that its effect can be seen. */
  #ends: RouteEnds = [];
  /** The problem that was last shown, and the index of the place that was shown. */
  #visit = { message: '', index: 0 };

  constructor(app: App, workspace: Workspace, folder: string) {
    super(app, workspace, folder, OPTIONS);
    this.jobs = new JobRunner(app.client);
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

  readonly #clusters = $derived((this.navmesh?.clusters ?? this.scene.loneClusters)?.value);
  readonly #colouring = $derived(this.options.colouring);
  readonly #showsEdges = $derived.by(() => {
    const { min, max } = this.extent;
    const pixels = (max[0] - min[0]) * (max[1] - min[1]) * this.camera.scale ** 2;
    return pixels > EDGES_FROM * (this.file?.mesh.faceCount ?? 0);
  });

  // These are separate derived values, so that a layer is rebuilt only when what it shows has changed.
  readonly #worldSize = $derived(this.scene.level.world?.size);
  readonly #minimap = $derived(this.scene.minimap);
  readonly #terrain = $derived(this.scene.terrain);
  readonly #aerialMap = $derived(this.scene.aerialMap);
  readonly #ground = $derived(groundLayer(this.#worldSize, this.#minimap, this.#terrain, this.#aerialMap));
  readonly #faces = $derived(
    this.file && faceLayer(this.file, this.#colouring, clustersOfFaces(this.file, this.#clusters)),
  );
  readonly #cells = $derived(this.file?.tree && cellLayer(this.file.tree, this.camera.shownHeight));
  readonly #graph = $derived(
    this.#clusters && isGraph(this.#clusters) ? graphLayer(this.#clusters, this.colours) : [],
  );
  readonly #game = $derived(
    this.layer && gameLayers(this.layer, this.navmesh?.map ?? 'Infantry', this.camera.shownHeight),
  );

  readonly layers = $derived.by(() => {
    const { file, hidden } = this;
    const makers: Record<string, () => Layer | undefined> = {
      ground: () => this.#ground,
      faces: () => this.#faces,
      edges: () => (file && this.#showsEdges ? innerEdgeLayer(file) : []),
      border: () => file && borderLayer(file),
      cells: () => this.#cells,
      graph: () => this.#graph,
    };
    // Without a mesh, the graph is all that there is to see.
    const isShown = (id: string): boolean => !hidden.has(id) || (id === 'graph' && !file);
    return new Map([
      ...Object.entries(makers).flatMap(([id, make]) => (isShown(id) ? [[id, make() ?? []] as const] : [])),
      ...Object.entries(this.#game ?? {}).filter(([id]) => isShown(id)),
    ]);
  });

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
    const ends = tool === 'route' && this.navmesh ? endsOn(this.navmesh, this.#ends) : undefined;
    this.select(ends ? { ends, ...selection } : selection);
    this.options.panel = 'edit';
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
    return file === this.navmesh?.path;
  }

  markerPositionsOf({ places }: MeshProblem): Vector[] {
    return places.map(onMap);
  }

  /** Each call for the same problem goes to its next place. */
  showProblem({ problem: { message }, faces, places }: MeshProblem): void {
    this.#visit = { message, index: message === this.#visit.message ? this.#visit.index + 1 : 0 };
    this.tool = 'select';
    this.select(faces.length > 0 ? { faces } : {});
    this.lookAt(itemAtWrapped(places, this.#visit.index));
  }
}
