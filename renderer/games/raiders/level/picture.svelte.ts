// What the level editor draws. Each part depends on as little as it can, so that a stroke redraws only what it touches.
import type { Layer } from '../../../../core/drawing/drawing';
import { type GroundStyle, heightRangeOf } from '../../../../core/games/raiders/drawing/cell-looks';
import { legendOf } from '../../../../core/games/raiders/drawing/descriptions';
import { groundLayer } from '../../../../core/games/raiders/drawing/ground-layer';
import { styleOf } from '../../../../core/games/raiders/drawing/level-picture';
import { groundEntity, objectsEntity } from '../../../../core/games/raiders/drawing/model';
import {
  monsterLayer,
  objectLayer,
  pointerLayer,
  reachLayer,
} from '../../../../core/games/raiders/drawing/overlays';
import { FLAT, reliefOf } from '../../../../core/games/raiders/drawing/places';
import { TileCache } from '../../../../core/games/raiders/drawing/tiles';
import type { Cave, Mission } from '../../../../core/games/raiders/mission/mission';
import { reachableOf } from '../../../../core/games/raiders/mission/resources';
import type { Grid, LayerId } from '../../../../core/games/raiders/terrain/grid';
import type { Layout } from '../../../scene/scene.svelte';
import type { Options } from './options';

interface Shown {
  readonly mission: Mission;
  readonly cave: Cave;
  readonly hidden: ReadonlySet<string>;
  readonly options: Options;
  readonly layout: Layout;
  readonly colouring: Options['colouring'];
  readonly litPointer: number;
  readonly monsterGroup?: number;
}

/** In cells. Lines on the ground would otherwise flicker in and out of it. */
const LIFT = 0.08;

export class LevelPicture {
  readonly #flatTiles = new TileCache(groundLayer);
  readonly #solidTiles = new TileCache(groundEntity);

  constructor(private readonly shown: Shown) {}

  // As text, so that the style stays the same object while its values do. A new style redraws every tile.
  readonly #figures = $derived.by(() => {
    const { mission, colouring } = this.shown;
    const { maxSlope, step, depth } = styleOf(mission);
    return [maxSlope, step, depth, ...(colouring === 'heights' ? heightRangeOf(mission.grid) : [])].join();
  });
  readonly style = $derived.by((): GroundStyle => {
    const [maxSlope = 0, step = 0, depth = 0, low, high = 0] = this.#figures.split(',').map(Number);
    return {
      hidden: this.shown.hidden,
      maxSlope,
      step,
      depth,
      heights: low === undefined ? undefined : [low, high],
    };
  });

  /** Where overlays lie. The map has no use for heights. */
  readonly surface = $derived.by(() =>
    this.shown.layout === '2d' ? FLAT : reliefOf(this.shown.mission.grid, this.style, LIFT),
  );
  readonly legend = $derived.by(() => ({
    swatches: legendOf(this.shown.mission, this.style),
    ramp: this.style.heights && ([`height ${this.style.heights[0]}`, String(this.style.heights[1])] as const),
  }));

  readonly #withPointers = $derived.by(() => this.#gridFor('blockPointers'));
  readonly #withMonsters = $derived.by(() => this.#gridFor('emerge'));
  readonly #withObjects = $derived.by(() => {
    const { cave, mission } = this.shown;
    return cave.objects === mission.objects ? mission : cave;
  });

  readonly #reach = $derived.by(() => {
    const { mission, options } = this.shown;
    return options.reach === 'none'
      ? []
      : reachLayer(mission.grid, reachableOf(mission)[options.reach].area, options.reach, this.surface);
  });
  readonly #monsters = $derived.by(() =>
    this.#unlessHidden('monsters', () =>
      monsterLayer(this.#withMonsters, this.shown.monsterGroup, this.surface),
    ),
  );
  readonly #pointers = $derived.by(() =>
    this.#unlessHidden('pointers', () =>
      pointerLayer(this.#withPointers, [this.shown.litPointer], this.surface),
    ),
  );
  readonly #objects = $derived.by(() => this.#unlessHidden('objects', () => objectLayer(this.#withObjects)));
  readonly #solidObjects = $derived.by(() =>
    this.#unlessHidden('objects', () => [objectsEntity(this.#withObjects, this.style)]),
  );

  /** What both views draw over the ground. */
  readonly overlays = $derived([this.#reach, this.#monsters, this.#pointers]);

  readonly layers = $derived.by(
    () =>
      new Map<string, Layer>([
        ...this.#flatTiles
          .tilesOf(this.shown.cave.grid, this.style)
          .map((tile, index) => [`ground-${index + 1}`, tile] as const),
        ['reach', this.#reach],
        ['monsters', this.#monsters],
        ['pointers', this.#pointers],
        ['objects', this.#objects],
      ]),
  );

  readonly entities = $derived.by(() => [
    ...this.#solidTiles.tilesOf(this.shown.cave.grid, this.style),
    ...this.#solidObjects,
  ]);

  /** The saved grid, unless the draft has changed this layer. */
  #gridFor(layer: LayerId): Grid {
    const { cave, mission } = this.shown;
    return cave.grid[layer] === mission.grid[layer] ? mission.grid : cave.grid;
  }

  #unlessHidden<T>(id: string, draw: () => readonly T[]): readonly T[] {
    return this.shown.hidden.has(id) ? [] : draw();
  }
}
