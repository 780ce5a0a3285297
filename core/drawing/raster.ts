// Draws shapes into a picture, for a command that has no browser. Of labels, only digits are drawn.
import type { Vector } from '../geometry/vector';
import { itemAt } from '../lists';
import { type Colour, colourAt, mixColours, type Picture, setPixel } from '../pictures/picture';
import { resizePicture } from '../pictures/resize';
import { type Frame, type Layer, type MapColours, type Shape, toScreen } from './drawing';

type Point = readonly [x: number, y: number];

/** The picture is drawn this many times as large, and then reduced, which smooths its edges. */
const OVERSAMPLING = 2;

/** Each digit is five rows of three pixels, one octal digit a row. */
const DIGITS = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];
const DIGIT_PIXEL = 2 * OVERSAMPLING;

class Canvas {
  readonly rgba: Uint8Array;
  opacity = 1;

  constructor(
    readonly frame: Frame,
    paper: Colour,
  ) {
    this.rgba = new Uint8Array(4 * frame.width * frame.height);
    for (let pixel = 0; pixel < frame.width * frame.height; pixel++) setPixel(this.rgba, pixel, paper);
  }

  /** Fills the pixels whose middles are inside a convex polygon. */
  fill(points: readonly Point[], colour: Colour): void {
    const { width, height } = this.frame;
    const rows = points.map(([, y]) => Math.round(y));
    for (let row = Math.max(0, Math.min(...rows)); row < Math.min(height, Math.max(...rows)); row++) {
      const crossings = points.flatMap(([x, y], index) => {
        const [nextX, nextY] = itemAt(points, (index + 1) % points.length);
        return y <= row + 0.5 === nextY <= row + 0.5
          ? []
          : Math.round(x + ((nextX - x) * (row + 0.5 - y)) / (nextY - y));
      });
      const end = row * width + Math.min(width, Math.max(...crossings));
      for (let pixel = row * width + Math.max(0, Math.min(...crossings)); pixel < end; pixel++)
        setPixel(
          this.rgba,
          pixel,
          this.opacity === 1 ? colour : mixColours(colourAt(this.rgba, pixel), colour, this.opacity),
        );
    }
  }

  rectangle([left, top]: Point, [right, bottom]: Point, colour: Colour): void {
    this.fill(
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
      colour,
    );
  }

  line([x, y]: Point, [toX, toY]: Point, width: number, colour: Colour): void {
    const scale = width / 2 / (Math.hypot(toX - x, toY - y) || 1);
    const [right, down] = [(y - toY) * scale, (toX - x) * scale];
    this.fill(
      [
        [x + right, y + down],
        [toX + right, toY + down],
        [toX - right, toY - down],
        [x - right, y - down],
      ],
      colour,
    );
  }

  dot([x, y]: Point, radius: number, sides: number, colour: Colour): void {
    const reach = radius / Math.cos(Math.PI / sides);
    const angles = Array.from({ length: sides }, (_, side) => (2 * Math.PI * (side + 0.5)) / sides);
    this.fill(
      angles.map((angle) => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]),
      colour,
    );
  }

  number([middleX, middleY]: Point, text: string, { ink, paper }: MapColours): void {
    const digits = Array.from(text.replace(/\D/g, ''), (digit) => itemAt(DIGITS, Number(digit)));
    const at = (x: number, y: number): Point => [
      middleX + (x + 0.5 - 2 * digits.length) * DIGIT_PIXEL,
      middleY + (y - 2.5) * DIGIT_PIXEL,
    ];
    if (digits.length > 0) this.rectangle(at(-0.5, -0.5), at(4 * digits.length - 0.5, 5.5), paper);
    digits.forEach((bits, place) => {
      for (let bit = 0; bit < 15; bit++) {
        const [x, y] = [4 * place + (bit % 3), Math.floor(bit / 3)];
        if ((bits >> (14 - bit)) & 1) this.rectangle(at(x, y), at(x + 1, y + 1), ink);
      }
    });
  }
}

function draw(canvas: Canvas, shape: Shape, colours: MapColours): void {
  const at = (place: Vector): Point => toScreen(canvas.frame, place);
  canvas.opacity = shape.opacity ?? 1;
  if (shape.kind === 'faces')
    for (const { corners, colour } of shape.faces) canvas.fill(corners.map(at), colour);
  else if (shape.kind === 'boxes')
    for (const { min, max } of shape.boxes) canvas.rectangle(at(min), at(max), shape.colour);
  else if (shape.kind === 'label') canvas.number(at(shape.place), shape.text, colours);
  else if (shape.kind === 'dots')
    for (const place of shape.places)
      canvas.dot(at(place), shape.radius * OVERSAMPLING, shape.isSquare ? 4 : 16, shape.colour);
  else if (shape.kind === 'lines') {
    const { segments, paint, width } = shape;
    segments.forEach(([from, to], index) =>
      canvas.line(
        at(from),
        at(to),
        width * OVERSAMPLING,
        typeof paint === 'number' ? paint : itemAt(paint, index),
      ),
    );
  }
}

/** Pictures and arrows among the shapes are left out. The frame's size must be whole. */
export function drawingAsPicture(layers: Iterable<Layer>, frame: Frame, colours: MapColours): Picture {
  const [width, height, scale] = [
    frame.width * OVERSAMPLING,
    frame.height * OVERSAMPLING,
    frame.scale * OVERSAMPLING,
  ];
  const canvas = new Canvas({ ...frame, width, height, scale }, colours.paper);
  const shapes = [...layers].flat().sort((a, b) => Number(a.kind === 'label') - Number(b.kind === 'label'));
  for (const shape of shapes) draw(canvas, shape, colours);
  return resizePicture({ width, height, rgba: canvas.rgba }, frame.width, frame.height);
}
