import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CORPUS = resolve(process.env.BRICKYARD_CORPUS ?? join(import.meta.dirname, '../../../shared/corpus'));

/** Without the corpus its tests are skipped, except in CI, where that would hide them. */
export const hasCorpus = existsSync(CORPUS);
if (!hasCorpus && process.env.CI) throw new Error(`CI needs the corpus at ${CORPUS}, or BRICKYARD_CORPUS.`);

export const corpusPath = (...parts: string[]): string => join(CORPUS, ...parts);

export const corpusJson = (...parts: string[]) => JSON.parse(readFileSync(corpusPath(...parts), 'utf8'));
