// glTF's files to and from a gltf-transform document. The library is never given the disk or the network.
import { BufferUtils, type Document, type GLTF, GLB_BUFFER, Logger, PlatformIO } from '@gltf-transform/core';
import { KHRMaterialsUnlit, KHRMeshQuantization, KHRTextureTransform } from '@gltf-transform/extensions';
import { fromBytes } from '../binary/byte-source';
import { Cursor } from '../binary/cursor';
import { startsWithText } from '../binary/latin1';
import { LIMITS } from '../limits';
import { Refusal, refuse } from '../problem';
import { decodeText } from '../text/text';
import { formatNumber } from '../units';
import { type ModelSource, requireSideFile } from './side-files';

const EXTENSIONS = [KHRMaterialsUnlit, KHRMeshQuantization, KHRTextureTransform];
const EXPORT_AGAIN = 'Export it again as glTF 2.0.';

/** Every resource is handed over in memory, so nothing is left for it to fetch. */
class MemoryIO extends PlatformIO {
  protected readURI(uri: string): never {
    throw new Error(`${uri} is not among its files`);
  }

  protected resolve = (_base: string, path: string): string => path;
  protected dirname = (): string => '';
}

export const createIO = (): PlatformIO =>
  new MemoryIO().registerExtensions(EXTENSIONS).setLogger(new Logger(Logger.Verbosity.SILENT));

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
  const lacking = extensionsRequired.filter(
    (wanted) => !EXTENSIONS.some((each) => each.EXTENSION_NAME === wanted),
  );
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

/** An array's own buffer, since the library reads numbers in place and so needs them aligned. */
const aligned = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => new Uint8Array(bytes);

/** Some programs write a name with a `%` in it as it is. */
const decodeUri = (uri: string): string => decodeURIComponent(uri.replace(/%(?![\da-f]{2})/gi, '%25'));

async function parseDocument(source: ModelSource): Promise<Document> {
  const { name, bytes } = source;
  const { text, binary } = startsWithText(bytes, 'glTF') ? splitGlb(name, bytes) : { text: bytes };
  const json = JSON.parse(decodeText(text).text) as GLTF.IGLTF;
  assertSupported(name, json);
  const resources: Record<string, Uint8Array<ArrayBuffer>> = binary ? { [GLB_BUFFER]: aligned(binary) } : {};
  for (const [index, resource] of [...(json.buffers ?? []), ...(json.images ?? [])].entries()) {
    const { uri } = resource;
    if (uri === undefined) continue;
    const isEmbedded = uri.startsWith('data:');
    resource.uri = isEmbedded ? `embedded-${index}` : decodeUri(uri);
    resources[resource.uri] = aligned(
      isEmbedded ? BufferUtils.createBufferFromDataURI(uri) : requireSideFile(source, resource.uri),
    );
  }
  for (const [index, { buffer, byteOffset = 0, byteLength }] of (json.bufferViews ?? []).entries()) {
    if (byteOffset + byteLength > (resources[json.buffers?.[buffer]?.uri ?? GLB_BUFFER]?.length ?? 0))
      refuseGltf(name, `Buffer view ${index} runs past the end of its data, which looks cut short.`);
  }
  const document = await createIO().readJSON({ json, resources });
  document.getRoot().getAsset().generator = json.asset.generator;
  return document;
}

/** The library trusts its input, so whatever it or `use` throws on a document is taken for damage in the file. */
export async function readDocument<T>(source: ModelSource, use: (document: Document) => T): Promise<T> {
  try {
    return use(await parseDocument(source));
  } catch (thrown) {
    if (thrown instanceof Refusal || !(thrown instanceof Error)) throw thrown;
    refuseGltf(source.name, `It is damaged, or not a glTF file (${thrown.message.replace(/\.$/, '')}).`);
  }
}
