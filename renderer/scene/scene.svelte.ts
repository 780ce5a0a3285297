// The state that every map has: camera, current tool, pointer and layers.
import { escapeName } from '../../core/archive/safe-names';
import { type Layer, outlineOf, polyline } from '../../core/drawing/drawing';
import { drawingAsSvg } from '../../core/drawing/svg';
import { type Box, boxOf, type Vector } from '../../core/geometry/vector';
import { extensionOf } from '../../core/paths';
import { ignoreRefusal } from '../../core/problem';
import { pickOutput } from '../commands/convert';
import type { App } from '../state/app.svelte';
import { Camera } from './camera.svelte';
import { mapColoursOf } from './map-colours.svelte';
import type { Drag, Pointer } from './tool';
import { svgAsPng } from './export-view';

/** Every map has a tool of this id, which Escape goes back to. */
export const SELECT = 'select';

/** Which of a scene's two views are shown. */
export type Layout = '2d' | '3d' | 'both';

/** What a map needs to know of its 3D view. */
interface OtherView {
  fit(): void;
  exportPicture(title: string): Promise<void>;
}

export abstract class Scene {
  readonly camera = new Camera();
  /** The id of the current tool. */
  tool = $state(SELECT);
  /** The preview of an edit in progress. */
  preview = $state.raw<Layer>([]);
  /** Where the pointer is, while it is over the map. */
  pointer = $state.raw<Vector>();
  readonly colours = $derived.by(() => mapColoursOf(this.app));

  abstract readonly title: string;
  /** The area that Fit shows. */
  abstract readonly extent: Box;
  /** The map's layers by name, from bottom to top. An exported view contains exactly these. */
  abstract readonly layers: ReadonlyMap<string, Layer>;

  /** These are for a scene that has a 3D view too. */
  declare readonly view3d?: OtherView;
  setLayout?(layout: Layout): void;

  constructor(readonly app: App) {}

  // eslint-disable-next-line @typescript-eslint/class-literal-property-style -- a scene with a 3D view overrides it
  get layout(): Layout {
    return '2d';
  }

  useTool(tool: string): void {
    [this.tool, this.preview] = [tool, []];
  }

  /** Not implemented by maps that have no selection. */
  clearSelection?(): void;

  /** Creates a drag that draws a preview. The preview stays until `finish` clears it. */
  drag(preview: (to: Pointer) => Layer, finish: (at: Pointer) => unknown): Drag {
    return {
      move: (to) => ([this.pointer, this.preview] = [to.place, ignoreRefusal(() => preview(to)) ?? []]),
      end: finish,
      cancel: () => (this.preview = []),
    };
  }

  boxDrag(from: Pointer, finish: (box: Box) => void): Drag {
    const boxTo = ({ place }: Pointer): Box => boxOf([from.place, place]) ?? { min: place, max: place };
    return this.drag(
      (to) => [polyline(outlineOf(boxTo(to), this.camera.shownHeight), this.colours.ink, 1)],
      (at) => {
        this.preview = [];
        finish(boxTo(at));
      },
    );
  }

  /** Suggests a file of the given format. The extension that the user finally types decides the format. */
  async exportView(extension: 'svg' | 'png'): Promise<void> {
    if (this.view3d && this.layout === '3d') return this.view3d.exportPicture(this.title);
    const svg = drawingAsSvg(this.title, this.layers, this.camera, this.colours);
    const to = await pickOutput(this.app, `${escapeName(this.title)}.${extension}`, ['png', 'svg']);
    if (to === undefined) return;
    const bytes = extensionOf(to) === 'png' ? await svgAsPng(svg) : new TextEncoder().encode(svg);
    this.app.notify(await this.app.client.call('saveFile', { to, bytes }));
  }
}
