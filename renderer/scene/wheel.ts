const ZOOM_PER_PIXEL = 0.002;
const LINE_PIXELS = 33;

export const wheelPixels = ({ deltaMode }: WheelEvent, delta: number): number =>
  deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : LINE_PIXELS * delta;

export const wheelZoom = (event: WheelEvent): number =>
  Math.exp(-wheelPixels(event, event.deltaY) * ZOOM_PER_PIXEL);

/** How far one press of a key zooms a map or a 3D view. */
export const ZOOM_PER_KEY = 1.4;
