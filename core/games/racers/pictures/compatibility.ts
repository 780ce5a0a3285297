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

export const unsupportedPicture = (file: string, offset: number, message: string): Problem =>
  error({ code: 'picture-refused', file, offset, message, remedy: CONVERT_IT });

export function checkBmpHeader(file: string, { headerSize, layout, compression }: BmpHeader): Problem[] {
  const problems: Problem[] = [];
  const report = (offset: number, message: string) =>
    problems.push(unsupportedPicture(file, offset, message));
  if (![CORE_HEADER_SIZE, INFO_HEADER_SIZE, OS2_HEADER_SIZE].includes(headerSize)) {
    const message = `The BMP has the ${headerSize}-byte header of ${headerSize < INFO_HEADER_SIZE ? 'OS/2' : 'newer editors'}. LEGO Racers stops with "Unsupported color depth encountered".`;
    report(FILE_HEADER_SIZE, message);
  }
  if (layout.isTopFirst) report(22, 'The rows are stored top first, which LEGO Racers does not support.');
  if (layout.bits < 4) {
    const offset = headerSize === CORE_HEADER_SIZE ? 24 : 28;
    report(offset, `LEGO Racers needs at least 4 bits per pixel, and this BMP has ${layout.bits}.`);
  }
  if (compression !== COMPRESSION.none)
    report(30, 'The BMP is compressed or has colour masks. LEGO Racers stops with "Invalid BMP file".');
  return problems;
}

type PaddedTgaHeader = TgaHeader & { readonly isPadded: boolean };

/** Returns the first reason why the game cannot show a TGA at all. */
function findUnsupported(header: PaddedTgaHeader): [offset: number, message: string] | undefined {
  const { type, isRunLength, map, width, bits, isPadded } = header;
  if (isRunLength) return [2, 'The TGA is run-length encoded, which LEGO Racers reads wrongly.'];
  if (type === TYPE.grey) return [2, 'The TGA is greyscale, which LEGO Racers does not support.'];
  if (map && bits > 8)
    return [1, 'The TGA has a colour map at over 8 bits per pixel. LEGO Racers reads the map as pixels.'];
  if (map && map.firstIndex > 0)
    return [3, 'The colour map does not start at 0. LEGO Racers ignores that, and shows the wrong colours.'];
  if (rowSize({ width, bits, isPadded }) % 4 !== 0)
    return [12, 'The rows are not padded to 4 bytes as LEGO Racers expects, so the picture is skewed.'];
  return undefined;
}

export function checkTgaHeader(file: string, header: PaddedTgaHeader): Problem[] {
  function flipWarning(first: string, result: string): Problem {
    const message = `The rows are stored ${first} first. LEGO Racers ignores that, and shows the picture ${result}.`;
    return warning({ code: FLIPPED, file, offset: 17, message, remedy: CONVERT_IT });
  }
  const unsupported = findUnsupported(header);
  return [
    ...(unsupported ? [unsupportedPicture(file, ...unsupported)] : []),
    ...(header.isTopFirst ? [flipWarning('top', 'upside down')] : []),
    ...(header.isRightFirst ? [flipWarning('right', 'mirrored')] : []),
  ];
}
