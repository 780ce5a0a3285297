// A glTF's JSON, and the data that it names. `check` needs no more than this, and so does not load the library.
import type { GLTF } from '@gltf-transform/core';
import { fromBytes } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { startsWithText } from '../binary/latin1';
import { LIMITS } from '../limits';
import { Refusal, refuse } from '../problem';
import { decodeText } from '../text/text';
import { formatNumber } from '../units';
import { type ModelPlace, requireSideFile } from './side-files';

/** Those that `gltf-io.ts` registers. */
const EXTENSION_NAMES = ['KHR_materials_unlit', 'KHR_mesh_quantization', 'KHR_texture_transform'];
const EXPORT_AGAIN = 'Export it again as glTF 2.0.';

export function refuseGltf(file: string, message: string, remedy = EXPORT_AGAIN): never {
  refuse({ code: 'bad-gltf', file, message, remedy });
}

/** The library's own splitting refuses a GLB that names outside pictures, which the format allows. */
function splitGlb(name: string, bytes: Uint8Array): { text: Uint8Array; binary?: Uint8Array } {
  const cursor = new Cursor(name, fromBytes(bytes));
  cursor.u32('The signature');
  const [version, size] = [cursor.u32('The version'), cursor.u32('The size')];
  if (version !== 2) refuseGltf(name, `This is version ${version} of glTF.`);
  if (size > bytes.length)
    refuseGltf(
      name,
      `It looks cut short: it has ${formatNumber(bytes.length)} of its ${formatNumber(size)} bytes.`,
    );
  function chunk(what: string): Uint8Array {
    const length = cursor.u32(`The size of ${what}`);
    cursor.u32(`The type of ${what}`);
    return cursor.bytes(what, length);
  }
  const text = chunk('its JSON');
  return { text, binary: cursor.offset < size ? chunk('its data') : undefined };
}

function assertSupported(
  name: string,
  { asset, extensionsRequired = [], accessors = [] }: Partial<GLTF.IGLTF>,
): void {
  if (!asset?.version.startsWith('2.')) refuseGltf(name, 'This is not a glTF 2.0 file.');
  const lacking = extensionsRequired.filter((wanted) => !EXTENSION_NAMES.includes(wanted));
  if (lacking.length > 0) {
    const message = `It needs the extension ${lacking.join(' and ')}, which Brickyard does not have.`;
    const remedy = 'Export it again without compression, and with PNG or JPEG pictures.';
    refuse({ code: 'gltf-extension', file: name, message, remedy });
  }
  if (accessors.reduce((total, { count }) => total + count, 0) > LIMITS.meshItems) {
    const message = `It has over ${formatNumber(LIMITS.meshItems)} vertex values.`;
    refuse({ code: 'too-large', file: name, message, remedy: 'Export less of it.' });
  }
}

/** The JSON is trusted to have its shape, so whatever is thrown in using it is taken for damage in the file. */
export function refuseAsDamaged(file: string, thrown: unknown): never {
  if (thrown instanceof Refusal || !(thrown instanceof Error)) throw thrown;
  refuseGltf(file, `It is damaged, or not a glTF file (${thrown.message.replace(/\.$/, '')}).`);
}

export interface GltfContainer {
  readonly json: GLTF.IGLTF;
  /** The data inside a GLB. */
  readonly binary?: Uint8Array;
}

export function readGltfContainer(name: string, bytes: Uint8Array): GltfContainer {
  const { text, binary } = startsWithText(bytes, 'glTF') ? splitGlb(name, bytes) : { text: bytes };
  const json = JSON.parse(decodeText(text).text) as GLTF.IGLTF;
  assertSupported(name, json);
  return { json, binary };
}

export const isEmbedded = (uri: string): boolean => uri.startsWith('data:');

/** Some programs write a name with a `%` in it as it is. */
export const decodeUri = (uri: string): string => decodeURIComponent(uri.replace(/%(?![\da-f]{2})/gi, '%25'));

const base64Size = (text: string): number => Math.floor((3 * text.replace(/==?$/, '').length) / 4);

/** Refuses a glTF whose side files are missing, or whose data is shorter than it says. */
export function assertComplete(source: ModelPlace, { json, binary }: GltfContainer): void {
  const sizeOf = (uri: string): number =>
    isEmbedded(uri)
      ? base64Size(uri.slice(uri.indexOf(',') + 1))
      : requireSideFile(source, decodeUri(uri)).length;
  const sizes = json.buffers?.map(({ uri }) => (uri === undefined ? binary?.length : sizeOf(uri)));
  for (const { uri } of json.images ?? []) if (uri !== undefined) sizeOf(uri);
  for (const [index, { buffer, byteOffset = 0, byteLength }] of (json.bufferViews ?? []).entries()) {
    if (byteOffset + byteLength > (sizes?.[buffer] ?? 0))
      refuseGltf(source.name, `Buffer view ${index} runs past the end of its data, which looks cut short.`);
  }
}
