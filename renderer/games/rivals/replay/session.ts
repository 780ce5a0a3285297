import { ReplayActions } from './actions';
import { ReplayState } from './state.svelte';

export class ReplaySession extends ReplayState {
  readonly actions = new ReplayActions(this);
}
