// A scene as Wavefront OBJ with Y up, and its MTL and pictures. Nothing in an OBJ moves, so models are at rest.
import { MODEL_OBJ_HEADER } from '../formats/models';
import { pointAt } from '../geometry/matrix';
import { sameVector } from '../geometry/vector';
import { getOrInsert, range } from '../lists';
import { memoize } from '../memoize';
import { nameOf, withoutExtension } from '../paths';
import { flipIndices, separateTwins, transformGeometry } from '../scene/geometry';
import { partsInWorld } from '../scene/pose';
import {
  alphaModeOf,
  baseColourOf,
  type Entity,
  GROUPS,
  type Material,
  type Part,
  type Scene3d,
} from '../scene/scene';
import { TO_Y_UP, valueToYUp } from './axes';
import { type ExportedFile, ExportedPictures, UniqueNames } from './side-files';

/** Eight digits keep all but the last bit of a float, and drop the noise of its conversion to a double. */
const format = (value: number): string => String(Number(value.toPrecision(8)));
const FRACTIONS = range(0, 255).map((byte) => String(Number((byte / 255).toFixed(4))));
const formatBytes = (bytes: Iterable<number>): string =>
  Array.from(bytes, (byte) => FRACTIONS[byte]).join(' ');

/** A space would end the name, and a `#` would start a comment. */
const asWord = (name: string): string => name.replace(/[\s#\\]|\p{Cc}/gu, '_') || '_';

function materialLines(name: string, material: Material, pictures: ExportedPictures): string[] {
  const { colour, opacity = colour[3], texture, isClamped } = material;
  const map = texture && `${isClamped ? '-clamp on ' : ''}${pictures.fileOf(texture).path}`;
  return [
    `newmtl ${name}`,
    `Kd ${formatBytes(colour.slice(0, 3))}`,
    `d ${formatBytes([opacity])}`,
    'illum 1',
    ...(map ? [`map_Kd ${map}`] : []),
    ...(map && alphaModeOf(material) !== 'opaque' ? [`map_d ${map}`] : []),
    '',
  ];
}

/** An MTL's material has one colour, so one that looks different when lit is written twice. */
const asLit = memoize((material: Material): Material => {
  const colour = baseColourOf(material, true);
  return sameVector(colour, material.colour) ? material : { ...material, colour };
});

class ObjWriter {
  readonly lines: string[] = [];
  readonly materials = new Map<Material, string>();
  readonly #materialNames = new UniqueNames();
  readonly #objectNames = new UniqueNames();
  readonly #written = { v: 0, vt: 0, vn: 0 };

  /** An object's name is the path of names that it would have in a glTF. */
  #begin(...names: (string | undefined)[]): void {
    this.lines.push(`o ${this.#objectNames.take(asWord(names.filter(Boolean).join('/')))}`);
  }

  addEntity(entity: Entity, group?: string): void {
    const { name, file, rig } = entity;
    const parts = entity.parts.map((part) => ({ ...part, animation: undefined }));
    this.#begin(group, name, file && nameOf(file));
    for (const part of partsInWorld({ ...entity, parts, rig: rig && { ...rig, clip: undefined } }, 0))
      this.#addPart(part);
  }

  addLine(group: string, name: string, points: readonly (readonly number[])[]): void {
    this.#begin(group, name);
    for (const point of points) this.lines.push(`v ${valueToYUp(point).map(format).join(' ')}`);
    this.lines.push(`${points.length > 1 ? 'l' : 'p'} ${points.map(() => ++this.#written.v).join(' ')}`);
  }

  #addPart({ geometry, material }: Part): void {
    const { lines } = this;
    const { positions, indices, uvs, normals, colours } = transformGeometry(separateTwins(geometry), TO_Y_UP);
    const hasColours = colours && (material.usesVertexColours || material.isMissing);
    const { v, vt, vn } = this.#written;
    const count = positions.length / 3;
    const references: string[] = [];
    for (let vertex = 0; vertex < count; vertex++) {
      const colour = hasColours ? ` ${formatBytes(colours.subarray(4 * vertex, 4 * vertex + 3))}` : '';
      lines.push(`v ${pointAt(positions, vertex).map(format).join(' ')}${colour}`);
      // OBJ's V runs up the picture.
      if (uvs) lines.push(`vt ${format(uvs[2 * vertex] ?? 0)} ${format(1 - (uvs[2 * vertex + 1] ?? 0))}`);
      if (normals) lines.push(`vn ${pointAt(normals, vertex).map(format).join(' ')}`);
      const numbers = [v + vertex + 1, uvs ? vt + vertex + 1 : '', normals ? vn + vertex + 1 : ''];
      references.push(numbers.join('/').replace(/\/+$/, ''));
    }
    Object.assign(this.#written, {
      v: v + count,
      vt: vt + (uvs ? count : 0),
      vn: vn + (normals ? count : 0),
    });
    const written = normals ? asLit(material) : material;
    lines.push(
      `usemtl ${getOrInsert(this.materials, written, () => this.#materialNames.take(asWord(material.name)))}`,
    );
    const corners = material.side === 'back' ? flipIndices(indices) : indices;
    const corner = (at: number): string => references[corners[at] ?? 0] ?? '';
    for (let at = 0; at < corners.length; at += 3)
      lines.push(`f ${corner(at)} ${corner(at + 1)} ${corner(at + 2)}`);
  }
}

/** The first file is the one called `name`. */
export function writeObjScene(name: string, scene: Scene3d): ExportedFile[] {
  const stem = asWord(withoutExtension(name));
  const writer = new ObjWriter();
  for (const entity of scene.entities)
    writer.addEntity(entity, entity.isBackdrop ? GROUPS.backdrop : undefined);
  for (const entity of scene.collision ?? []) writer.addEntity(entity, GROUPS.collision);
  for (const path of scene.paths ?? []) writer.addLine(GROUPS.paths, path.name, path.points);
  for (const object of scene.objects ?? []) writer.addLine(GROUPS.objects, object.name, [object.position]);

  const pictures = new ExportedPictures(stem);
  const materials = [...writer.materials].flatMap(([material, word]) =>
    materialLines(word, material, pictures),
  );
  const encode = (lines: readonly string[]): Uint8Array => new TextEncoder().encode(`${lines.join('\n')}\n`);
  return [
    {
      path: name,
      bytes: encode([MODEL_OBJ_HEADER, `mtllib ${stem}.mtl`].concat(writer.lines)),
    },
    { path: `${stem}.mtl`, bytes: encode(materials) },
    ...pictures.all,
  ];
}
