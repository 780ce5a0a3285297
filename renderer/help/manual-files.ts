// The manual is built into the page, so it needs no network and matches this version.
import { Manual } from '../../core/manual/manual';

const byPath = (files: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(files).map(([path, content]) => [path.replace('../../docs/', ''), content]));

export const MANUAL = new Manual(
  byPath(import.meta.glob<string>('../../docs/**/*.md', { query: '?raw', import: 'default', eager: true })),
);

export const PICTURES = byPath(
  import.meta.glob<string>('../../docs/images/*.png', { query: '?url', import: 'default', eager: true }),
);
