import { totalSize } from '../../core/binary/byte-source';
import { isAtOrInside, isInside } from '../../core/paths';
import { refuseAll } from '../../core/problem';
import { formatSize, formatNumber, plural } from '../../core/units';
import { locatePart } from '../operations/locate';
import { printable, type Report, type Tools } from './output';

const SIZE_WIDTH = 13;

export function list(address: string, { reader }: Tools): Report {
  const { archive, path: top } = locatePart(reader, address);
  refuseAll(archive.damage);
  const files = archive.files.filter(({ path }) => isAtOrInside(path, top));
  const folders = archive.folders.filter(({ path }) => isInside(path, top)).map((each) => each.storedPath);
  const row = (size: string, path: string): string => `${size.padStart(SIZE_WIDTH)}  ${printable(path)}`;
  const rows = [
    ...folders.map((path) => row('', `${path}/`)),
    ...files.map(({ storedPath, size }) => row(formatNumber(size), storedPath)),
  ];
  const total = `${plural(files.length, 'file')}, ${plural(folders.length, 'folder')}, ${formatSize(totalSize(files))}`;
  const entries = files.map(({ path, storedPath, size }) => ({
    path: storedPath,
    size,
    ...(path !== storedPath && { extractsAs: path }),
  }));
  return { json: { files: entries, folders }, text: [...rows, total].join('\n') };
}
