// `package.json`: rpm's keys, and ours under `brickyard`. See docs/storage.md.
import * as z from 'zod';
import type { ModDetails } from '../formats/mod-layout';
import { itemAt } from '../lists';
import { asWarning, error, note, type Problem, refuse } from '../problem';
import { numbersAsTyped, readJson, writeJson } from '../text/json';
import { HOMES, type Mod, slugOf } from './mod';

export const MANIFEST = 'package.json';
const VERSION = 1;
const MAX_NAME = 214;

const sha256 = z.string().regex(/^[\da-f]{64}$/);

const OUR_PART = z.object({
  files: z.array(
    z.object({
      path: z.string(),
      home: z.enum(HOMES).optional(),
      original: sha256.nullish(),
      deleted: z.boolean().optional(),
    }),
  ),
});

const text = z.string('It should be text in quotes').trim();
const textOrNothing = text.nullish().transform((value) => value ?? '');

/** People copy npm's form of an author, which is an object. */
const words = z.union([text, z.object({ name: text }).transform(({ name }) => name)]);
const wordsOrList = (separator: string) =>
  z.union([words, z.array(words).transform((list) => list.join(separator))]).catch('');

/** Keys may be in any letter case. Every number arrives as text. */
const FIELDS = z
  .record(z.string(), z.unknown())
  .transform((fields) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value])),
  )
  .pipe(
    z.object({
      name: textOrNothing,
      version: textOrNothing,
      author: wordsOrList(', '),
      authors: wordsOrList(', '),
      description: wordsOrList(' '),
      brickyard: z.looseObject({ version: z.string().regex(/^\d+$/).transform(Number) }).optional(),
    }),
  );

export type ListedFile = z.infer<typeof OUR_PART>['files'][number];

export interface Manifest {
  readonly details: ModDetails;
  /** Only Brickyard's own packages list their files. */
  readonly files?: ListedFile[];
}

function nameError(name: string): string | undefined {
  if (name === '') return 'It gives no name.';
  if (name.length > MAX_NAME) return `A name has ${MAX_NAME} characters at most.`;
  if (/^[._]/.test(name)) return 'A name cannot start with a dot or an underscore.';
  if (/^(aux|con|prn|nul|com[1-4]|lpt[1-3])$/.test(name))
    return `Windows keeps the name "${name}" for itself.`;
  const isPlain = name === name.toLowerCase() && !/[\s\\/:*?"<>|\p{Cc}]/u.test(name);
  return isPlain ? undefined : 'A name cannot hold capitals, spaces or any of \\ / : * ? " < > |.';
}

/** Checks a mod's name and version by rpm's rules. */
export function detailProblems(file: string, { name, version }: ModDetails): Problem[] {
  const problems: Problem[] = [];
  const message = nameError(name);
  const example = nameError(slugOf(name)) === undefined ? slugOf(name) : 'my-mod';
  if (message !== undefined)
    problems.push(error({ code: 'bad-mod-name', file, message, remedy: `Use one such as "${example}".` }));
  if (!/^\d+\.\d+\.\d+$/.test(version)) {
    const why =
      version === '' ? 'It gives no version.' : `The version "${version}" is not three whole numbers.`;
    problems.push(error({ code: 'bad-mod-version', file, message: why, remedy: 'Use one such as "1.0.0".' }));
  }
  return problems;
}

/** Checks a manifest that is being read. Only rpm needs three numbers, so "1.0" or "v2.1-beta" can be installed. */
export function manifestProblems(file: string, details: ModDetails): Problem[] {
  const isUsable = /^v?\d[\w.+ -]{0,40}$/i.test(details.version);
  const problems = detailProblems(file, details).map((problem) =>
    problem.code === 'bad-mod-version' && isUsable
      ? asWarning({ ...problem, message: `${problem.message} Brickyard takes it, but rpm does not.` })
      : problem,
  );
  const missing = (['author', 'description'] as const).filter((key) => details[key] === '');
  const message = `It gives no ${missing.join(' and no ')}.`;
  if (missing.length > 0) problems.push(note({ code: 'mod-details', file, message, remedy: '' }));
  return problems;
}

function validate<T>(file: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message: why } = itemAt(result.error.issues, 0);
  const message = `This is not a mod's manifest. ${path.length > 0 ? `At ${path.join('.')}: ` : ''}${why}.`;
  refuse({ code: 'bad-manifest', file, message, remedy: 'Get the package again, or ask its author.' });
}

export function readManifest(file: string, bytes: Uint8Array): Manifest {
  const json = readJson(file, bytes, undefined, numbersAsTyped);
  const { brickyard, authors, ...fields } = validate(file, FIELDS, json);
  const details = { ...fields, author: fields.author || authors };
  if (!brickyard) return { details };
  if (brickyard.version > VERSION) {
    const message = 'A newer Brickyard made this package.';
    refuse({ code: 'newer-package', file, message, remedy: 'Update Brickyard.' });
  }
  return { details, files: validate(file, OUR_PART, brickyard).files };
}

export function writeManifest({ name, version, author, description, files }: Mod): Uint8Array {
  const listed = files.map(({ path, home, original, content }) => ({
    path,
    home,
    original,
    ...(!content && { deleted: true }),
  }));
  return writeJson({ name, version, author, description, brickyard: { version: VERSION, files: listed } });
}
