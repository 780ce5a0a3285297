import { ReplayActions } from './actions';
import { AttemptSteps } from './attempt-steps.svelte';
import { ReplayState } from './state.svelte';

export class ReplaySession extends ReplayState {
  readonly actions = new ReplayActions(this);
  readonly steps = new AttemptSteps(this);
}
