import * as three from 'three';
import type { Picture } from '../../../core/pictures/picture';
import type { Material } from '../../../core/scene/scene';
import { prune } from './prune';

const WHITE_PIXEL: Picture = { width: 1, height: 1, rgba: Uint8Array.of(255, 255, 255, 255) };

/** Pictures on the graphics card. One stays there for as long as any material has it. */
export class Textures {
  readonly #byPicture = new Map<Picture, Map<string, three.DataTexture>>();

  get({ texture, isNearest = false, isClamped = false }: Material): three.DataTexture {
    const picture = texture?.picture ?? WHITE_PIXEL;
    const kinds = this.#byPicture.get(picture) ?? new Map<string, three.DataTexture>();
    const kind = `${String(isNearest)} ${String(isClamped)}`;
    const known = kinds.get(kind);
    if (known) return known;
    const made = new three.DataTexture(picture.rgba, picture.width, picture.height);
    // Smaller copies keep a distant road from shimmering, but would smear a colour key into its neighbours.
    made.generateMipmaps = !isNearest && !texture?.isCutOut;
    made.magFilter = isNearest ? three.NearestFilter : three.LinearFilter;
    made.minFilter = made.generateMipmaps ? three.LinearMipmapLinearFilter : made.magFilter;
    made.wrapS = made.wrapT = isClamped ? three.ClampToEdgeWrapping : three.RepeatWrapping;
    made.anisotropy = 4;
    made.needsUpdate = true;
    this.#byPicture.set(picture, kinds.set(kind, made));
    return made;
  }

  keepOnly(materials: readonly Material[]): void {
    const used = materials.map(({ texture }) => texture?.picture ?? WHITE_PIXEL);
    prune(this.#byPicture, used, (kinds) => kinds.forEach((texture) => texture.dispose()));
  }
}
