// glTF's files to and from a gltf-transform document. The library is never given the disk or the network.
import { BufferUtils, type Document, GLB_BUFFER, Logger, PlatformIO } from '@gltf-transform/core';
import { KHRMaterialsUnlit, KHRMeshQuantization, KHRTextureTransform } from '@gltf-transform/extensions';
import { assertComplete, decodeUri, isEmbedded, readGltfContainer, refuseAsDamaged } from './gltf-container';
import { type ModelSource, requireSideFile } from './side-files';

const EXTENSIONS = [KHRMaterialsUnlit, KHRMeshQuantization, KHRTextureTransform];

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

/** An array's own buffer, since the library reads numbers in place and so needs them aligned. */
const aligned = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => new Uint8Array(bytes);

async function parseDocument(source: ModelSource): Promise<Document> {
  const container = readGltfContainer(source.name, source.bytes);
  assertComplete(source, container);
  const { json, binary } = container;
  const resources: Record<string, Uint8Array<ArrayBuffer>> = binary ? { [GLB_BUFFER]: aligned(binary) } : {};
  for (const [index, resource] of [...(json.buffers ?? []), ...(json.images ?? [])].entries()) {
    const { uri } = resource;
    if (uri === undefined) continue;
    resource.uri = isEmbedded(uri) ? `embedded-${index}` : decodeUri(uri);
    resources[resource.uri] = aligned(
      isEmbedded(uri) ? BufferUtils.createBufferFromDataURI(uri) : requireSideFile(source, resource.uri),
    );
  }
  const document = await createIO().readJSON({ json, resources });
  document.getRoot().getAsset().generator = json.asset.generator;
  return document;
}

export async function readDocument<T>(source: ModelSource, use: (document: Document) => T): Promise<T> {
  try {
    return use(await parseDocument(source));
  } catch (thrown) {
    refuseAsDamaged(source.name, thrown);
  }
}
