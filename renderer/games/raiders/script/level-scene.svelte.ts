import type { Level } from '../../../../core/games/raiders/level';
import {
  describeCell,
  levelBox,
  levelGround,
  levelPointers,
} from '../../../../core/games/raiders/level-drawing';
import type { Tool } from '../../../scene/tool';
import { Scene, SELECT } from '../../../scene/scene.svelte';
import type { App } from '../../../state/app.svelte';

/** A level's map, with the block pointers that a script has named lit. It is only looked at. */
export class LevelScene extends Scene {
  readonly level = $derived.by(() => this.shown().level);
  readonly title = $derived(this.level.title);
  readonly whole = $derived(levelBox(this.level));
  readonly #ground = $derived(levelGround(this.level));
  // As text, so that a tick which lights the same ones draws nothing.
  readonly #lit = $derived.by(() => this.shown().lit.join());
  readonly layers = $derived(
    new Map([
      ['ground', this.#ground],
      ['pointers', levelPointers(this.level, this.#lit.split(',').map(Number))],
    ]),
  );

  constructor(
    app: App,
    private readonly shown: () => { level: Level; lit: readonly number[] },
  ) {
    super(app);
  }
}

export const LOOK: Tool<LevelScene> = {
  id: SELECT,
  title: 'Look',
  cursor: 'grab',
  hover: ({ level }, { place }) => describeCell(level, place),
  doubleClick: ({ camera }) => (camera.isFitted = true),
};
