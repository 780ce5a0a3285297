// The shipped cluster graph. See section 4 of docs/formats/bf2-navmesh.md.
import { fromBytes } from '../../../binary/byte-source';
import { Cursor } from '../../../binary/cursor';
import type { Vector } from '../../../geometry/vector';
import { itemAt, range } from '../../../lists';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import { expectEnd, expectValue, packNumbers, Records } from './records';

const VERSION = 5;
/** Record sizes, counted in u32 values. */
const [CLUSTER, PORTAL] = [4, 5];
const MAX_16_BITS = 0xffff;
export const UNPLACED = 0xffff;
/** What the original tool leaves in bytes that it does not set. */
export const UNSET = 0xcd;

export interface Portal {
  readonly position: Vector;
  readonly neighbour: number;
  readonly face: number;
  readonly padding: number;
}

export interface Cluster {
  readonly members: Uint32Array;
  /** One list for each cost type. All the lists have the same length. */
  readonly portals: readonly (readonly Portal[])[];
  /** For each cost type: from the first portal to each later one, then from the second, and so on. */
  readonly costs: readonly Float32Array[];
  /** 0 means that the cluster is closed. */
  readonly open: number;
  readonly padding: number;
}

export interface ClusterGraph {
  readonly clusters: readonly Cluster[];
  /** The number of cost types. It is inferred from the portals, and is 0 if there are none. */
  readonly costTypes: number;
}

export const allCosts = (clusters: readonly Cluster[]): number[] =>
  clusters.flatMap(({ costs }) => costs.flatMap((ofType) => [...ofType]));

const pairsOf = (count: number): number => (count * (count - 1)) / 2;

/** The cost between two different portals of a cluster. */
export function storedCost({ portals, costs }: Cluster, type: number, one: number, other: number): number {
  const [count, low, high] = [itemAt(portals, type).length, Math.min(one, other), Math.max(one, other)];
  return itemAt(itemAt(costs, type), pairsOf(count) - pairsOf(count - low) + high - low - 1);
}

function readPortals(records: Records<Uint32Array>, clusterCount: number): Portal[] {
  const floats = new Float32Array(records.values.buffer);
  return range(0, records.count - 1).map((index) => {
    const [x = 0, y = 0, z = 0] = floats.subarray(PORTAL * index);
    const [packed = 0, face = 0] = records.values.subarray(PORTAL * index + 3);
    const neighbour = packed & MAX_16_BITS;
    if (![x, y, z].every(Number.isFinite)) records.fail(index, 'has a position that is not a number');
    if (neighbour >= clusterCount && neighbour !== UNPLACED)
      records.fail(index, `leads to cluster ${neighbour}, and there are only ${clusterCount}`);
    return { position: [x, y, z], neighbour, face, padding: packed >>> 16 };
  });
}

export function readClb(name: string, bytes: Uint8Array): ClusterGraph {
  const cursor = new Cursor(name, fromBytes(bytes));
  expectValue(cursor, 'version', VERSION, 'so the game ignores it silently');
  const records = Records.counted(cursor, 'cluster', Uint32Array, CLUSTER);
  const members = Records.counted(cursor, 'member', Uint32Array);
  const portals = readPortals(Records.counted(cursor, 'portal', Uint32Array, PORTAL), records.count);
  const costs = Records.counted(cursor, 'cost', Float32Array).coordinates();
  expectEnd(cursor);
  members.indices(members.count, 'members');

  const perType = range(0, records.count - 1).reduce(
    (total, index) => total + ((records.values[CLUSTER * index + 2] ?? 0) >>> 16),
    0,
  );
  const costTypes = perType === 0 ? 0 : portals.length / perType;
  if (
    !Number.isInteger(costTypes) ||
    costTypes > UNSET ||
    (costTypes === 0 && perType + portals.length > 0)
  ) {
    const message = `The clusters have ${perType} portals, which does not match the ${portals.length} that are listed.`;
    cursor.fail('bad-count', message, 4);
  }

  const types = range(0, costTypes - 1);
  let [member, portal, cost] = [0, 0, 0];
  const clusters = range(0, records.count - 1).map((index): Cluster => {
    const record = records.values.subarray(CLUSTER * index);
    const [firstMember, memberCount = 0, ofPortals = 0, ofCosts = 0] = record;
    const count = ofPortals >>> 16;
    if (firstMember !== member || (ofPortals & MAX_16_BITS) !== portal || (ofCosts & MAX_16_BITS) !== cost)
      records.fail(index, 'does not start where the one before ends, as after an overflow of 16 bits');
    const cluster = {
      members: members.values.subarray(member, (member += memberCount)),
      portals: types.map(() => portals.slice(portal, (portal += count))),
      costs: types.map(() => costs.subarray(cost, (cost += pairsOf(count)))),
      open: (ofCosts >> 16) & 0xff,
      padding: ofCosts >>> 24,
    };
    if (member > members.count || cost > costs.length)
      records.fail(index, 'runs past the end of the members or costs');
    return cluster;
  });
  if (member !== members.count || cost !== costs.length)
    cursor.fail('bad-count', 'Some members or costs belong to no cluster.', 4);
  return { clusters, costTypes };
}

/** Each cluster's first portal and first cost are numbered in 16 bits. */
export function assertFits(name: string, portalCounts: readonly number[], costTypes: number): void {
  const before = portalCounts.slice(0, -1);
  const needs = {
    clusters: portalCounts.length,
    portals: costTypes * before.reduce((total, count) => total + count, 0),
    costs: costTypes * before.reduce((total, count) => total + pairsOf(count), 0),
  };
  const [what, count] = Object.entries(needs).find(([, each]) => each > MAX_16_BITS) ?? [];
  if (count === undefined) return;
  const message = `The mesh needs ${formatNumber(count)} ${what ?? ''}, and the game numbers them in 16 bits, up to ${formatNumber(MAX_16_BITS)}.`;
  const remedy = 'Use fewer faces. The largest shipped mesh has 64,039.';
  refuse({ code: 'overflow', file: name, message, remedy });
}

export function writeClb({ clusters }: ClusterGraph): Uint8Array {
  let [member, portal, cost] = [0, 0, 0];
  const records = clusters.flatMap(({ members, portals, open, padding }) => {
    const count = portals[0]?.length ?? 0;
    const record = [member, members.length, portal | (count << 16), cost | (open << 16) | (padding << 24)];
    member += members.length;
    portal += portals.length * count;
    cost += portals.length * pairsOf(count);
    return record;
  });
  const portals = new Uint32Array(PORTAL * portal);
  const floats = new Float32Array(portals.buffer);
  clusters
    .flatMap((cluster) => cluster.portals.flat())
    .forEach(({ position, neighbour, padding, face }, index) => {
      floats.set(position, PORTAL * index);
      portals.set([neighbour | (padding << 16), face], PORTAL * index + 3);
    });
  const members = new Uint32Array(clusters.flatMap((cluster) => [...cluster.members]));
  const costs = new Float32Array(allCosts(clusters));
  const table = new Uint32Array(records);
  return packNumbers(VERSION, clusters.length, table, member, members, portal, portals, cost, costs);
}
