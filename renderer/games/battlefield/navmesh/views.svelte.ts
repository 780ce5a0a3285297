// What the navmesh editor draws: the layers of the map, and the 3D scene. Each is a derived value of its own, so that it is
// rebuilt only when what it shows has changed.
import type { Layer } from '../../../../core/drawing/drawing';
import { isGraph } from '../../../../core/games/battlefield/checks/checks';
import {
  borderLayer,
  cellLayer,
  clustersOfFaces,
  faceLayer,
  graphLayer,
  innerEdgeLayer,
} from '../../../../core/games/battlefield/map/drawing';
import {
  limitsLayer,
  missingObjectLayer,
  objectLayer,
} from '../../../../core/games/battlefield/map/object-layers';
import { gameLayers, groundLayer } from '../../../../core/games/battlefield/map/overlays';
import type { LevelScene } from '../../../../core/games/battlefield/map/scene';
import { facesEntity, joinedObjects, landscapeOf } from '../../../../core/games/battlefield/map/scene3d';
import type { Outline } from '../../../../core/games/battlefield/cutting/outline';
import type { GameLayer } from '../../../../core/games/battlefield/level/level';
import type { MapName } from '../../../../core/games/battlefield/level/settings';
import type { LevelObjects } from '../../../../core/games/battlefield/objects/level-objects';
import type { Scene3d } from '../../../../core/scene/scene';
import type { EditedScene } from '../../../scene/edited-scene.svelte';
import type { Options } from './options';

/** What the views show. */
interface Subject extends Pick<EditedScene, 'camera' | 'colours' | 'extent' | 'hidden'> {
  readonly scene: LevelScene;
  readonly options: Options;
  readonly map: MapName;
  readonly layer: GameLayer | undefined;
  readonly objects: LevelObjects;
  readonly drawnLimits: { readonly area?: Outline; readonly noGo: readonly Outline[] };
}

/** With fewer pixels to each face than this, edges would only darken the map. */
const EDGES_FROM = 14;
/** These layers of the map are drawn in the 3D view too. */
const IN_3D = ['missing', 'areas', 'spawns', 'flags'];

export class NavmeshViews {
  readonly ms = 0;

  constructor(private readonly subject: Subject) {}

  readonly #file = $derived.by(() => this.subject.scene.navmesh?.value);
  readonly #clusters = $derived.by(
    () => (this.subject.scene.navmesh?.clusters ?? this.subject.scene.loneClusters)?.value,
  );
  readonly #colouring = $derived.by(() => this.subject.options.colouring);
  readonly #worldSize = $derived.by(() => this.subject.scene.level.world?.size);
  readonly #minimap = $derived.by(() => this.subject.scene.minimap);
  readonly #terrain = $derived.by(() => this.subject.scene.terrain);
  readonly #aerialMap = $derived.by(() => this.subject.scene.aerialMap);
  readonly #height = $derived.by(() => this.subject.camera.shownHeight);
  readonly #showsEdges = $derived.by(() => {
    const {
      extent: { min, max },
      camera,
    } = this.subject;
    const pixels = (max[0] - min[0]) * (max[1] - min[1]) * camera.scale ** 2;
    return pixels > EDGES_FROM * (this.#file?.mesh.faceCount ?? 0);
  });

  readonly #ground = $derived(groundLayer(this.#worldSize, this.#minimap, this.#terrain, this.#aerialMap));
  readonly #objects = $derived.by(() => objectLayer(this.subject.objects, this.subject.map));
  readonly #missing = $derived.by(() => missingObjectLayer(this.subject.objects));
  readonly #faces = $derived(
    this.#file && faceLayer(this.#file, this.#colouring, clustersOfFaces(this.#file, this.#clusters)),
  );
  readonly #cells = $derived(this.#file?.tree && cellLayer(this.#file.tree, this.#height));
  readonly #graph = $derived.by(() =>
    this.#clusters && isGraph(this.#clusters) ? graphLayer(this.#clusters, this.subject.colours) : [],
  );
  readonly #limits = $derived.by(() =>
    limitsLayer(this.subject.drawnLimits.area, this.subject.drawnLimits.noGo, this.#height),
  );
  readonly #game = $derived.by(
    () => this.subject.layer && gameLayers(this.subject.layer, this.subject.map, this.#height),
  );

  readonly layers = $derived.by(() => {
    const [file, { hidden }] = [this.#file, this.subject];
    const makers: Record<string, () => Layer | undefined> = {
      ground: () => this.#ground,
      objects: () => this.#objects,
      faces: () => this.#faces,
      edges: () => (file && this.#showsEdges && !hidden.has('faces') ? innerEdgeLayer(file) : []),
      border: () => (file && !hidden.has('faces') ? borderLayer(file) : []),
      cells: () => this.#cells,
      graph: () => this.#graph,
      missing: () => this.#missing,
      limits: () => this.#limits,
    };
    // Without a mesh, the graph is all that there is to see.
    const isShown = (id: string): boolean => !hidden.has(id) || (id === 'graph' && !file);
    return new Map([
      ...Object.entries(makers).flatMap(([id, make]) => (isShown(id) ? [[id, make() ?? []] as const] : [])),
      ...Object.entries(this.#game ?? {}).filter(([id]) => isShown(id)),
    ]);
  });

  readonly layersIn3d = $derived(
    IN_3D.flatMap((id) => (this.layers.has(id) ? [this.layers.get(id) ?? []] : [])),
  );

  readonly #solidObjects = $derived.by(() => joinedObjects(this.subject.objects, this.subject.map));
  readonly #solidMesh = $derived(this.#faces ? [facesEntity(this.#faces)] : []);

  readonly scene = $derived.by((): Scene3d => {
    const { hidden, extent } = this.subject;
    const landscape = this.#terrain && !hidden.has('ground') ? landscapeOf(this.#terrain) : undefined;
    return {
      entities: [
        ...(landscape ? [landscape.ground] : []),
        ...(hidden.has('objects') ? [] : this.#solidObjects),
        ...(hidden.has('faces') ? [] : this.#solidMesh),
        ...(landscape?.water ?? []),
      ],
      focus: this.#file && extent,
    };
  });
}
