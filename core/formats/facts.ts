import { capitalize, formatNumber, formatSeconds, formatSize, plural } from '../units';
import type { Facts } from './format';

const LABELS: Readonly<Record<string, string>> = {
  bom: 'BOM',
  words: 'Code words',
  sha256: 'SHA-256',
  bitsPerPixel: 'Bit depth',
  paletteSize: 'Colours',
  vertexCount: 'Vertices',
  loopIndex: 'Loop node',
  loopTime: 'Loop starts',
  loopMs: 'Loop lasts',
  sampleRate: 'Sample rate',
  headerBytes: 'Header',
};

function labelOf(key: string): string {
  const words = key
    .replace(/Ms$/, '')
    .replace(/Count$/, 's')
    .replace(/[A-Z]|\d+$/g, (capital) => ` ${capital.toLowerCase()}`);
  return LABELS[key] ?? capitalize(words);
}

function formatValue(key: string, value: Facts[string]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return key === 'encoding' ? value.toUpperCase() : value;
  if (typeof value === 'object') {
    const numbers = value.filter((item) => typeof item === 'number');
    return numbers.length > 0
      ? numbers.map((item) => formatValue(key, Number(item.toFixed(2)))).join(', ')
      : formatNumber(value.length);
  }
  if (/(Ms|Times?)$/.test(key)) return formatSeconds(value);
  if (key === 'headerBytes') return plural(value, 'byte');
  if (key === 'sampleRate') return `${formatNumber(value)} Hz`;
  if (!Number.isInteger(value)) return String(Number(value.toFixed(3)));
  if (!/size$/i.test(key) || key === 'paletteSize') return formatNumber(value);
  return value < 1000 ? formatSize(value) : `${formatSize(value)} (${plural(value, 'byte')})`;
}

/** Formats facts for the terminal and the inspector. */
export function describeFacts(facts: Facts): { label: string; value: string }[] {
  return Object.entries(facts)
    .filter(([, value]) => value !== '')
    .map(([key, value]) => ({ label: labelOf(key), value: formatValue(key, value) }));
}
