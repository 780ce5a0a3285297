// Helpers for declaring commands, with their flags and help.
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../../package.json';
import { explain } from '../../disk/os-errors';
import { Reader } from '../../disk/reading';
import type { FormatTools } from '../../operations/tools';
import { print, type Report, terminalProgress, type Tools } from '../output';

export interface Flags {
  readonly json?: boolean;
  readonly force?: boolean;
  readonly salvage?: boolean;
}

export async function run(
  { json = false }: Flags,
  work: (tools: Tools) => Promise<Report | undefined>,
): Promise<void> {
  const reader = new Reader();
  try {
    const report = await work({ reader, progress: terminalProgress() });
    if (report) print(report, json);
  } catch (thrown) {
    const problems = explain(thrown);
    print({ json: { problems }, text: '', problems }, json);
  } finally {
    reader.close();
  }
}

/** For a command that reads files by their formats. */
export const runWithFormats = (
  flags: Flags,
  work: (tools: FormatTools) => Promise<Report | undefined>,
): Promise<void> =>
  run(flags, async (tools) => {
    const { loadFormats } = await import('../../../core/registry/formats');
    return work({ ...tools, formats: await loadFormats() });
  });

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number up to ${max}.`);
  };
}

export function numberWithin(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}, with a point, as in 0.5.`);
  };
}

export function listOf<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, ...text.split(',').map((each) => parse(each.trim()))];
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const program = new Command('brickyard')
  .description('A workbench for game modders. With no command it opens the app, on PATH if one is given.')
  .usage('[PATH] | COMMAND ...')
  .version(version)
  // Without this, a command's own --version would be taken for the program's.
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError('Run it with --help for an example.')
  .helpCommand(true)
  .addHelpText('after', '\nExample:\n  brickyard LEGO.JAM');

export function command(usage: string, description: string, example: string, parent = program): Command {
  return parent
    .command(usage)
    .description(description)
    .addHelpText('after', `\nExample:\n  brickyard ${example}`);
}

export const jsonCommand = (usage: string, description: string, example: string, parent = program): Command =>
  command(usage, description, example, parent).option('--json', 'print one JSON value');
