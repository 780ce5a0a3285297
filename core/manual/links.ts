// A link is a page's path from the manual's folder, with an optional anchor: `tracks.md#checks`.
import { parentOf } from '../paths';

export const CONTENTS = 'README.md';
export const PROBLEMS = 'problems.md';

export function splitLink(link: string): { page: string; anchor: string } {
  const [page = '', anchor = ''] = link.split('#');
  return { page, anchor };
}

/** Resolves a link or picture as written on a page. Returns undefined for one that leads out of the manual. */
export function resolveLink(from: string, written: string): string | undefined {
  if (written.startsWith('#')) return from + written;
  if (/^[a-z]+:/i.test(written)) return undefined;
  const parts = parentOf(from).split('/').filter(Boolean);
  for (const part of written.split('/')) {
    if (part !== '..') parts.push(part);
    else if (parts.pop() === undefined) return undefined;
  }
  return parts.filter((part) => part !== '.').join('/');
}
