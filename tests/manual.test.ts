// The manual in the app is `docs/`, so these hold for both.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONTENTS, resolveLink, splitLink } from '../core/manual/links';
import { Manual } from '../core/manual/manual';
import { renderSection } from '../core/manual/render';
import { plainText, sectionsOf } from '../core/manual/sections';
import { ROOT } from './support/folders';

const filesIn = (folder: string) =>
  fs.readdirSync(join(ROOT, folder), { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const read = (...path: string[]) => fs.readFileSync(join(ROOT, ...path), 'utf8');

const files = filesIn('docs');
const pages = new Map(files.filter((path) => path.endsWith('.md')).map((page) => [page, read('docs', page)]));
const manual = new Manual(pages);

function targetsOf(page: string, sections = manual.sections(page)): string[] {
  const html = sections.map((section) => renderSection(page, section, (path) => path)).join('');
  return [...html.matchAll(/(?:data-link|<img src)="([^"]*)"/g)].map(([, target]) => target);
}

function exists(link: string): boolean {
  const { page, anchor } = splitLink(link);
  return (
    files.includes(page) && (anchor === '' || manual.sections(page).some((each) => each.anchor === anchor))
  );
}

const targets = [...pages.keys()].flatMap((page) => targetsOf(page).map((target) => ({ page, target })));
const fromReadme = targetsOf('README.md', sectionsOf(read('README.md'))).flatMap(
  (path) => /^docs\/(.*)/.exec(path)?.[1] ?? [],
);

test('every link and picture leads somewhere', () => {
  expect(targets.length).toBeGreaterThan(100);
  expect(targets.filter(({ target }) => !exists(target))).toEqual([]);
  expect(fromReadme.filter((target) => !exists(target))).toEqual([]);
});

test('the contents list every page, and every picture is used', () => {
  const listed = [CONTENTS, ...targetsOf(CONTENTS)];
  expect([...pages.keys()].filter((page) => !listed.includes(page))).toEqual([]);
  const used = [...fromReadme, ...targets.map(({ target }) => target)];
  expect(files.filter((path) => path.endsWith('.png') && !used.includes(path))).toEqual([]);
});

test('F1 has a page for every editor and view that names one', () => {
  const sources = filesIn('renderer').filter((path) => /\.(ts|svelte)$/.test(path));
  const links = sources.flatMap((path) =>
    [...read('renderer', path).matchAll(/manual(?:: '|=")([^'"]+)/g)].map(([, link]) => link),
  );
  expect(links.length).toBeGreaterThan(25);
  expect(links.filter((link) => !exists(link))).toEqual([]);
});

test.each([
  ['how do I reskin a car', 'how-to/reskin-a-car.md'],
  ['undo', 'how-to/undo-everything.md'],
  ['debug scripts', 'how-to/debug-a-script.md'],
  ['regular expr', 'app.md'],
  ['add monsters', 'questions.md'],
  ['game crashes', 'questions.md'],
  ['copy a texture out', 'questions.md'],
])('a search for "%s" leads with %s', (query, page) => {
  expect(splitLink(manual.search(query)[0].link).page).toBe(page);
});

test("a problem's page has each meaning of its code, and no other", () => {
  const [, ...meanings] = manual.problemSections('unreachable');
  expect(new Set(meanings.map(({ title }) => title.split(':')[0])).size).toBeGreaterThan(1);
  expect(plainText(manual.problemSections('slow-regex')[1].tokens)).toContain('2 seconds');
  expect(plainText(manual.problemSections('regex')[0].tokens)).toContain('nothing to add');
});

test('HTML stays text, and a link out of the manual is not one', () => {
  const [section] = sectionsOf(
    '# A\n\n<img src=x onerror=y> [b](https://example.invalid) [c](../../LICENSE)',
  );
  expect(renderSection('how-to/a.md', section, String)).toBe('<p>&#60;img src=x onerror=y&#62; b c</p>\n');
  expect(resolveLink('how-to/a.md', '../tracks.md#checks')).toBe('tracks.md#checks');
});

test.each([
  ['dark', 'app.md#settings'],
  ['change a byte in hex', 'app.md#hex'],
  ['split editor', 'app.md#tabs-and-two-editors'],
])('a search for "%s" has %s among its first three hits', (query, link) => {
  expect(
    manual
      .search(query)
      .slice(0, 3)
      .map((hit) => hit.link),
  ).toContain(link);
});

test.each([
  ['snapshots', /^snapshots?$/i],
  ['wavedas', /^wavedash\w*$/i],
])('a hit for "%s" marks the word in its excerpt', (query, word) => {
  const marked = manual.search(query).map(({ excerpt, span }) => excerpt.slice(...span));
  expect(marked.filter(Boolean).length).toBeGreaterThan(1);
  for (const text of marked.filter(Boolean)) expect(text).toMatch(word);
});
