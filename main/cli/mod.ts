import { resolve } from 'node:path';
import { IDLE_COMMAND, type PatchDetails } from '../../core/formats/patch';
import { clashGroupsOf } from '../../core/mods/conflicts';
import { describeEffects } from '../../core/mods/effects';
import { type ExportDetails, isNamed, layoutOfPatch, PATCH_DETAILS } from '../../core/mods/mod';
import type { FileEffect, Installed, ModChange, Overlap, Winners } from '../../core/mods/record';
import { note, type Problem, refuse } from '../../core/problem';
import { listOf, plural } from '../../core/units';
import { canonical, inAnyCase } from '../disk/stat';
import { filesThatDiffer } from '../mods/create';
import { changeMods, listMods, overlapProblems, previewMods } from '../mods/manage';
import { detailsFrom, loadMod, writeMod } from '../mods/packages';
import type { ModRequest } from '../mods/plan';
import type { FormatTools } from '../operations/tools';
import { withoutMatching } from './globs';
import { formatKeyChange } from './key-change';
import { printable, type Report } from './output';

export interface ChangeFlags {
  readonly prefer?: readonly string[];
  readonly dryRun?: boolean;
}

const MAX_IDLE_LISTED = 5;

const folderOf = (game: string): string => canonical(inAnyCase(resolve(game)));

const jsonOf = (mods: readonly Installed[]): object[] =>
  mods.map(({ name, version, author, description, enabled, files, mismatches, patch }) => ({
    name,
    version,
    author,
    description,
    enabled,
    files,
    otherRelease: mismatches > 0,
    ...(patch && PATCH_DETAILS.parse(patch)),
  }));

const patchFacts = ({ uid, dependency, incompatible }: PatchDetails): string[] =>
  [
    uid && `uid ${uid}`,
    dependency && `depends on ${dependency}`,
    incompatible && `incompatible with ${incompatible}`,
  ].filter(Boolean);

export async function create(
  original: string,
  changed: string,
  flags: Partial<ExportDetails> & { output: string; exclude?: readonly string[]; readme?: boolean },
  tools: FormatTools,
): Promise<Report> {
  const patchDetails = PATCH_DETAILS.partial().parse(flags);
  const [patchFlag] = Object.keys(patchDetails);
  if (patchFlag !== undefined && !layoutOfPatch(flags.output)) {
    const message = `Only a patch can hold what --${patchFlag} gives.`;
    refuse({
      code: 'not-a-patch',
      file: flags.output,
      message,
      remedy: 'End the name in .wadp, or leave that out.',
    });
  }
  const { files: differing, notes: leftOut } = await filesThatDiffer(original, changed, flags.output, tools);
  const defaults = detailsFrom(flags.output);
  const { name = defaults.name, version = defaults.version, author = '', description = '' } = flags;
  const mod = {
    name,
    version,
    author,
    description,
    ...patchDetails,
    files: withoutMatching(changed, differing, flags.exclude ?? []),
  };
  const { summary, notes, files } = writeMod(flags.output, mod, { ...tools, hasReadme: flags.readme });
  const problems = [...leftOut, ...notes];
  return { json: { name, version, files, problems }, text: summary, problems };
}

export function check(from: string, tools: FormatTools): Report {
  const { mod, notes: problems } = loadMod(from, tools);
  const { files, patch, ...details } = mod;
  const edited = patch?.edited ?? [];
  const head = `${mod.name} ${mod.version}${mod.author && ` by ${mod.author}`}: ${plural(edited.length + files.length, 'file')}`;
  const rows = [
    ...edited.map((path) => `  ${path} (edited by key)`),
    ...files.map(({ path, content }) => `  ${path}${content ? '' : ' (deleted)'}`),
  ];
  const facts = patch ? patchFacts(patch.details).join(', ') : '';
  const text = [head, mod.description, facts, ...rows].filter(Boolean).map(printable).join('\n');
  const paths = [...edited, ...files.map(({ path }) => path)];
  return { json: { ...details, ...patch?.details, files: paths, problems }, text, problems };
}

function overlapLines(overlap: Overlap): string[] {
  const { path, mods, clashes } = overlap;
  if (clashes === 0) return [`${path}: ${listOf(mods, 'and')} are merged`];
  return clashGroupsOf(overlap).map(
    (each) => `${path}: ${listOf(each.mods, 'and')} clash, and ${each.winner} wins`,
  );
}

export function list(game: string): Report {
  const { mods, overlaps } = listMods(folderOf(game));
  const rows = mods.map(({ name, version, enabled, mismatches, patch }, index) => {
    const remarks = [
      !enabled && 'off',
      mismatches > 0 && 'made for another release',
      patch && patchFacts(patch).join(', '),
    ];
    return `${index + 1}. ${name} ${version}${remarks.map((remark) => (remark ? ` (${remark})` : '')).join('')}`;
  });
  const text = [...rows, ...overlaps.flatMap(overlapLines)].map(printable).join('\n');
  return { json: { mods: jsonOf(mods), overlaps }, text: text || 'No mods are installed.' };
}

/** Preferred mods win the clashes in the files that the change affects. Other files keep their winners. */
function winnersFor(asked: ModRequest, prefer: readonly string[], tools: FormatTools): Winners {
  if (prefer.length === 0) return {};
  const { mod, paths, overlaps } = previewMods(asked, tools);
  const mods = [...(mod ? [mod] : []), ...listMods(asked.folder).mods];
  const names = prefer.flatMap((name) => mods.find((each) => isNamed(each, name))?.name ?? []);
  return Object.fromEntries([...paths, ...overlaps.map(({ path }) => path)].map((path) => [path, names]));
}

const effectLines = ({ path, kind, keys = [] }: FileEffect): string[] => [
  `${kind.padEnd('replaced'.length)} ${path}`,
  ...keys.map((key) => `  ${formatKeyChange(key)}`),
];

/** A real patch has commands with no effect by the hundred, which would hide the warnings. */
function withIdleCounted(problems: readonly Problem[]): readonly Problem[] {
  const idle = problems.filter(({ code }) => code === IDLE_COMMAND);
  const [first] = idle;
  if (!first || idle.length <= MAX_IDLE_LISTED) return problems;
  const message = `${plural(idle.length, 'command')} did nothing.`;
  const counted = note({ code: IDLE_COMMAND, file: first.file, message, remedy: '--dry-run lists them.' });
  return [...problems.filter(({ code }) => code !== IDLE_COMMAND), counted];
}

export function change(game: string, wanted: ModChange, flags: ChangeFlags, tools: FormatTools): Report {
  const { prefer = [], dryRun } = flags;
  const asked = { folder: folderOf(game), change: wanted };
  const request = { ...asked, winners: winnersFor(asked, prefer, tools) };
  if (dryRun) {
    const preview = previewMods(request, tools);
    const problems = [...preview.notes, ...overlapProblems(preview)];
    const { effects, overlaps } = preview;
    const lines = [...effects.flatMap(effectLines), `${describeEffects(effects)} Nothing was written.`];
    return {
      json: { changes: effects, overlaps, problems },
      text: lines.map(printable).join('\n'),
      problems,
    };
  }
  const { summary, notes, preview, mods } = changeMods(request, tools);
  const problems = [...withIdleCounted(preview.notes), ...overlapProblems(preview), ...notes];
  const json = { mods: jsonOf(mods), changes: preview.effects, overlaps: preview.overlaps, problems };
  return { json, text: printable(summary), problems };
}
