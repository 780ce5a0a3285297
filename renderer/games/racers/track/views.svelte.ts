// The track editor's 3D view. It shares the map's selection, race and mirroring.
import type { ModelAddress } from '../../../../core/formats/models';
import type { RaceScene } from '../../../../core/games/racers/models/scenes/race-scene';
import { chaseViewpoint } from '../../../../core/games/racers/track/chase-camera';
import { positionAt } from '../../../../core/games/racers/paths/path';
import { add, type Box, boxOf, subtract, type Vector } from '../../../../core/geometry/vector';
import type { Scene3d } from '../../../../core/scene/scene';
import type { LiveModel } from '../../../editors/live-model.svelte';
import { View3d } from '../../../scene3d/view.svelte';
import { TrackState } from './state.svelte';

/** What is framed with a selected node or object. */
const SURROUNDINGS: Vector = [30, 30, 10];

export class TrackViews extends TrackState {
  override readonly view3d: View3d = new View3d(this.app, this);
  /** The models are loaded when the 3D view is first shown. */
  scenery = $state.raw<LiveModel<RaceScene, never>>();

  get view(): View3d | undefined {
    return this.layout === '2d' ? undefined : this.view3d;
  }

  get address(): ModelAddress | undefined {
    const path = this.track.course.manifest?.path ?? this.track.course.meshFile;
    return path === undefined ? undefined : { path };
  }

  /** A track that is only paths is framed by those. */
  readonly #hasSurfaces = $derived((this.scenery?.value?.scene.collision?.length ?? 0) > 0);
  readonly scene = $derived.by((): Scene3d | undefined => {
    const scene = this.scenery?.value?.scene;
    return scene && !this.#hasSurfaces ? { ...scene, focus: this.extent } : scene;
  });

  get ms(): number {
    return this.playback.ms;
  }

  get isMirrored(): boolean {
    return this.camera.isMirrored;
  }

  get selectedBox(): Box | undefined {
    const { object, route, points } = this;
    const box = boxOf(
      object ? [object.position] : route ? points.map((index) => positionAt(route.value.path, index)) : [],
    );
    return box && { min: subtract(box.min, SURROUNDINGS), max: add(box.max, SURROUNDINGS) };
  }

  get isChasing(): boolean {
    return this.layout !== '2d' && this.view3d.camera.guide !== undefined;
  }

  /** The camera follows the car of the selected path. */
  toggleChase(): void {
    const { camera, toScene } = this.view3d;
    const follow = () => {
      const racer = this.racers.find(({ path }) => path === this.route?.path) ?? this.racers[0];
      const viewpoint = racer && chaseViewpoint(racer, this.ms);
      return viewpoint && { ...viewpoint, eye: toScene(viewpoint.eye), target: toScene(viewpoint.target) };
    };
    camera.guide = this.isChasing ? undefined : follow;
    if (this.layout === '2d') this.setLayout('3d');
  }

  override selectPoints(points: Iterable<number>): void {
    super.selectPoints(points);
    this.view3d.selection = undefined;
  }
}
