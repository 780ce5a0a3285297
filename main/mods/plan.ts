// Plans a change to a game's mods, without writing anything.
import { fromBytes } from '../../core/binary/byte-source';
import { GAMES } from '../../core/games';
import { distinct } from '../../core/lists';
import { chosenIn, clashGroupsOf, undecidedContests } from '../../core/mods/conflicts';
import { effectsOf } from '../../core/mods/effects';
import { FileVersions } from '../../core/mods/file-versions';
import { GAME_FOLDER, isNamed, type Mod, MOD_FOLDERS } from '../../core/mods/mod';
import { brokenRules, dependencyOf, hasUid } from '../../core/mods/patch-rules';
import { Placer } from '../../core/mods/placer';
import type { Installed, ModChange, ModPreview, ModRecord, Overlap, Winners } from '../../core/mods/record';
import { stackMods } from '../../core/mods/stack';
import { notGameDataNote, type Unpacked } from '../../core/mods/unpack';
import { truncateProblems, note, type Problem, refuse, refuseAll, warning } from '../../core/problem';
import { plural } from '../../core/units';
import { storedZip } from '../../core/zip/zip';
import type { FormatTools } from '../operations/tools';
import type { ModStore } from '../vault/mod-store';
import type { Update } from '../vault/updates';
import { GameFiles } from './game-files';
import { loadMod } from './packages';
import { hiddenByEdits, mismatchesOf, reviewRebuild, withAppliedEdits } from './rebuild';
import { copyToStore, storedMod } from './stored-mods';

export interface ModRequest {
  readonly folder: string;
  readonly change: ModChange;
  readonly winners?: Winners;
}

export interface ModPlan extends ModPreview {
  readonly record: ModRecord;
  readonly updates: readonly Update[];
}

/** Checks that a package is for this game, and drops the optional files that the game has no use for. */
function fitToGame(from: string, { mod, notes }: Unpacked, placer: Placer, folder: string): Unpacked {
  const { patch } = mod;
  const touched = [...mod.files, ...(patch?.edited.map((path) => ({ path, home: patch.home })) ?? [])];
  const replacesGameFile = touched.some((file) => placer.find(file) !== undefined);
  const misfit = touched.find((file) => !placer.suits(file));
  if (misfit || !(placer.isGame || replacesGameFile)) {
    const { path = '', home = GAME_FOLDER } = misfit ?? touched[0] ?? {};
    const game = GAMES.find(({ mods }) => mods?.home === home)?.title ?? 'another game';
    const message = `${mod.name} is for ${game}, and this folder has no place for ${path}.`;
    refuse({ code: 'wrong-game', file: folder, message, remedy: "Name that game's own folder." });
  }
  if (patch && touched.length > 0) return { mod, notes };
  const unused = new Set(mod.files.filter((file) => file.isOptional && placer.find(file) === undefined));
  const files = mod.files.filter((file) => !unused.has(file));
  if (files.length === 0) {
    const message = 'It holds nothing that this game would read.';
    refuse({ code: 'empty-mod', file: from, message, remedy: `A mod has its files under ${MOD_FOLDERS}.` });
  }
  const mayBeForOtherRelease = !replacesGameFile && files.every(({ original }) => original === undefined);
  const message = "It replaces none of this game's files, so it may be for another release.";
  const remedy = 'Check that it works in the game, and remove it if it does not.';
  const warnings = mayBeForOtherRelease
    ? [warning({ code: 'replaces-nothing', file: from, message, remedy })]
    : [];
  const unusedNotes = truncateProblems([...unused].map(({ path }) => notGameDataNote(path)));
  return { mod: { ...mod, files }, notes: [...warnings, ...notes, ...unusedNotes] };
}

function listAfter(mods: readonly Installed[], change: ModChange, folder: string) {
  if (!('name' in change))
    return { mods: mods.map((mod) => ({ ...mod, enabled: mod.enabled && change.kind !== 'switchAllOff' })) };
  const mod =
    mods.find((each) => isNamed(each, change.name)) ?? mods.find((each) => hasUid(each, change.name));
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

/** A patch may have been renamed since its last version. */
const isReplacedBy = (installed: Installed, mod: Mod): boolean =>
  isNamed(installed, mod.name) || hasUid(installed, mod.patch?.details.uid);

/** Adds a mod to the list. One that it replaces gives it its position. */
function planInstall(old: readonly Installed[], mod: Mod, mismatches: number) {
  const { entry, pieces } = copyToStore(mod, mismatches);
  const place = old.findIndex((each) => isReplacedBy(each, mod));
  const others = old.filter((each) => !isReplacedBy(each, mod));
  return { mods: others.toSpliced(place < 0 ? others.length : place, 0, entry), mod: entry, pieces };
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
  const listed = added ?? listAfter(old.mods, change, folder);
  refuseAll(brokenRules(folder, listed.mods, old.mods));

  const enabled = listed.mods.filter((each) => each.enabled);
  const versions = new FileVersions(placer, (path) => game.readIn('original', path));
  const results = new Map(
    enabled.map((each) => {
      const source = incoming && each === listed.mod ? incoming.mod : storedMod(store, each, tools);
      return [each.name, versions.add(source, dependencyOf(each, enabled)?.name)];
    }),
  );
  // How many files a patch changes is known only once it has run.
  const counted = (each: Installed): Installed => ({
    ...each,
    files: results.get(each.name)?.files ?? each.files,
  });
  const [mods, mod] = [listed.mods.map(counted), listed.mod && counted(listed.mod)];
  const own = mod && results.get(mod.name);
  const fileVersions = [...results.values()].flatMap((result) => result.versions);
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
  const effects = effectsOf(formats, rebuilt.files, (path) => game.readIn('disk', path), versions.edited);
  const oldSignatures = new Set(old.overlaps.map(signatureOf));
  return {
    record,
    mod,
    paths: own?.versions.map(({ path }) => path) ?? [],
    effects,
    updates: [
      ...game.updatesTo(rebuilt.files),
      ...store.updates(record, enabled.length > 0 ? storedZip(folder, layer) : 'absent', copies),
    ],
    overlaps: stack.overlaps.filter((overlap) => !oldSignatures.has(signatureOf(overlap))),
    undecided: distinct(undecided.map(({ path }) => path)),
    undecidedContests: undecided,
    notes: [
      ...reviewRebuild(
        formats,
        game,
        rebuilt,
        effects.map(({ path }) => path),
      ),
      ...(mod && mismatches.length > 0 ? [otherRelease(mod, mismatches)] : []),
      ...old.mods.filter((each) => incoming && isReplacedBy(each, incoming.mod)).map(replacementNote),
      ...(incoming?.notes ?? []),
      ...truncateProblems(rebuilt.notes),
      ...(addsMod && mod?.patch && own
        ? [...truncateProblems(hiddenByEdits(own.versions, game)), ...own.notes]
        : []),
    ],
  };
}
