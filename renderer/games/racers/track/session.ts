import { TrackActions } from './actions';
import { MinimapActions } from './minimap.svelte';
import { TrackViews } from './views.svelte';

export class TrackSession extends TrackViews {
  readonly actions = new TrackActions(this);
  readonly minimap = new MinimapActions(this);
}
