import { TrackActions } from './actions';
import { TrackState } from './state.svelte';

export class TrackSession extends TrackState {
  readonly actions = new TrackActions(this);
}
