import { NavmeshActions } from './actions';
import { AreaActions } from './area-actions';
import { Generator } from './generator';
import type { View3d } from '../../../scene3d/view.svelte';
import { NavmeshState } from './state.svelte';
import type { MeshProblem } from '../../../../core/games/battlefield/checks/mesh-problem';

export class NavmeshSession extends NavmeshState {
  readonly actions = new NavmeshActions(this);
  readonly generator = new Generator(this, this.actions);
  readonly areaActions = new AreaActions(this);
  /** A level is exported by a command of its own. */
  readonly address = undefined;

  get view(): View3d | undefined {
    return this.layout === '2d' ? undefined : this.view3d;
  }

  fix({ problem, fix }: MeshProblem): unknown {
    return typeof fix === 'string'
      ? this.actions.repair(fix)
      : fix && this.actions.change(`${problem.fix?.label ?? ''}:`, fix);
  }
}
