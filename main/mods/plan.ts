// Plans a change to a game's mods, without writing anything.
import { fromBytes, readAll } from '../../core/binary/byte-source';
import { GAMES } from '../../core/games';
import { distinct } from '../../core/lists';
import { chosenIn, clashGroupsOf, undecidedContests } from '../../core/mods/conflicts';
import { MANIFEST, readManifest } from '../../core/mods/manifest';
import { GAME_FOLDER, isNamed, type Mod, MOD_FOLDERS, slugOf } from '../../core/mods/mod';
import { withManifest } from '../../core/mods/pack';
import { Placer } from '../../core/mods/placer';
import type { Installed, ModChange, ModPreview, ModRecord, Overlap, Winners } from '../../core/mods/record';
import { stackMods } from '../../core/mods/stack';
import { filesOfArchive, listedFiles, notGameDataNote, type Unpacked } from '../../core/mods/unpack';
import { truncateProblems, note, type Problem, refuse, warning } from '../../core/problem';
import { plural } from '../../core/units';
import { storedZip } from '../../core/zip/zip';
import { hashOf } from '../disk/hash';
import type { Reader } from '../disk/reading';
import type { FormatTools } from '../operations/tools';
import type { ModStore } from '../vault/mod-store';
import type { Update } from '../vault/updates';
import { GameFiles } from './game-files';
import { loadMod } from './packages';
import { mismatchesOf, fileVersionsOf, withAppliedEdits } from './rebuild';

export interface ModRequest {
  readonly folder: string;
  readonly change: ModChange;
  readonly winners?: Winners;
}

export interface ModPlan extends ModPreview {
  readonly record: ModRecord;
  readonly updates: readonly Update[];
}

function storedMod(reader: Reader, store: ModStore, installed: Installed): Mod {
  const file = store.file(installed.stored);
  const all = filesOfArchive(file.path, reader.open(file));
  const manifest = all.find(({ path }) => path === MANIFEST);
  const { files = [] } = readManifest(file.path, manifest ? readAll(manifest.content) : new Uint8Array());
  const contents = all.filter((each) => each !== manifest);
  return { ...installed, files: listedFiles(file.path, files, contents).files };
}

/** Checks that a package is for this game, and drops the optional files that the game has no use for. */
function fitToGame(from: string, { mod, notes }: Unpacked, placer: Placer, folder: string): Unpacked {
  const replacesGameFile = mod.files.some((file) => placer.find(file) !== undefined);
  const misfit = mod.files.find((file) => !placer.suits(file));
  if (misfit || !(placer.isGame || replacesGameFile)) {
    const { path = '', home = GAME_FOLDER } = misfit ?? mod.files[0] ?? {};
    const game = GAMES.find(({ mods }) => mods?.home === home)?.title ?? 'another game';
    const message = `${mod.name} is for ${game}, and this folder has no place for ${path}.`;
    refuse({ code: 'wrong-game', file: folder, message, remedy: "Name that game's own folder." });
  }
  const unused = new Set(mod.files.filter((file) => file.isOptional && placer.find(file) === undefined));
  const files = mod.files.filter((file) => !unused.has(file));
  if (files.length === 0) {
    const message = 'It holds nothing that this game would read.';
    refuse({ code: 'empty-mod', file: from, message, remedy: `A mod has its files under ${MOD_FOLDERS}.` });
  }
  const mayBeForOtherRelease = !replacesGameFile && files.every(({ original }) => original === undefined);
  const message = "It replaces none of this game's files, so it may be for another release.";
  const warnings = mayBeForOtherRelease
    ? [warning({ code: 'replaces-nothing', file: from, message, remedy: '' })]
    : [];
  const unusedNotes = truncateProblems([...unused].map(({ path }) => notGameDataNote(path)));
  return { mod: { ...mod, files }, notes: [...warnings, ...notes, ...unusedNotes] };
}

function listAfter(mods: readonly Installed[], change: ModChange, folder: string) {
  if (!('name' in change))
    return { mods: mods.map((mod) => ({ ...mod, enabled: mod.enabled && change.kind !== 'switchAllOff' })) };
  const mod = mods.find((each) => isNamed(each, change.name));
  if (!mod) {
    const remedy =
      mods.length === 0 ? 'It has none.' : `It has ${mods.map(({ name }) => `"${name}"`).join(', ')}.`;
    const message = `This game has no mod called "${change.name}".`;
    refuse({ code: 'not-installed', file: folder, message, remedy });
  }
  const others = mods.filter((each) => each !== mod);
  if (change.kind === 'uninstall') return { mods: others, mod };
  if (change.kind === 'move') return { mods: others.toSpliced(change.to, 0, mod), mod };
  return { mods: mods.with(mods.indexOf(mod), { ...mod, enabled: change.enabled }), mod };
}

const otherRelease = ({ name }: Installed, [first = '', ...others]: readonly string[]): Problem =>
  warning({
    code: 'other-release',
    file: first,
    message: `${name} was made for another release of the game: this file${others.length > 0 ? ` (and ${plural(others.length, 'other')})` : ''} differs from the one that the mod was based on.`,
    remedy: 'It may still work. Check the game once it is installed.',
  });

function replacementNote({ name, version }: Installed): Problem {
  const message = `This replaces the installed ${name} ${version}.`;
  return note({ code: 'replaces-mod', file: '', message, remedy: '' });
}

/** Adds a mod to the list. A mod of the same name is replaced, and keeps its position. */
function planInstall(old: readonly Installed[], mod: Mod, mismatches: number) {
  const pieces = storedZip(mod.name, withManifest(mod));
  const digest = hashOf(fromBytes(new TextEncoder().encode(pieces.map(hashOf).join()))).slice(0, 12);
  const slug = slugOf(mod.name).replace(/[^\w-]/g, '');
  const stored = `${slug.slice(0, 40)}-${digest}.zip`;
  const { name, version, author, description } = mod;
  const files = mod.files.length;
  const entry = { name, version, author, description, enabled: true, stored, files, mismatches };
  const place = old.findIndex((each) => isNamed(each, name));
  return { mods: place < 0 ? [...old, entry] : old.with(place, entry), mod: entry, pieces };
}

/** Equal for two overlaps that would be reported alike, whatever the order of their mods. */
function signatureOf(overlap: Overlap): string {
  const contests = clashGroupsOf(overlap).map(({ mods, clashes, winner }) =>
    JSON.stringify([mods.toSorted(), clashes, winner]),
  );
  return JSON.stringify([overlap.path, overlap.mods.toSorted(), contests.sort()]);
}

export function planMods(store: ModStore, request: ModRequest, tools: FormatTools): ModPlan {
  const { folder, change, winners: chosen = {} } = request;
  const { reader, formats } = tools;
  const given = change.kind === 'install' ? { from: change.from, ...loadMod(change.from, tools) } : undefined;
  const game = new GameFiles(folder, tools);
  const old = store.read();
  const placer = new Placer(game.original, game.disk, store.currentPath);
  const incoming = given && fitToGame(given.from, given, placer, folder);
  const mismatches = incoming ? mismatchesOf(incoming.mod, placer, game) : [];
  const added = incoming && planInstall(old.mods, incoming.mod, mismatches.length);
  const { mods, mod } = added ?? listAfter(old.mods, change, folder);

  const enabled = mods.filter((each) => each.enabled);
  const fileVersions = enabled.flatMap((each) =>
    fileVersionsOf(incoming && each === mod ? incoming.mod : storedMod(reader, store, each), placer),
  );
  const stack = stackMods(
    formats,
    fileVersions,
    old.winners,
    (changed) => game.with('original', changed),
    chosen,
  );
  const rebuilt = withAppliedEdits(formats, game, store.layer(reader, old), old.shared, stack);

  const known = new Map(old.overlaps.map((overlap) => [overlap.path, overlap]));
  const addsMod = change.kind === 'install' || (change.kind === 'switch' && change.enabled);
  const undecided = (addsMod ? stack.overlaps : []).flatMap((overlap) => {
    const { path } = overlap;
    return undecidedContests(overlap, known.get(path), chosenIn(chosen, path))
      .filter((group) => group.mods.some((name) => name === mod?.name))
      .map((group) => ({ ...group, path }));
  });
  const record: ModRecord = {
    mods,
    winners: stack.winners,
    overlaps: [...stack.overlaps],
    deleted: [...stack.files].flatMap(([path, bytes]) => (bytes ? [] : path)),
    shared: rebuilt.shared,
  };

  const layer = [...stack.files].flatMap(([path, bytes]) =>
    bytes ? { path, content: fromBytes(bytes) } : [],
  );
  const copies = new Map<string, Update['to']>(old.mods.map(({ stored }) => [stored, 'absent']));
  for (const { stored } of mods) copies.delete(stored);
  if (added) copies.set(added.mod.stored, added.pieces);
  const oldSignatures = new Set(old.overlaps.map(signatureOf));
  return {
    record,
    mod,
    paths: fileVersions.filter((version) => version.mod === mod?.name).map(({ path }) => path),
    updates: [
      ...game.updatesTo(rebuilt.files),
      ...store.updates(record, enabled.length > 0 ? storedZip(folder, layer) : 'absent', copies),
    ],
    overlaps: stack.overlaps.filter((overlap) => !oldSignatures.has(signatureOf(overlap))),
    undecided: distinct(undecided.map(({ path }) => path)),
    undecidedContests: undecided,
    notes: [
      ...(mod && mismatches.length > 0 ? [otherRelease(mod, mismatches)] : []),
      ...old.mods.filter((each) => incoming && isNamed(each, incoming.mod.name)).map(replacementNote),
      ...(incoming?.notes ?? []),
      ...truncateProblems(rebuilt.notes),
    ],
  };
}
