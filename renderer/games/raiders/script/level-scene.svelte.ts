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

/** A read-only level map that highlights the block pointers which the script has used. */
export class LevelScene extends Scene {
  readonly level = $derived.by(() => this.shown().level);
  readonly title = $derived(this.level.title);
  readonly extent = $derived(levelBox(this.level));
  readonly #ground = $derived(levelGround(this.level));
  // Joined into a string, so that a tick that highlights the same pointers causes no redraw.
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
