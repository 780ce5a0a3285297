import { NavmeshActions } from './actions';
import { NavmeshState } from './state.svelte';
import type { MeshProblem } from '../../../../core/games/battlefield/checks/mesh-problem';

export class NavmeshSession extends NavmeshState {
  readonly actions = new NavmeshActions(this);

  fix({ problem, fix }: MeshProblem): unknown {
    return typeof fix === 'string'
      ? this.actions.repair(fix)
      : fix && this.actions.change(`${problem.fix?.label ?? ''}:`, fix);
  }
}
