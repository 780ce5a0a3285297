// The text dumps, of which only excerpts are known. See section 7 of docs/formats/bf2-navmesh.md.
import { Mesh } from '../../../geometry/mesh';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { decodeText } from '../../../text/text';
import { type MeshFile, meshFileOf } from '../mesh/mesh-file';
import { BORDER } from '../mesh/topology';
import type { ClusterList } from './intermediates';
import { materialNamed } from './obj';

const TREE_HEADING = /\/\/\/\s*QuadTree/i;

const headOf = (bytes: Uint8Array): string => decodeText(bytes.subarray(0, 512)).text;

export const isMeshDump = (bytes: Uint8Array): boolean => TREE_HEADING.test(headOf(bytes));
export const isClusterDump = (bytes: Uint8Array): boolean => /-=\|\s*(QuadTree|Cluster)/i.test(headOf(bytes));

const linesOf = (bytes: Uint8Array): string[] =>
  decodeText(bytes)
    .text.split('\n')
    .map((line) => line.trim());

const NUMBER = '[-+]?\\d*\\.?\\d+(?:e[-+]?\\d+)?';
const COUNTS = /^\d+\s+\d+$/;
const VERTEX = new RegExp(`^${NUMBER}/${NUMBER}/${NUMBER}$`, 'i');
const TRIPLE = /^-?\d+\s+-?\d+\s+-?\d+$/;
const MATERIAL = /^(?:ground|ladder|road|water|deepwater)$/i;

function fail(file: string, line: number, message: string): never {
  refuse({ code: 'bad-dump', file, line, message, remedy: 'Dump the mesh again, or open its binary file.' });
}

/** Recognises lines by their pattern, and skips any other line. */
export function readMeshDump(name: string, bytes: Uint8Array): MeshFile {
  const lines = linesOf(bytes);
  const trees = lines.filter((line) => TREE_HEADING.test(line)).length;
  const lastTree = lines.findLastIndex((line) => TREE_HEADING.test(line)) + 1;
  if (trees > 1) fail(name, lastTree, `The dump has ${trees} trees, and the game stops at more than one.`);
  let at = 0;
  function take(count: number, shape: RegExp, what: string, parse: (line: string) => number[]): number[] {
    const values: number[] = [];
    for (let taken = 0; taken < count; taken++) {
      while (at < lines.length && !shape.test(lines[at] ?? '')) at++;
      if (at === lines.length) fail(name, at, `The dump ends after ${taken} of ${count} ${what}.`);
      values.push(...parse(lines[at++] ?? ''));
    }
    return values;
  }
  const within = (min: number, max: number) => (line: string) => {
    const values = line.split(/[\s/]+/).map(Number);
    const bad = values.find((value) => !(value >= min && value <= max));
    return bad === undefined ? values : fail(name, at, `${bad} is not from ${min} to ${max}.`);
  };

  const [vertexCount = 0, faceCount = 0] = take(1, COUNTS, 'counts', within(0, LIMITS.meshItems));
  const vertices = take(vertexCount, VERTEX, 'vertices', within(-LIMITS.meshMetres, LIMITS.meshMetres));
  const corners = take(faceCount, TRIPLE, 'faces', within(0, vertexCount - 1));
  const materials = take(faceCount, MATERIAL, 'materials', (line) => [materialNamed(line)]);
  const neighbours = take(faceCount, TRIPLE, 'neighbours', within(BORDER, faceCount - 1));
  const mesh = Mesh.ofTriangles(new Float64Array(vertices), new Uint32Array(corners), materials);
  return meshFileOf('dump', mesh, new Int32Array(neighbours));
}

export function readClusterDump(name: string, bytes: Uint8Array): ClusterList {
  const clusters: { members: number[]; stated?: number; line: number }[] = [];
  let stated: number | undefined;
  linesOf(bytes).forEach((text, index) => {
    const [cluster, number] = [clusters.at(-1), Number(/\d+/.exec(text)?.[0])];
    if (/^number of clusters/i.test(text)) stated = number;
    else if (/^-=\|\s*cluster/i.test(text)) clusters.push({ members: [], line: index + 1 });
    else if (cluster && /^\[elements/i.test(text)) cluster.stated = number;
    else if (/^\d+$/.test(text)) cluster?.members.push(number);
  });
  const odd = clusters.find((each) => each.stated !== undefined && each.stated !== each.members.length);
  if (odd) fail(name, odd.line, `This cluster has ${odd.members.length} of its ${odd.stated ?? 0} elements.`);
  if ((stated ?? clusters.length) !== clusters.length)
    fail(name, 1, `The dump has ${clusters.length} of its ${stated ?? 0} clusters.`);
  return { clusters: clusters.map(({ members }) => ({ members: new Uint32Array(members) })) };
}
