import { TrackActions } from './actions';
import { TrackViews } from './views.svelte';

export class TrackSession extends TrackViews {
  readonly actions = new TrackActions(this);
}
