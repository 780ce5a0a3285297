import { NavmeshActions } from './actions';
import { NavmeshState } from './state.svelte';
import type { Finding } from '../../../../core/games/battlefield/checks/finding';

export class NavmeshSession extends NavmeshState {
  readonly actions = new NavmeshActions(this);

  fix({ problem, fix }: Finding): unknown {
    return typeof fix === 'string'
      ? this.actions.repair(fix)
      : fix && this.actions.change(`${problem.fix?.label ?? ''}:`, fix);
  }
}
