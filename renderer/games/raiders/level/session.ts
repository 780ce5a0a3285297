import { LevelActions } from './actions';
import { LevelState } from './state.svelte';

export class LevelSession extends LevelState {
  readonly actions = new LevelActions(this);
}
