// The editable mesh. See section 8 of docs/formats/bf2-navmesh.md.
import { formatFloat32 } from '../../../binary/hex-view';
import { Mesh } from '../../../geometry/mesh';
import { readObj, writeObj } from '../../../geometry/obj';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import { GROUND, isUnknownMaterial } from '../mesh/navmesh';

/** The OBJ's groups, in the order of the material bytes from 1, each with its ambient and diffuse colour. */
const GROUPS = [
  ['ground', '0 0.1986 0', '0.0166 0.5922 0'],
  ['ladder', '0.1986 0.1986 0.1986', '0.5922 0.5922 0.5922'],
  ['water', '0.32 0.32 0', '0.94 0.94 0.141'],
  ['deepwater', '0 0 0.32', '0 0 0.94'],
] as const;

/** The names that 3D programs write for a face that has no material. */
const NO_MATERIAL = /^(|none|\(null\)|default.*|wire_\d+)$/i;

export const MTL_NAME = 'materials.mtl';

export function writeMtl(): Uint8Array {
  const blocks = GROUPS.map(
    ([name, ambient, diffuse]) => `newmtl ${name}\r\nKa ${ambient}\r\nKd ${diffuse}\r\nillum 1\r\n`,
  );
  return new TextEncoder().encode(blocks.join('\r\n'));
}

const GROUP_NAMES: readonly string[] = GROUPS.map(([name]) => name);
const ANY_GROUP = new RegExp(GROUP_NAMES.join('|'), 'g');

/**
 * 3D programs put the scene's name before a material's name and a number after it, so the last of the game's names
 * counts. A scene's name, which ends in a colon, counts only if it is such a name: `waterfront:grass` is not water.
 */
function materialIn(name: string): number | undefined {
  const parts = name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .split(':');
  const word = parts.at(-1)?.match(ANY_GROUP)?.at(-1) ?? parts.findLast((part) => GROUP_NAMES.includes(part));
  return word === undefined ? undefined : GROUP_NAMES.indexOf(word) + GROUND;
}

export const materialNamed = (name: string): number =>
  /^road$/i.test(name) ? GROUND + 1 : (materialIn(name) ?? GROUND);

export function readNavmeshObj(name: string, bytes: Uint8Array): MeshFile {
  const unknownMaterials = new Map<string, number>();
  const { mesh, lines } = readObj(name, bytes, ({ material, group }, line) => {
    const known = materialIn(material) ?? materialIn(group);
    if (known === undefined && !NO_MATERIAL.test(material) && !unknownMaterials.has(material))
      unknownMaterials.set(material, line);
    return known ?? GROUND;
  });
  return { ...meshFileOf('obj', mesh), lines, unknownMaterials };
}

/** Uses six decimals, as the original tool does, or more if they are needed to keep the exact value. */
function formatCoordinate(value: number): string {
  const single = Math.fround(value);
  const sixDecimals = single.toFixed(6);
  if (Math.fround(Number(sixDecimals)) === single) return sixDecimals;
  const exact = formatFloat32(single);
  return exact.includes('e')
    ? single.toFixed(Math.min(60, 9 - Math.floor(Math.log10(Math.abs(single)))))
    : exact;
}

/** Writes the only form that `navmesh.exe` accepts. The mesh must contain only triangles. */
export function writeNavmeshObj(mesh: Mesh): Uint8Array {
  const groupOf = (material: number): number => (isUnknownMaterial(material) ? 0 : material - GROUND);
  const groups = GROUPS.map(([name], group) => ({
    name,
    faces: mesh.facesWhere((face) => groupOf(mesh.material(face)) === group),
  }));
  return writeObj(mesh, {
    header: `mtllib ${MTL_NAME}`,
    groups,
    formatCoordinate: formatCoordinate,
    lineEnd: '\r\n',
  });
}
