import { DesignActions } from './actions';
import { DesignState } from './state.svelte';

export class DesignSession extends DesignState {
  readonly actions = new DesignActions(this);
}
