// The pictures that an imported model's materials have.
import { decode } from 'jpeg-js';
import { startsWithText } from '../binary/latin1';
import { readStandardPicture } from '../formats/picture-codec';
import { LIMITS } from '../limits';
import { type Picture, withoutUnusedAlpha } from '../pictures/picture';
import { refuse, requireIntact } from '../problem';

function readJpeg(file: string, bytes: Uint8Array): Picture {
  try {
    const { width, height, data } = decode(bytes, {
      useTArray: true,
      maxResolutionInMP: LIMITS.pixels / 1e6,
    });
    return { width, height, rgba: data };
  } catch (thrown) {
    const message = `This JPEG cannot be read: ${thrown instanceof Error ? thrown.message : String(thrown)}.`;
    refuse({ code: 'not-a-picture', file, message, remedy: 'Save it again, or as PNG.' });
  }
}

export function readTexturePicture(file: string, bytes: Uint8Array): Picture {
  if (startsWithText(bytes, '\xFF\xD8\xFF')) return readJpeg(file, bytes);
  const picture = requireIntact(readStandardPicture(file, bytes));
  return picture.container === 'png' ? picture : withoutUnusedAlpha(picture);
}
