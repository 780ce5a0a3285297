// Draws scenes with three.js. It keeps an entity or a layer on the graphics card for as long as it is the same object.
import * as three from 'three';
import { type Layer, type MapColours, SELECTION_COLOUR } from '../../../core/drawing/drawing';
import { IDENTITY, invert, type Matrix, multiply, scaling, translation } from '../../../core/geometry/matrix';
import { scale, subtract } from '../../../core/geometry/vector';
import { getOrInsert, minBy } from '../../../core/lists';
import { MIRROR } from '../../../core/scene/pose';
import { type Entity, materialsOfPart, type Part } from '../../../core/scene/scene';
import type { Projection, Ray } from '../../../core/scene/viewpoint';
import { type EntityFrame, EntityMesh, type Hit } from './entity-mesh';
import { LayerMaterials } from './layer-materials';
import { disposeObjects, type LayerObject, objectsOfLayer } from './layer-objects';
import { prune } from './prune';
import { SurfaceMaterials } from './surface-material';

three.ColorManagement.enabled = false;

/** Layers are moved this share of the way to the camera. They look the same, but no longer sink into the floor. */
const LIFT = 0.02;

export interface Frame3d extends Omit<EntityFrame, 'viewpoint'> {
  readonly projection: Projection;
  readonly solid: readonly Entity[];
  /** Drawn over the solid ones, and seen through. */
  readonly overlaid: readonly Entity[];
  /** Entities that are placed anew in each frame. */
  readonly movers: ReadonlyMap<Entity, Matrix>;
  readonly selected: ReadonlyMap<Entity, readonly Part[]>;
  readonly layers: readonly Layer[];
  readonly isMirrored: boolean;
  readonly colours: MapColours;
}

function liftOf({ viewpoint: { eye, target, isOrthographic } }: Projection): Matrix {
  if (isOrthographic) return translation(scale(subtract(eye, target), LIFT / 4));
  return multiply(translation(eye), scaling([1 - LIFT, 1 - LIFT, 1 - LIFT]), translation(scale(eye, -1)));
}

export class Painter3d {
  readonly #renderer: three.WebGLRenderer;
  readonly #scene = Object.assign(new three.Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new three.Camera(), {
    matrixAutoUpdate: false,
    matrixWorldAutoUpdate: false,
  });
  readonly #materials = new SurfaceMaterials();
  readonly #entities = new Map<Entity, EntityMesh>();
  readonly #layers = new Map<Layer, LayerObject[]>();
  readonly #layerMaterials = new LayerMaterials();
  readonly #selectedEdges = new three.MeshBasicMaterial({
    wireframe: true,
    color: SELECTION_COLOUR,
  });
  readonly #overlayEdges = new three.MeshBasicMaterial({ wireframe: true, transparent: true, opacity: 0.35 });
  #pickable: readonly EntityMesh[] = [];

  /** Returns undefined if the machine has no WebGL. */
  static start(canvas: HTMLCanvasElement): Painter3d | undefined {
    // Starting at the right size spares the first frame a new buffer.
    canvas.width = Math.floor(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.floor(canvas.clientHeight * devicePixelRatio);
    const context = canvas.getContext('webgl2', { alpha: false, antialias: true });
    return context ? new Painter3d(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new three.WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = three.LinearSRGBColorSpace;
    this.#renderer.sortObjects = false;
    this.#renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
    // Asking whether each shader compiled makes the page wait for it.
    this.#renderer.debug.checkShaderErrors = false;
  }

  paint(frame: Frame3d): void {
    const { projection, colours } = frame;
    this.#aim(projection);
    this.#materials.seconds.value = frame.ms / 1000;
    this.#overlayEdges.color.set(colours.ink);
    // A little greyer than the page, so that white and black surfaces both stand out.
    this.#renderer.setClearColor(new three.Color(colours.paper).lerp(this.#overlayEdges.color, 0.18));
    // The objects have no parent to tell, so the list is simply replaced.
    this.#scene.children = [...this.#meshesOf(frame), ...this.#objectsOf(frame)];
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** The nearest surface of the last frame. The backdrop and what moves are passed through. */
  cast({ origin, direction }: Ray): Hit | undefined {
    const ray = new three.Ray(new three.Vector3(...origin), new three.Vector3(...direction));
    const hits = this.#pickable.flatMap((mesh) => mesh.cast(ray) ?? []);
    return minBy(hits, ({ distance }) => distance);
  }

  /** Frees all that is on the graphics card now, and does not wait for the garbage collector. */
  stop(): void {
    prune(this.#entities, [], (mesh) => mesh.dispose());
    prune(this.#layers, [], disposeObjects);
    this.#layerMaterials.dispose();
    this.#materials.keepOnly([]);
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #aim({ view, lens, width, height }: Projection): void {
    const canvas = this.#renderer.domElement;
    if (
      canvas.width !== Math.floor(width * devicePixelRatio) ||
      canvas.height !== Math.floor(height * devicePixelRatio)
    )
      this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    const { screenHeight, pixelRatio } = this.#layerMaterials.screen;
    [screenHeight.value, pixelRatio.value] = [height, devicePixelRatio];
    this.#camera.matrixWorld.fromArray(invert(view));
    this.#camera.matrixWorldInverse.fromArray(view);
    this.#camera.projectionMatrix.fromArray(lens);
  }

  #meshesOf(frame: Frame3d): three.Object3D[] {
    const {
      solid,
      overlaid,
      movers,
      selected,
      projection: { viewpoint },
    } = frame;
    const entities = [...solid, ...movers.keys(), ...overlaid];
    if (prune(this.#entities, entities, (mesh) => mesh.dispose())) {
      this.#materials.keepOnly(entities.flatMap(({ parts }) => parts.flatMap(materialsOfPart)));
    }
    const shown = entities
      .filter(({ isBackdrop }) => !isBackdrop || !viewpoint.isOrthographic)
      .map((entity) =>
        getOrInsert(
          this.#entities,
          entity,
          () => new EntityMesh(entity, this.#materials, overlaid.includes(entity)),
        ),
      );
    const entityFrame = { ...frame, viewpoint };
    for (const mesh of shown) mesh.update(entityFrame, movers.get(mesh.entity));
    this.#pickable = shown.filter(({ entity }) => !entity.isBackdrop && !movers.has(entity));
    const outlined = this.#pickable.filter(({ entity, isOverlay }) => isOverlay || selected.has(entity));
    const edges = outlined.map((mesh) => {
      const others = mesh.isOverlay ? this.#overlayEdges : undefined;
      return mesh.edgesIn((part) =>
        selected.get(mesh.entity)?.includes(part) ? this.#selectedEdges : others,
      );
    });
    return [...shown.map(({ mesh }) => mesh), ...edges];
  }

  #objectsOf({ layers, projection, isMirrored }: Frame3d): three.Object3D[] {
    prune(this.#layers, layers, disposeObjects);
    const objects = layers.flatMap((layer) =>
      getOrInsert(this.#layers, layer, () => objectsOfLayer(layer, this.#layerMaterials)),
    );
    const matrix = multiply(liftOf(projection), isMirrored ? MIRROR : IDENTITY);
    for (const object of objects) object.matrixWorld.fromArray(matrix);
    return objects;
  }
}
