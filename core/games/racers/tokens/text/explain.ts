// The hover help for a token: its bytes, and the value that the game reads.
import { hexDigits } from '../../../../units';
import { CODE } from '../codes';
import { Nesting } from '../keywords';
import { matchSchema } from '../match';
import { schemaOf } from '../file-schemas';
import { formatToken, formatFloat } from '../notation';
import type { Tokens } from '../tokens';
import { writeFlat } from '../write';

const MAX_BYTES = 24;

function describeValue(tokens: Tokens, index: number): string | undefined {
  const value = tokens.number(index);
  switch (tokens.kind(index)) {
    case 'float':
      return `the float ${Number.isFinite(value) ? formatFloat(value) : value}`;
    case 'int': {
      const isSignedByte = tokens.code(index) === CODE.f8 && value > 127;
      return `the int ${value}${isSignedByte ? `, or ${value - 256} where it wants a sign` : ''}`;
    }
    case 'string':
      return `a string of ${tokens.string(index)?.length ?? 0} characters`;
    default:
      return undefined;
  }
}

/** The name of the keyword at or before a token. */
function keywordNameAt(path: string, tokens: Tokens, index: number): string | undefined {
  const nesting = new Nesting(path, tokens);
  let name: string | undefined;
  for (let at = 0; at <= index; at++) {
    nesting.advance(at);
    const keyword = tokens.keyword(at);
    if (keyword !== undefined) name = nesting.nameOf(keyword);
  }
  return name;
}

export function explainToken(path: string, tokens: Tokens, index: number) {
  const schema = schemaOf(path);
  const titles = [keywordNameAt(path, tokens, index)];
  const lines: string[] = [];
  const value = describeValue(tokens, index);
  if (value) lines.push(`The game reads ${value}.`);
  if (schema) {
    matchSchema(tokens, schema, (at, { label, explain }, record) => {
      if (at !== index) return;
      titles.push(label, record === undefined ? undefined : `record ${record}`);
      if (explain && tokens.kind(at) === 'int') lines.push(`Here that means ${explain(tokens.number(at))}.`);
    });
  }
  if (tokens.kind(index) === 'keyword' && !titles[0]) lines.push('Its meaning here is not known.');

  const bytes = Array.from(writeFlat(tokens, index, index + 1), (byte) => hexDigits(byte, 2));
  lines.push(`Bytes: ${bytes.slice(0, MAX_BYTES).join(' ')}${bytes.length > MAX_BYTES ? ' …' : ''}`);
  return { title: titles.filter(Boolean).join(' · ') || formatToken(tokens, index), lines };
}
