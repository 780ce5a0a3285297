// A model, a scene or a car that is open in 3D. It outlives its tab's component, so the view stays as it was left.
import { memoizeByFiles } from '../../core/file-snapshot';
import type { ModelAddress, ModelReader, OpenedModel } from '../../core/formats/models';
import { getOrInsert } from '../../core/lists';
import { nameOf } from '../../core/paths';
import { durationOf } from '../../core/scene/pose';
import type { Entity } from '../../core/scene/scene';
import { LiveModel } from '../editors/live-model.svelte';
import { Playback } from '../editors/playback.svelte';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { View3d } from './view.svelte';

/** A slow scroll would otherwise make the timeline minutes long. */
const MAX_TIMELINE_MS = 60_000;

export class ModelSession {
  readonly model: LiveModel<OpenedModel, never>;
  readonly view: View3d;
  readonly playback = new Playback(
    [0.1, 0.25, 0.5, 1, 2],
    () => this.duration,
    () => [0, this.duration],
  );
  item = $state<string>();
  /** The clips that the user has chosen, by entity name. '' is the rest pose. */
  #clips = $state.raw(new Map<string, string>());

  readonly scene = $derived.by(() => {
    const scene = this.model.value?.scene;
    const withClip = (entity: Entity): Entity => {
      const { rig, name } = entity;
      // A lone model is told of no clip, and would have nothing to play.
      const clip =
        this.#clips.get(name) ??
        (scene?.entities.length === 1 ? (rig?.clip ?? rig?.clips[0])?.name : undefined);
      return rig && clip !== undefined
        ? { ...entity, rig: { ...rig, clip: rig.clips.find((each) => each.name === clip) } }
        : entity;
    };
    return scene && { ...scene, entities: scene.entities.map(withClip) };
  });

  readonly duration = $derived(Math.min(MAX_TIMELINE_MS, this.scene ? durationOf(this.scene) : 0));

  /** The entity whose clip the transport bar offers: the selected one, or else the last that has any. */
  readonly animated = $derived.by(() => {
    const selected = this.view.entities[this.view.selection?.entity ?? -1];
    return [...this.view.entities, selected].findLast((entity) => entity?.rig?.clips.length);
  });

  constructor(
    private readonly app: App,
    workspace: Workspace,
    readonly path: string,
    reader: ModelReader,
  ) {
    const openers = new Map<string | undefined, ReturnType<typeof memoizeByFiles<OpenedModel>>>();
    const openerOf = (item: string | undefined) =>
      getOrInsert(openers, item, () => memoizeByFiles((files) => reader.openModel(files, { path, item })));
    this.model = new LiveModel(
      app,
      workspace,
      (files) => openerOf(this.item)(files),
      () => [],
    );
    this.view = new View3d(app, this);
  }

  get ms(): number {
    return this.playback.ms;
  }

  get title(): string {
    return this.model.value?.title ?? nameOf(this.path);
  }

  get address(): ModelAddress {
    return { path: this.path, item: this.item };
  }

  showItem(item: string): void {
    if (item === this.item) return;
    [this.item, this.view.selection] = [item, undefined];
    void this.app.attempt('It could not be shown', () => this.model.refresh());
  }

  playClip({ name }: Entity, clip: string): void {
    this.#clips = new Map(this.#clips).set(name, clip);
    this.playback.seek(0);
  }
}
