// The files of what is seen. See section 4 of docs/formats/racers-new-track.md.
import { IDENTITY, type Matrix, positionOf } from '../../../../geometry/matrix';
import { lengthOf, normalize, type Vector, vectorOf } from '../../../../geometry/vector';
import { getOrInsert } from '../../../../lists';
import { sliceGeometry } from '../../../../scene/geometry';
import { type Entity, type Part, triangleCountOf } from '../../../../scene/scene';
import { readGdb } from '../../models/files/gdb';
import { writeOneLeafBdb } from '../../models/files/gdb-write';
import { formatFloats, formatList, writeTokens } from '../../tokens/entries';
import { formatString } from '../../tokens/notation';
import type { TrackModel } from '../look/track-model';
import { ModelWriter } from './model-writer';

/** So many triangles cannot have more vertices than the retail game is sure to take in one model. */
const MAX_TRIANGLES = 10_900;
const NO_LIMIT = formatFloats([-1]);

/** Fills one model after another. The first has room for `first` triangles. */
function divide(parts: readonly Part[], first = MAX_TRIANGLES): Part[][] {
  const models: Part[][] = [[]];
  let room = Math.max(0, first);
  for (const part of parts) {
    const count = triangleCountOf([part]);
    for (let from = 0; from < count;) {
      if (room === 0) {
        models.push([]);
        room = MAX_TRIANGLES;
      }
      const to = Math.min(count, from + room);
      models.at(-1)?.push({ ...part, geometry: sliceGeometry(part.geometry, from, to) });
      [room, from] = [room - (to - from), to];
    }
  }
  return models;
}

function placementKeys(matrix: Matrix): string {
  if (matrix === IDENTITY) return '';
  const [forward = [1, 0, 0], up = [0, 0, 1]] = [0, 8].map((start): Vector =>
    vectorOf(matrix.subarray(start)),
  );
  const axes = formatFloats([...normalize(forward), ...normalize(up)]);
  return `k_31 ${formatFloats(positionOf(matrix))} k_32 ${axes} k_36 ${formatFloats([lengthOf(forward)])}`;
}

/** One WDB, whose static models are written as they are added. */
class SceneWriter {
  readonly models: string[] = [];
  readonly #entities: string[] = [];
  readonly #written = new Map<readonly Part[], number[]>();

  /** `letter` tells its models' files from those of the other scenes. */
  constructor(
    private readonly writer: ModelWriter,
    private readonly letter: string,
    private readonly takes: (part: Part) => boolean,
  ) {}

  /** Entities that have the same parts share their models. */
  add({ parts, matrix }: Pick<Entity, 'parts' | 'matrix'>): void {
    const numbers = getOrInsert(this.#written, parts, () =>
      divide(parts.filter(this.takes))
        .filter(({ length }) => length > 0)
        .map((own) => {
          const name = `nt_${this.letter}${this.models.length}`;
          this.writer.addModel(name, own);
          return this.models.push(name) - 1;
        }),
    );
    for (const number of numbers)
      this.#entities.push(
        `k_2E "nt_${this.letter}${this.#entities.length}" { k_2A ${number} ${NO_LIMIT} ${placementKeys(matrix)} }`,
      );
  }

  /** The list of models, and that of static entities. A list of none is fatal, and is left out. */
  get sections(): [models: string, entities: string] {
    const section = (key: number, records: readonly string[]): string =>
      records.length > 0 ? formatList(key, records) : '';
    return [section(0x2a, this.models.map(formatString)), section(0x2e, this.#entities)];
  }
}

/** `keys` are the RAB's for the three scenes and the sky. */
export function scenesOf(
  source: string,
  model: TrackModel,
): { files: Map<string, Uint8Array>; keys: string } {
  const { look, road, surroundings, scattered, placed } = model;
  const writer = new ModelWriter(source, 'nt');
  const isBlended = ({ material }: Part): boolean => material.blend !== undefined;
  const [withRoad = [], ...beyond] = divide(
    surroundings.filter((part) => !isBlended(part)),
    MAX_TRIANGLES - triangleCountOf(road),
  );
  const { commands } = readGdb('TRACK.GDB', writer.addModel('track', withRoad, road));

  const solid = new SceneWriter(writer, 's', (part) => !isBlended(part));
  // Nothing is sorted, so what is seen through goes in the scene that is drawn last.
  const blended = new SceneWriter(writer, 'b', isBlended);
  const backdrop = new SceneWriter(writer, 'k', () => true);
  solid.models.push('track');
  const fixed = [...beyond, surroundings.filter(isBlended), scattered].map((parts) => ({
    parts,
    matrix: IDENTITY,
  }));
  for (const entity of [...fixed, ...placed]) for (const scene of [solid, blended]) scene.add(entity);
  for (const entity of look.backdrop) backdrop.add(entity);

  const [models, entities] = solid.sections;
  const files = writer
    .finish('track')
    .set('TRACK.BDB', writeOneLeafBdb(commands.length))
    .set(
      'TRACK.WDB',
      writeTokens(
        `k_27 [1] { "track" } k_28 [1] { "track" } ${models} k_2D [1] { "track" } k_30 [1] { k_30 "track" { k_34 0 0 ${NO_LIMIT} } } ${entities}`,
      ),
    )
    .set('EMPTY.WDB', new Uint8Array())
    .set('SKY.SKB', look.sky);
  function nameOf(scene: SceneWriter, name: string): string {
    if (scene.models.length > 0)
      files.set(`${name.toUpperCase()}.WDB`, writeTokens(scene.sections.join(' ')));
    return `"${scene.models.length > 0 ? name : 'empty'}.wdf"`;
  }
  return {
    files,
    keys: `k_2E "track.wdf" k_3B ${nameOf(blended, 'blended')} k_27 ${nameOf(backdrop, 'backdrop')} k_42 "sky.skf"`,
  };
}
