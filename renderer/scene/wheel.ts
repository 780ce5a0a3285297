const ZOOM_PER_PIXEL = 0.002;
const LINE_PIXELS = 33;

export const wheelPixels = ({ deltaMode }: WheelEvent, delta: number): number =>
  deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : LINE_PIXELS * delta;

export const wheelZoom = (event: WheelEvent): number =>
  Math.exp(-wheelPixels(event, event.deltaY) * ZOOM_PER_PIXEL);
