import { decodeLatin1 } from '../binary/latin1';
import { scaleAndAdd, rotateZ, type Vector } from '../geometry/vector';
import { itemAt } from '../lists';
import { type Colour, cssColour } from '../pictures/picture';
import { writePng } from '../pictures/png';
import { escapeXml } from '../text/escape-xml';
import {
  ARROW,
  type Frame,
  type MapColours,
  isInView,
  type Layer,
  outlineOf,
  type Shape,
  toScreen,
} from './drawing';

const short = (value: number): string => String(Math.round(100 * value) / 100);

/** Groups consecutive items of one colour, to be drawn as one element. The drawing order is kept. */
function inColourRuns<T>(items: readonly T[], colourOf: (item: T) => Colour): [Colour, T[]][] {
  const runs: [Colour, T[]][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last?.[0] === colourOf(item)) last[1].push(item);
    else runs.push([colourOf(item), [item]]);
  }
  return runs;
}

function elementsOf(shape: Shape, frame: Frame, colours: MapColours): string[] {
  const at = (place: Vector): string => toScreen(frame, place).map(short).join(' ');
  const isShown = (place: Vector): boolean => isInView(frame, place);
  const polygon = (corners: readonly Vector[]): string => `M${corners.map(at).join(' ')}Z`;
  if ('place' in shape && !isShown(shape.place)) return [];
  switch (shape.kind) {
    case 'faces': {
      const shown = shape.faces.filter(({ corners }) => corners.some(isShown));
      // The thin stroke closes the seams between neighbours.
      return inColourRuns(shown, ({ colour }) => colour).map(([colour, faces]) => {
        const outline = faces.map(({ corners }) => polygon(corners)).join('');
        return `<path d="${outline}" fill="${cssColour(colour)}" stroke="${cssColour(colour)}" stroke-width="0.5"/>`;
      });
    }
    case 'boxes': {
      const outline = shape.boxes.map((box) => polygon(outlineOf(box))).join('');
      return [`<path d="${outline}" fill="${cssColour(shape.colour)}"/>`];
    }
    case 'lines': {
      const { segments, paint, width } = shape;
      const shown = [...segments.entries()].filter(([, ends]) => ends.some(isShown));
      const runs = inColourRuns(shown, ([index]) =>
        typeof paint === 'number' ? paint : itemAt(paint, index),
      );
      return runs.map(([colour, run]) => {
        const moveTo = (from: Vector, step: number) => (run[step - 1]?.[1][1] === from ? '' : `M${at(from)}`);
        const line = run.map(([, [from, to]], step) => `${moveTo(from, step)}L${at(to)}`).join('');
        return `<path d="${line}" fill="none" stroke="${cssColour(colour)}" stroke-width="${width}"/>`;
      });
    }
    case 'dots': {
      const dots = shape.places.filter(isShown).map((place) => `M${at(place)}h0`);
      const cap = shape.isSquare ? ' stroke-linecap="square"' : '';
      const style = `stroke="${cssColour(shape.colour)}" stroke-width="${2 * shape.radius}"${cap}`;
      return dots.length > 0 ? [`<path d="${dots.join('')}" ${style}/>`] : [];
    }
    case 'arrow': {
      const corners = ARROW.map((corner) =>
        scaleAndAdd(shape.place, rotateZ(corner, shape.heading), shape.size / frame.scale),
      );
      return [`<path d="${polygon(corners)}" fill="${cssColour(shape.colour)}"/>`];
    }
    case 'label': {
      const [x, y] = toScreen(frame, shape.place);
      const style = `fill="${cssColour(colours.ink)}" stroke="${cssColour(colours.paper)}" stroke-width="3" paint-order="stroke"`;
      return [`<text x="${short(x + 8)}" y="${short(y - 6)}" ${style}>${escapeXml(shape.text)}</text>`];
    }
    case 'picture': {
      const [left, south] = toScreen(frame, shape.box.min);
      const [right, north] = toScreen(frame, shape.box.max);
      const [top, bottom] = shape.isNorthUp ? [north, south] : [south, north];
      const matrix = [right - left, 0, 0, bottom - top, left, top].map(short).join(' ');
      const data = `data:image/png;base64,${btoa(decodeLatin1(writePng(shape.picture)))}`;
      return [
        `<image href="${data}" width="1" height="1" preserveAspectRatio="none" transform="matrix(${matrix})" ${shape.isSharp ? ' style="image-rendering:pixelated"' : ''}/>`,
      ];
    }
  }
}

/** Each layer becomes a named group, which drawing programs list. Labels go on top, as they do on screen. */
export function drawingAsSvg(
  title: string,
  layers: ReadonlyMap<string, Layer>,
  frame: Frame,
  colours: MapColours,
): string {
  const [width, height] = [Math.round(frame.width), Math.round(frame.height)];
  const parts = (suffix: string, areLabels: boolean): (readonly [string, Layer])[] =>
    Array.from(layers, ([name, shapes]) => [
      name + suffix,
      shapes.filter(({ kind }) => (kind === 'label') === areLabels),
    ]);
  const groups = [...parts('', false), ...parts('-labels', true)].flatMap(([name, shapes]) => {
    const elements = shapes.flatMap((shape) => {
      const own = elementsOf(shape, frame, colours);
      return (shape.opacity ?? 1) < 1 ? [`<g opacity="${shape.opacity ?? 1}">`, ...own, '</g>'] : own;
    });
    return elements.length === 0 ? [] : [`<g id="${escapeXml(name)}">`, ...elements, '</g>'];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-size="11">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="100%" height="100%" fill="${cssColour(colours.paper)}"/>`,
    ...groups,
    '</svg>\n',
  ].join('\n');
}
