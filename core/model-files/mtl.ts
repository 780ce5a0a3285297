// The materials of an OBJ.
import { startsWithText } from '../binary/latin1';
import { parseObjNumber, statementsIn } from '../geometry/obj';
import { clamp } from '../geometry/vector';
import { getOrInsert } from '../lists';
import { withoutFolders } from '../paths';
import { hasAlpha } from '../pictures/picture';
import { type Material, ORDINARY_BLEND, plainMaterial, rgbaOf, type Texture } from '../scene/scene';
import { leadsOutside, type ModelSource, readSideFile, requireSideFile, textureNameOf } from './side-files';
import { toByte } from './srgb';
import { readTexturePicture } from './texture-pictures';

/** The options before a picture's name, such as `-s 1 1 1` and `-clamp on`. The name may have spaces. */
const MAP_OPTIONS = /^(?:-(?:imfchan|type) \S+ |-[a-z]+(?: (?:on|off|[-\d.]+))+ )*/i;

const byteOf = (word: string | undefined): number => Math.round(255 * clamp(parseObjNumber(word) || 0, 0, 1));

/** Programs write a picture's full path on the author's machine. A file of that name beside the OBJ is meant. */
function readTexture(source: ModelSource, path: string): Texture {
  const name = withoutFolders(path);
  const bytes = (leadsOutside(path) ? undefined : readSideFile(source, path)) ?? readSideFile(source, name);
  return {
    name: textureNameOf(name, source.name),
    picture: readTexturePicture(name, bytes ?? requireSideFile(source, path)),
  };
}

function materialOf(
  name: string,
  keys: ReadonlyMap<string, string[]>,
  textureAt: (path: string) => Texture,
  isLinear: boolean,
): Material {
  const map = keys.get('map_kd')?.join(' ');
  const texture =
    map === undefined ? undefined : textureAt(map.replace(MAP_OPTIONS, '').replace(/^"(.*)"$/, '$1'));
  const [dissolve, transparency] = [keys.get('d')?.at(-1), keys.get('tr')?.[0]];
  const alpha = dissolve === undefined ? 255 - byteOf(transparency) : byteOf(dissolve);
  // Blender leaves a grey `Kd` beside a picture, and does not multiply the two.
  const [red = '1', green = red, blue = red] = texture ? [] : (keys.get('kd') ?? []);
  const isSeeThrough = texture !== undefined && keys.has('map_d') && hasAlpha(texture.picture);
  return {
    ...plainMaterial(
      name,
      rgbaOf([
        ...[red, green, blue].map((word) => (isLinear ? toByte(parseObjNumber(word) || 0, 0) : byteOf(word))),
        alpha,
      ]),
    ),
    texture,
    blend: alpha < 255 || isSeeThrough ? ORDINARY_BLEND : undefined,
    isClamped: map?.includes('-clamp on'),
  };
}

/** A material is made when it is asked for, so that the pictures of unused ones are not needed. */
export function readMtl(source: ModelSource, name: string, bytes: Uint8Array): Map<string, () => Material> {
  const materials = new Map<string, () => Material>();
  const textures = new Map<string, Texture>();
  const textureAt = (path: string): Texture => getOrInsert(textures, path, () => readTexture(source, path));
  // Blender writes its colours in linear light, and other programs as they are on screen.
  const isLinear = startsWithText(bytes, '# Blender');
  let keys = new Map<string, string[]>();
  for (const [, [keyword = '', ...words]] of statementsIn(name, bytes)) {
    if (keyword.toLowerCase() === 'newmtl') {
      const own = (keys = new Map());
      materials.set(words.join(' '), () => materialOf(words.join(' '), own, textureAt, isLinear));
    } else keys.set(keyword.toLowerCase(), words);
  }
  return materials;
}
