import type { Converter } from '../../formats/conversion';
import { readDds } from '../../pictures/dds';
import { writePng } from '../../pictures/png';
import { writeJson } from '../../text/json';
import { meshAsObj } from './build/recovery';
import { isGraph } from './checks/checks';
import { readAhm } from './files/ahm';
import { readClusters, readMesh } from './level/level';
import { aerialPicture } from './map/overlays';

type Export = Pick<Converter, 'export'>;

const exporterOf = (write: (name: string, bytes: Uint8Array, extension: string) => Uint8Array): Export => ({
  export: (name, bytes, extension) => ({ bytes: write(name, bytes, extension), notes: [] }),
});

export const navmeshConverter: Export = { export: (name, bytes) => meshAsObj(name, readMesh(name, bytes)) };

export const clusterConverter = exporterOf((name, bytes) => {
  const value = readClusters(name, bytes);
  if (!isGraph(value))
    return writeJson({ clusters: value.clusters.map(({ members }) => ({ members: [...members] })) });
  const clusters = value.clusters.map(({ members, portals, costs, open }) => ({
    members: [...members],
    open: open !== 0,
    portals: portals.map((ofType) =>
      ofType.map(({ position, neighbour, face }) => ({ position, neighbour, polygon: face })),
    ),
    costs: costs.map((ofType) => [...ofType]),
  }));
  return writeJson({ costTypes: value.costTypes, clusters });
});

export const aerialConverter = exporterOf((name, bytes, extension) => {
  const map = readAhm(name, bytes);
  return extension === 'png'
    ? writePng(aerialPicture(map))
    : writeJson({ ...map, heights: [...map.heights] });
});

export const ddsConverter: Export = {
  export(name, bytes) {
    const picture = readDds(name, bytes);
    return { bytes: writePng(picture), notes: picture.cutTail ? [picture.cutTail] : [] };
  },
};
