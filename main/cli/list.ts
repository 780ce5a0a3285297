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
  const folders = archive.folders
    .filter(({ path }) => isInside(path, top))
    .map(({ storedPath }) => storedPath);
  const rows = [
    ...folders.map((path) => `${''.padStart(SIZE_WIDTH)}  ${printable(path)}/`),
    ...files.map(
      ({ storedPath, size }) => `${formatNumber(size).padStart(SIZE_WIDTH)}  ${printable(storedPath)}`,
    ),
  ];
  const total = `${plural(files.length, 'file')}, ${plural(folders.length, 'folder')}, ${formatSize(totalSize(files))}`;
  const listed = files.map(({ path, storedPath, size }) => ({
    path: storedPath,
    size,
    ...(path !== storedPath && { extractsAs: path }),
  }));
  return { json: { files: listed, folders }, text: [...rows, total].join('\n') };
}
