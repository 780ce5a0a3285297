import type { Command } from 'commander';
import type { Request } from '../../../core/api';
import { collect, type Flags, jsonCommand, program, runWithFormats } from './program';

interface SearchFlags extends Flags {
  readonly case?: boolean;
  readonly word?: boolean;
  readonly regex?: boolean;
  readonly files?: readonly string[];
  readonly dryRun?: boolean;
}

const searchCommand = (usage: string, description: string, example: string): Command =>
  jsonCommand(usage, description, example)
    .option('--case', 'match letter case')
    .option('--word', 'match whole words and numbers')
    .option('--regex', 'TEXT is a regular expression')
    .option('--files <GLOBS>', 'only these files, such as "*.cfg, Levels, !*.txt"', collect);

function searchFor(text: string, flags: SearchFlags): Request<'search'> {
  if (text.trim() === '') program.error('error: there is no text to search for');
  const { case: matchesCase, word: isWholeWord, regex: isRegex, files } = flags;
  return { text, matchesCase, isWholeWord, isRegex, files: files?.join() };
}

export function addSearchCommands(): void {
  searchCommand(
    'search <SOURCE> <TEXT>',
    'Search names and decoded contents',
    'search LEGO.JAM "top speed"',
  ).action((source: string, text: string, flags: SearchFlags) => {
    const search = searchFor(text, flags);
    return runWithFormats(flags, async (tools) => (await import('../search')).search(source, search, tools));
  });

  searchCommand(
    'replace <SOURCE> <TEXT> <NEW>',
    'Replace text in text, token and string files, keeping the originals',
    'replace LEGO.JAM "Rocket Racer" "Comet Racer" --files "*.SRF"',
  )
    .option('--dry-run', 'only show the lines that would change')
    .action((source: string, text: string, replacement: string, flags: SearchFlags) => {
      const request = { search: searchFor(text, flags), replacement };
      return runWithFormats(flags, async (tools) =>
        (await import('../replace')).replace(source, request, flags.dryRun ?? false, tools),
      );
    });
}
