// Writes NumPy's .npy format, version 1.0, with little-endian 32-bit integers. It loads without pickle.
import { encodeLatin1 } from '../../binary/latin1';

const MAGIC = '\x93NUMPY\x01\x00';
const ALIGNMENT = 64;

function headerOf(rows: number, columns: number): Uint8Array {
  const shape = `{'descr': '<i4', 'fortran_order': False, 'shape': (${rows}, ${columns}), }`;
  const length = Math.ceil((MAGIC.length + 2 + shape.length + 1) / ALIGNMENT) * ALIGNMENT - MAGIC.length - 2;
  const prefix = MAGIC + String.fromCharCode(length & 0xff, length >> 8);
  return encodeLatin1(`${prefix}${shape.padEnd(length - 1)}\n`);
}

export const npySize = (rows: number, columns: number): number =>
  headerOf(rows, columns).length + 4 * rows * columns;

/** `values` is in row-major order. */
export function writeNpy(values: Int32Array, columns: number): Uint8Array {
  const header = headerOf(values.length / columns, columns);
  const bytes = new Uint8Array(header.length + 4 * values.length);
  const view = new DataView(bytes.buffer, header.length);
  bytes.set(header);
  values.forEach((value, index) => view.setInt32(4 * index, value, true));
  return bytes;
}
