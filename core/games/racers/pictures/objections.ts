// What the game refuses or gets wrong in an ordinary BMP or TGA. See section 2 of docs/formats/racers-assets.md.
import { CONVERT_IT, FLIPPED } from '../../../pictures/picture';
import { rowSize } from '../../../pictures/rows';
import { type TgaHeader, TYPE } from '../../../pictures/tga-header';
import {
  type BmpHeader,
  COMPRESSION,
  CORE_HEADER_SIZE,
  FILE_HEADER_SIZE,
  INFO_HEADER_SIZE,
  OS2_HEADER_SIZE,
} from '../../../pictures/windows-bmp';
import { error, type Problem, warning } from '../../../problem';

export function objectionsToBmp(file: string, { headerSize, layout, compression }: BmpHeader): Problem[] {
  const isCore = headerSize === CORE_HEADER_SIZE;
  const objections: [isTrue: boolean, offset: number, message: string][] = [
    [
      ![CORE_HEADER_SIZE, INFO_HEADER_SIZE, OS2_HEADER_SIZE].includes(headerSize),
      FILE_HEADER_SIZE,
      `It has the ${headerSize}-byte header of ${headerSize < INFO_HEADER_SIZE ? 'OS/2' : 'newer editors'}. LEGO Racers stops with "Unsupported color depth encountered".`,
    ],
    [layout.isTopFirst, 22, 'Its rows are stored top first, which LEGO Racers does not take.'],
    [
      layout.bits < 4,
      isCore ? 24 : 28,
      `LEGO Racers takes no fewer than 4 bits a pixel, and this has ${layout.bits}.`,
    ],
    [
      compression !== COMPRESSION.none,
      30,
      'It is compressed or has colour masks. LEGO Racers stops with "Invalid BMP file".',
    ],
  ];
  return objections
    .filter(([isTrue]) => isTrue)
    .map(([, offset, message]) =>
      error({ code: 'picture-refused', file, offset, message, remedy: CONVERT_IT }),
    );
}

/** The first reason that the game cannot show it at all. */
function refusalOf(header: TgaHeader, isPadded: boolean): [offset: number, message: string] | undefined {
  const { type, isRunLength, map, width, bits } = header;
  if (isRunLength) return [2, 'It is run-length packed, which LEGO Racers reads wrongly.'];
  if (type === TYPE.grey) return [2, 'It is a greyscale TGA, which LEGO Racers does not take.'];
  if (map && bits > 8)
    return [1, 'It has a colour map at over 8 bits a pixel, which LEGO Racers takes for pixels.'];
  if (map && map.firstIndex > 0)
    return [3, 'Its colour map does not start at 0. LEGO Racers ignores that, and shows the wrong colours.'];
  if (rowSize({ width, bits, isPadded }) % 4 !== 0)
    return [
      12,
      'LEGO Racers takes each row to be padded to 4 bytes, and these are not, so it comes out skewed.',
    ];
  return undefined;
}

export function objectionsToTga(file: string, header: TgaHeader, isPadded: boolean): Problem[] {
  const at = (code: string, offset: number, message: string) => ({
    code,
    file,
    offset,
    message,
    remedy: CONVERT_IT,
  });
  const flipped = (first: string, result: string): Problem =>
    warning(
      at(
        FLIPPED,
        17,
        `Its rows are stored ${first} first. LEGO Racers ignores that, and shows it ${result}.`,
      ),
    );
  const refusal = refusalOf(header, isPadded);
  return [
    ...(refusal ? [error(at('picture-refused', ...refusal))] : []),
    ...(header.isTopFirst ? [flipped('top', 'upside down')] : []),
    ...(header.isRightFirst ? [flipped('right', 'mirrored')] : []),
  ];
}
