// The minimap's settings, and what can be done with its picture.
import { paintMinimap, replaceMinimap } from '../../../../core/games/racers/map/paint-minimap';
import { nameOf } from '../../../../core/paths';
import { type Picture, upsideDown } from '../../../../core/pictures/picture';
import { writePng } from '../../../../core/pictures/png';
import { ignoreRefusal } from '../../../../core/problem';
import { importFrom, importInto, saveAs } from '../../../commands/convert';
import type { TrackViews } from './views.svelte';

export class MinimapActions {
  readonly settings = $state({ hidden: [] as string[], isNearPathsOnly: true, fitsBounds: false });
  /** Painting takes time, so nothing but the panel and Use should read this. */
  readonly painted = $derived.by(() => ignoreRefusal(() => paintMinimap(this.session.track, this.settings)));

  constructor(private readonly session: TrackViews) {}

  get current() {
    return this.session.track.course.minimap;
  }

  /** The map is shown, imported and exported with north at the top, whichever way the track stores it. */
  northUp(picture: Picture): Picture {
    return this.current.isNorthUp ? picture : upsideDown(picture);
  }

  async useGenerated(): Promise<void> {
    const { session, settings } = this;
    await session.change(() =>
      replaceMinimap(session.track, this.painted ?? paintMinimap(session.track, settings)),
    );
  }

  import(): Promise<void> {
    return importInto(this.session.app, this.current.path, !this.current.isNorthUp);
  }

  async export(): Promise<void> {
    const { path, picture } = this.current;
    if (picture) await saveAs(this.session.app, `${nameOf(path)}.png`, writePng(this.northUp(picture)));
  }

  async flip(): Promise<void> {
    const { path, picture } = this.current;
    if (picture)
      await importFrom(this.session.app, path, { name: 'minimap.png', bytes: writePng(picture) }, true);
  }
}
