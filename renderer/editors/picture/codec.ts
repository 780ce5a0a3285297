import { loadPictureCodec } from '../../../core/registry/picture-codec';

/** The top-level await delays only the picture editor, which is loaded on demand. */
export const codec = await loadPictureCodec();
