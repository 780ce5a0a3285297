// What `info` and `check` say of a glTF. Its meshes and pictures are read only by an import.
import type { ByteSource } from '../binary/byte-source';
import { type Facts, type Format, isCheckedInBulk } from '../formats/format';
import { textFormat } from '../formats/text-format';
import { extensionOf } from '../paths';
import { ignoreRefusal } from '../problem';
import { readWhole } from '../whole-file';
import { assertComplete, type GltfContainer, readGltfContainer, refuseAsDamaged } from './gltf-container';

function withContainer<T>(name: string, source: ByteSource, use: (container: GltfContainer) => T): T {
  const bytes = readWhole(name, source);
  try {
    return use(readGltfContainer(name, bytes));
  } catch (thrown) {
    refuseAsDamaged(name, thrown);
  }
}

const factsOf = ({ json }: GltfContainer): Facts => ({
  meshes: json.meshes?.length ?? 0,
  materials: json.materials?.length ?? 0,
  pictures: json.images?.length ?? 0,
  clips: json.animations?.length ?? 0,
});

const check: Format['check'] = (name, source, _progress, site) => {
  // No game reads one, so in a folder it is somebody's export.
  if (isCheckedInBulk(site)) return [];
  withContainer(name, source, (container) => assertComplete({ name, site }, container));
  return [];
};

export const GLTF_FORMATS: readonly Format[] = [
  {
    id: 'glb',
    title: 'glTF model',
    editor: 'hex',
    detect: (name) => extensionOf(name) === 'glb',
    // One that cannot be imported still has a size, and `check` says what is wrong.
    describe: (name, source) => ignoreRefusal(() => withContainer(name, source, factsOf)) ?? {},
    check,
  },
  {
    ...textFormat,
    detect: (name, source) => extensionOf(name) === 'gltf' && textFormat.detect(name, source),
    check,
  },
];
