import { NavmeshActions } from './actions';
import { NavmeshState } from './state.svelte';

export class NavmeshSession extends NavmeshState {
  readonly actions = new NavmeshActions(this);
}
