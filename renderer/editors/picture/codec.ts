import { loadPictureCodec } from '../../../core/registry/picture-codec';

/** The picture editor is loaded on demand, and waits for this. */
export const codec = await loadPictureCodec();
