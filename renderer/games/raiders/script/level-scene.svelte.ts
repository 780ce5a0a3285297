// The map beside a script. It shows the level as the debugger has it, and lets the user play on it.
import { describeCell } from '../../../../core/games/raiders/drawing/descriptions';
import { groundLayer } from '../../../../core/games/raiders/drawing/ground-layer';
import { styleOf } from '../../../../core/games/raiders/drawing/level-picture';
import { objectLayer, objectShape, pointerLayer } from '../../../../core/games/raiders/drawing/overlays';
import {
  boxOfCaves,
  cellPositionAt,
  middleOf,
  positionAt,
} from '../../../../core/games/raiders/drawing/places';
import { TileCache } from '../../../../core/games/raiders/drawing/tiles';
import { middleOfCell, objectAt } from '../../../../core/games/raiders/mission/object-edits';
import type { Level } from '../../../../core/games/raiders/level';
import { isHiddenObject } from '../../../../core/games/raiders/mission/mission';
import { caveAt } from '../../../../core/games/raiders/nerp/run/map-events';
import { SLOT } from '../../../../core/games/raiders/nerp/run/state';
import { contains, visibleArea } from '../../../../core/games/raiders/terrain/areas';
import { cellAt } from '../../../../core/games/raiders/terrain/grid';
import type { Vector } from '../../../../core/geometry/vector';
import { Scene, SELECT } from '../../../scene/scene.svelte';
import type { Tool } from '../../../scene/tool';
import type { App } from '../../../state/app.svelte';
import type { DebugSession } from '../debug/session.svelte';

const STYLE = styleOf({});

const numbersIn = (text: string): number[] => text.split(',').filter(Boolean).map(Number);

export class LevelScene extends Scene {
  /** The type that a click places. Without one, a click digs. */
  placing = $state<string>();
  readonly #tiles = new TileCache(groundLayer);

  readonly level = $derived.by(() => this.shown().level);
  readonly debugging = $derived.by(() => this.shown().debugging);
  readonly title = $derived(this.level.title);
  readonly extent = $derived(boxOfCaves(this.level.grid));
  readonly isPlayable = $derived(this.debugging.moment !== undefined);

  // These are numbers and text, so that a tick which changes nothing on the map causes no redraw.
  readonly #events = $derived(this.debugging.scenario.value?.events ?? []);
  readonly #lastAction = $derived.by(() => {
    const now = this.debugging.moment?.tick ?? 0;
    return Math.max(0, ...this.#events.flatMap(({ tick, action }) => (action && tick <= now ? tick : [])));
  });
  readonly #opened = $derived.by(() => {
    const world = this.debugging.moment?.world;
    const pointers = [...(this.level.blockPointers?.cells ?? [])];
    return pointers
      .flatMap(([pointer, { length }]) => (world?.at(SLOT.groundCells + pointer) === length ? pointer : []))
      .join();
  });
  readonly #lit = $derived.by(() => this.shown().lit.join());

  readonly cave = $derived(
    this.isPlayable
      ? caveAt(this.level, this.#events, this.#lastAction, numbersIn(this.#opened))
      : this.level,
  );
  readonly #objects = $derived(objectLayer(this.cave));
  readonly layers = $derived(
    new Map([
      ...this.#tiles
        .tilesOf(this.cave.grid, STYLE)
        .map((tile, index) => [`ground-${index + 1}`, tile] as const),
      ['pointers', pointerLayer(this.cave.grid, numbersIn(this.#lit))],
      ['objects', this.#objects],
    ]),
  );

  constructor(
    app: App,
    private readonly shown: () => { level: Level; debugging: DebugSession; lit: readonly number[] },
  ) {
    super(app);
  }

  cellAt(place: Vector): number | undefined {
    const [{ grid }, position] = [this.cave, cellPositionAt(place)];
    return contains(visibleArea(grid), position) ? cellAt(grid, position) : undefined;
  }
}

export const PLAY: Tool<LevelScene> = {
  id: SELECT,
  title: 'Play',
  cursor: 'grab',
  hover(scene, { place }) {
    const [{ grid }, cell] = [scene.cave, scene.cellAt(place)];
    return cell === undefined ? undefined : { place: middleOf(grid, cell), title: describeCell(grid, cell) };
  },
  click(scene, { place }) {
    if (!scene.isPlayable || scene.cellAt(place) === undefined) return;
    const [{ placing: name }, at] = [scene, cellPositionAt(place)];
    void scene.debugging.act(name === undefined ? { kind: 'dig', at } : { kind: 'place', name, at });
  },
  doubleClick(scene) {
    if (!scene.isPlayable) scene.camera.isFitted = true;
  },
  grab(scene, from) {
    const { grid, objects } = scene.cave;
    const units = objects.filter((each) => each.type.kind !== 'building' && !isHiddenObject(grid, each));
    const unit = scene.isPlayable ? objectAt(units, positionAt(from.place)) : undefined;
    if (!unit) return undefined;
    return scene.drag(
      ({ place }) => [objectShape({ ...unit, ...middleOfCell(positionAt(place)) }, 0.8)],
      ({ place }) => {
        scene.preview = [];
        if (scene.cellAt(place) !== undefined)
          void scene.debugging.act({ kind: 'move', name: unit.name, at: cellPositionAt(place) });
      },
    );
  },
};
