// The state of a 3D view: its scene, camera, switches and selection. It holds nothing of three.js.
import { escapeName } from '../../core/archive/safe-names';
import type { Box, Vector } from '../../core/geometry/vector';
import { bestCornerOf, reachOf } from '../../core/scene/first-view';
import { boundsOfEntities, focusOf, mirrorPoint, mirrorScene } from '../../core/scene/pose';
import {
  type Entity,
  type Material,
  materialsOfPart,
  type Part,
  type Scene3d,
  visibleEntitiesOf,
} from '../../core/scene/scene';
import { type AngleName, ANGLES } from '../../core/scene/viewpoint';
import { pickOutput } from '../commands/convert';
import type { App } from '../state/app.svelte';
import { OrbitCamera } from './camera.svelte';

/** An entity, a material wherever it is, or one material of one entity. It outlasts a reload of the scene. */
export interface Selection {
  /** Its place in `entities`. */
  readonly entity?: number;
  readonly material?: string;
  /** The triangle that was clicked. */
  readonly triangle?: number;
}

export interface ViewSource {
  readonly scene: Scene3d | undefined;
  readonly ms: number;
  readonly isMirrored?: boolean;
  /** What its editor has selected, which is framed in preference to a surface. */
  readonly selectedBox?: Box;
}

const EMPTY: Scene3d = { entities: [] };

export class View3d {
  isWireframe = $state(false);
  showsBackFaces = $state(false);
  showsCollision = $state(false);
  isFlying = $state(false);
  selection = $state.raw<Selection>();
  /** Set while the view is on screen. It draws the view, and gives it as a PNG. */
  capture: (() => Promise<Blob | null>) | undefined;

  readonly scene = $derived.by(() => {
    const { scene = EMPTY, isMirrored } = this.source;
    return isMirrored ? mirrorScene(scene) : scene;
  });

  readonly solid = $derived(visibleEntitiesOf(this.scene));
  readonly collision = $derived(this.scene.collision?.filter((entity) => !this.solid.includes(entity)) ?? []);
  readonly entities = $derived([...this.solid, ...this.collision]);

  /** The selected entities, with only their selected parts. */
  readonly selected = $derived.by(() => {
    const { entity: index, material } = this.selection ?? {};
    const candidates =
      index === undefined
        ? material === undefined
          ? []
          : this.solid
        : this.entities.slice(index, index + 1);
    const isSelected = (part: Part): boolean =>
      material === undefined || materialsOfPart(part).some(({ name }) => name === material);
    return new Map<Entity, readonly Part[]>(
      candidates.map((entity) => [entity, entity.parts.filter(isSelected)]),
    );
  });

  readonly #subject = $derived.by(() => {
    const { scene } = this;
    return {
      box: focusOf(scene),
      angle: bestCornerOf(scene),
      own: scene.cameras?.[0]?.viewpoint,
      reach: reachOf(scene),
    };
  });

  readonly camera = new OrbitCamera(() => this.#subject);

  constructor(
    private readonly app: App,
    readonly source: ViewSource,
  ) {}

  /** From the editor's coordinates to the scene's. It is its own inverse. */
  readonly toScene = (place: Vector): Vector => (this.source.isMirrored ? mirrorPoint(place) : place);

  get selectedEntity(): Entity | undefined {
    return this.entities[this.selection?.entity ?? -1];
  }

  get selectedMaterial(): Material | undefined {
    const materials = [...this.selected.values()].flat().flatMap(materialsOfPart);
    return materials.find(({ name }) => name === this.selection?.material);
  }

  fit(): void {
    this.camera.fit();
  }

  lookFrom(angle: AngleName): void {
    this.camera.lookFrom(angle === 'corner' ? undefined : ANGLES[angle]);
  }

  /** With nothing selected, it frames everything. */
  frameSelection(): void {
    const own = this.source.selectedBox;
    const surfaces = Array.from(this.selected, ([entity, parts]) => ({ ...entity, parts }));
    const box = own
      ? { min: this.toScene(own.min), max: this.toScene(own.max) }
      : boundsOfEntities(surfaces, this.source.ms);
    if (box) this.camera.frame(box);
    else this.fit();
  }

  async exportPicture(title: string): Promise<void> {
    const picture = await this.capture?.();
    if (!picture) {
      this.app.toasts.show({ text: 'There is no picture to export, since the 3D view is not drawn.' });
      return;
    }
    const to = await pickOutput(this.app, `${escapeName(title)}.png`);
    if (to !== undefined)
      this.app.notify(
        await this.app.client.call('saveFile', { to, bytes: new Uint8Array(await picture.arrayBuffer()) }),
      );
  }
}
