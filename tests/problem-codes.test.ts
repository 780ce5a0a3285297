// The app links each problem's code to its row in docs/problems.md, so every code needs one.
// The source is scanned as text, because parsing it would take several seconds.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/folders';

const CODE = '[a-z][a-z0-9]*(?:-[a-z0-9]+)*';

/** Tables of codes, each with a pattern that captures them. */
const TABLES: Record<string, RegExp> = {
  'core/games/raiders/checklist/finding.ts': new RegExp(`^ +'(${CODE})': \\[`, 'gm'),
  'main/disk/os-errors.ts': new RegExp(`\\[\\s*'(${CODE})',`, 'g'),
};

/** Codes that are built from a template, which a scan cannot evaluate. A new template must be added here. */
const TEMPLATES: Record<string, string[]> = {
  '`expected-${wanted}`': ['expected-int', 'expected-float'],
  '`too-many-${what}`': ['too-many-vertices', 'too-many-triangles'],
  '`unknown-${kind}`': ['unknown-material', 'unknown-texture'],
};

const read = (path: string): string => fs.readFileSync(join(ROOT, path), 'utf8');

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, captured]) => captured);

const sources = ['core', 'main', 'renderer']
  .flatMap((top) =>
    fs
      .readdirSync(join(ROOT, top), { recursive: true })
      .map((path) => `${top}/${path.replaceAll('\\', '/')}`),
  )
  .filter((path) => /\.(ts|svelte)$/.test(path))
  .map((path) => ({ path, text: read(path) }));

const constants = new Map(
  sources.flatMap(({ text }) =>
    [...text.matchAll(new RegExp(`const ([A-Z_]+) = '(${CODE})';`, 'g'))].map(([, name, code]) => [
      name,
      code,
    ]),
  ),
);

/** The comma-separated expression at `index`, counting from `start`. It is empty if the list ends sooner. */
function expressionAt(text: string, start: number, index = 0): string {
  const tokens = /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`|[()[\]{},;]/g;
  tokens.lastIndex = start;
  let [depth, from, current] = [0, start, 0];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    if ('([{'.includes(token)) depth++;
    else if (depth > 0) depth -= Number(')]}'.includes(token));
    else if (token === ',' && current < index) [from, current] = [tokens.lastIndex, current + 1];
    else if (',;)]}'.includes(token)) return current === index ? text.slice(from, match.index) : '';
  }
  return '';
}

/** The codes in a string, a constant, a template, or the branches of a conditional. */
function codesIn(expression: string): string[] {
  const values = /(?:^|[?:])\s*('[^']*'|`[^`]*`|[A-Z_]+)(?=\s*(?:$|:))/g;
  return captures(expression, values).flatMap((value) => {
    if (value.startsWith('`')) return /\s/.test(value) ? [] : (TEMPLATES[value] ?? [value]);
    return captures(value, new RegExp(`^'(${CODE})'$`, 'g')).concat(constants.get(value) ?? []);
  });
}

const expressionsAfter = (text: string, pattern: RegExp, index = 0): string[] =>
  [...text.matchAll(pattern)].map((match) => expressionAt(text, match.index + match[0].length, index));

/** Functions, methods and classes that have a `code` parameter, with its position. */
const helpers = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/[(,]\s*(?:readonly )?code: (?:string|Code|keyof)/g)].flatMap(({ index }) => {
    const before = text.slice(0, index + 1);
    const open = before.lastIndexOf('(');
    const line = before.slice(before.lastIndexOf('\n', open) + 1, open);
    const name = line.endsWith('constructor')
      ? captures(before, /class (\w+)/g).at(-1)
      : /(\w+)(?: = )?$/.exec(line)?.[1];
    const position =
      before
        .slice(open)
        .replace(/\{.*?\}/gs, '')
        .split(',').length - 1;
    const isLocal = /^\s*(function |const |#)/.test(line);
    return name === undefined || name === 'isRefusalFor' ? [] : [{ path, name, position, isLocal }];
  }),
);

function codesOf(path: string, text: string): string[] {
  const own = helpers.filter((helper) => helper.path === path);
  const shared = helpers.filter(({ name, isLocal }) => !isLocal && !own.some((each) => each.name === name));
  const expressions = [
    ...expressionsAfter(text, /\b(?:code|refusalCode): /g),
    ...[...own, ...shared]
      .filter(({ name }) => text.includes(`${name}(`))
      .flatMap(({ name, position }) => expressionsAfter(text, new RegExp(`\\b${name}\\(`, 'g'), position)),
    ...expressionsAfter(text, /const code =/g),
    ...expressionsAfter(text, /const \[code,[^\]]*\] =/g).flatMap((tuples) =>
      expressionsAfter(tuples, /(?:^|[?:])\s*\[/g),
    ),
  ];
  return [...expressions.flatMap(codesIn), ...(path in TABLES ? captures(text, TABLES[path]) : [])];
}

const raised = sources.flatMap(({ path, text }) => codesOf(path, text).map((code) => ({ code, path })));

const gameTitles = sources
  .filter(({ path }) => /^core\/games\/\w+\/index\.ts$/.test(path))
  .flatMap(({ text }) => captures(text, /^ {2}title: '(.*)',/gm));

const listed = read('docs/problems.md')
  .split(/^## /m)
  .flatMap((section) => {
    const game = gameTitles.find((title) => section.startsWith(title));
    const cells = captures(section, /^\|([^|]*)\|/gm);
    return cells.flatMap((cell) => captures(cell, /`([^`]*)`/g)).map((code) => ({ code, game }));
  });

test.each([
  ['a property', 'too-deep'],
  ['a conditional', 'low-headroom'],
  ['a constant', 'worker-crashed'],
  ['a tuple', 'obsolete'],
  ['a template', 'expected-int'],
  ['a local function', 'gates-too-close'],
  ['a method of another file', 'timer-equality'],
  ['a constructor', 'bad-design'],
  ['the checklist', 'optional-map-size'],
  ['the system errors', 'other-drive'],
])('the scan finds a code in %s', (_where, code) => {
  expect(raised.map((each) => each.code)).toContain(code);
});

test('every code in the source has a row', () => {
  const codes = new Set(listed.map(({ code }) => code));
  expect(raised.filter(({ code }) => !codes.has(code))).toEqual([]);
});

test('every code on the page is in the source', () => {
  const strings = new Set([
    ...raised.map(({ code }) => code),
    ...sources.flatMap(({ text }) => captures(text, new RegExp(`'(${CODE})'`, 'g'))),
  ]);
  expect(listed.filter(({ code }) => !strings.has(code))).toEqual([]);
});

test('a code has several rows only under the headings of different games', () => {
  const ambiguous = [...Map.groupBy(listed, ({ code }) => code)].filter(([, rows]) => {
    const games = new Set(rows.flatMap(({ game }) => game ?? []));
    return rows.length > 1 && games.size < rows.length;
  });
  expect(ambiguous.map(([code]) => code)).toEqual([]);
});
