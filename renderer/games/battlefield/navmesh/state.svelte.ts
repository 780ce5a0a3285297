// What the user has in hand on one level. Its tabs share it, so going from mesh to mesh keeps the view.
import type { Layer } from '../../../../core/drawing/drawing';
import type { Finding } from '../../../../core/games/battlefield/checks/finding';
import { endsOn, markersOf, type RouteEnds } from '../../../../core/games/battlefield/map/route-ends';
import { boxOfScene, loadScene, type Scene, sceneChecks } from '../../../../core/games/battlefield/map/scene';
import type { Spot } from '../../../../core/games/battlefield/mesh/face-lookup';
import { GROUND, type Mesh, onMap, type Point } from '../../../../core/games/battlefield/mesh/mesh';
import { Router, whyNoRoute } from '../../../../core/games/battlefield/mesh/routes';
import { itemAround } from '../../../../core/lists';
import { LiveModel } from '../../../editors/live-model.svelte';
import { Camera } from '../../../scene/camera.svelte';
import { inksOf } from '../../../scene/inks.svelte';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { OPTIONS } from './options';
import { JobRunner } from '../../../state/job-runner.svelte';

export type Tool = 'select' | 'paint' | 'vertex' | 'edge' | 'route';

/** Numbers mean nothing in another mesh, so it holds only for the one that it was made in. */
export interface Selection {
  readonly faces?: readonly number[];
  /** All that lie where the last click was. */
  readonly stack?: readonly Spot[];
  readonly vertex?: number;
  /** One or two sides on the border. */
  readonly edges?: readonly number[];
  readonly ends?: RouteEnds;
}

/** Pixels for each metre, when something is gone to. */
const CLOSE_UP = 9;

export class NavmeshState {
  readonly model: LiveModel<Scene, Finding>;
  readonly camera = new Camera();
  options = $state(OPTIONS.parse({}));
  tool = $state<Tool>('select');
  material = $state<number>(GROUND);
  unitName = $state('');
  /** An edit in the making. */
  sketch = $state.raw<Layer>([]);
  readonly jobs: JobRunner;
  #selected = $state.raw<{ mesh?: Mesh; selection: Selection }>({ selection: {} });
  /** The ends of the last route, which outlast an edit so that its effect can be seen. */
  #ends: RouteEnds = [];
  /** The problem that was last gone to, and which of its places. */
  #visit = { message: '', index: 0 };

  constructor(
    readonly app: App,
    readonly workspace: Workspace,
  ) {
    this.jobs = new JobRunner(app.client);
    this.model = new LiveModel(app, workspace, loadScene, sceneChecks);
  }

  /** Nothing that uses it is shown before it has loaded. */
  get scene(): Scene {
    if (this.model.value) return this.model.value;
    throw new Error('The level has not loaded yet.');
  }

  readonly inks = $derived.by(() => inksOf(this.app));
  readonly navmesh = $derived(this.scene.navmesh);
  readonly file = $derived(this.navmesh?.value);
  readonly whole = $derived(boxOfScene(this.scene));
  readonly hidden = $derived(new Set(this.options.hidden));
  readonly layer = $derived(
    this.scene.layers.find(({ name }) => name === this.options.layer) ?? this.scene.layers.at(0),
  );
  readonly markers = $derived(this.navmesh ? markersOf(this.navmesh, this.layer, this.hidden) : []);
  readonly selection = $derived(this.#selected.mesh === this.file?.mesh ? this.#selected.selection : {});
  readonly unit = $derived(
    this.scene.level.units.find(({ name }) => name === this.unitName) ?? this.navmesh?.settings.units[0],
  );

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

  useTool(tool: Tool, selection: Selection = {}): void {
    [this.tool, this.sketch] = [tool, []];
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

  lookAt(point: Point): void {
    this.camera.lookAt(onMap(point), CLOSE_UP);
  }

  showFace(face: number): void {
    if (!this.file || face >= this.file.mesh.faceCount) return;
    this.tool = 'select';
    this.select({ faces: [face] });
    this.lookAt(this.file.mesh.centre(face));
  }

  /** Each time, it goes on to the next of its places. */
  goTo({ problem: { message }, faces, places }: Finding): void {
    this.#visit = { message, index: message === this.#visit.message ? this.#visit.index + 1 : 0 };
    this.tool = 'select';
    this.select(faces.length > 0 ? { faces } : {});
    this.lookAt(itemAround(places, this.#visit.index));
  }
}
