import { describe, expect, test } from 'vitest';
import { readBvb } from '../../../../../core/games/racers/collision/bvb';
import { readBdb } from '../../../../../core/games/racers/models/files/bdb';
import { readGdb } from '../../../../../core/games/racers/models/files/gdb';
import { writeModelFile } from '../../../../../core/model-files/model-files';
import { mirrorScene } from '../../../../../core/scene/pose';
import { bytesOf } from '../../../../support/archives';
import { convert } from '../../../../support/formats';
import {
  type Contents,
  exported,
  gltfOf,
  imported,
  open,
  sortedTriangles,
  square,
  SQUARE_VERTICES,
  tokens,
  trianglesOf,
} from '../../../../support/models';
import { COMMON, KILN, RED, SAMPLE, UVS } from './samples';

describe('over what is there', () => {
  const cube = (label = 'Cube', material = 'road') =>
    gltfOf(({ node, primitive, textured }) =>
      node(label, primitive({ uvs: UVS, material: textured(material, RED) })),
    );

  test("a track's model gets a new tree, and a texture of its own is replaced in place", async () => {
    const { after, changed } = await imported(SAMPLE, await cube(), `${KILN}/TRACK.GDB`);
    const { commands, materials } = readGdb('.gdb', after[`${KILN}/TRACK.GDB`]);
    expect(changed).toEqual(['ROAD.BMP', 'TRACK.BDB', 'TRACK.GDB'].map((name) => `${KILN}/${name}`));
    expect(readBdb('.bdb', after[`${KILN}/TRACK.BDB`]).leaves.map(({ numbers }) => numbers)).toEqual([
      [-1, 0, commands.length, -1, -1, 0],
    ]);
    // The scene animates an entry of the list by its number.
    expect(materials).toEqual(readGdb('.gdb', SAMPLE[`${KILN}/TRACK.GDB`]).materials);
  });

  test("another model's texture and material are left alone, and a second import adds nothing", async () => {
    const { after, changed } = await imported(SAMPLE, await cube(), `${KILN}/OVEN.GDB`);
    expect(changed).toEqual(
      ['OVEN.GDB', 'ROAD2.BMP', 'SCENERY.MDB', 'SCENERY.TDB'].map((name) => `${KILN}/${name}`),
    );
    expect(open(after, `${KILN}/OVEN.GDB`).scene.entities[0].parts[0].material).toMatchObject({
      name: 'road2',
      texture: { name: 'road2' },
    });
    expect((await imported(after, await cube(), `${KILN}/OVEN.GDB`)).changed).toEqual([]);
  });

  const DRIVERS = `${COMMON}/DRIVERS.DDB`;
  const carOf = async (contents: Contents, item: string) => ({
    'a.glb': (await writeModelFile('a.glb', open(contents, DRIVERS, item).scene))[0].bytes,
  });

  test("a car never leans on another car's lists, which are loaded only when that one races", async () => {
    const source = await cube('Cube', 'chrome');
    const first = await imported(SAMPLE, source, DRIVERS, { item: 'EM' });
    const { after } = await imported(first.after, source, DRIVERS, { item: 'SL' });
    const withoutEmber = {
      ...after,
      ...Object.fromEntries(first.changed.map((path) => [path, SAMPLE[path]])),
    };
    const { scene, problems } = open(withoutEmber, DRIVERS, 'SL');
    const [{ material }] = scene.entities[0].parts;
    expect([problems, material.origin.file, material.texture.file]).toEqual([
      [],
      `${COMMON}/SLCM.MDB`,
      `${COMMON}/CHROME2.BMP`,
    ]);
  });

  test("another driver's car goes body over body, and driver over driver", async () => {
    const { after, changed, codes } = await imported(SAMPLE, await carOf(SAMPLE, 'EM'), DRIVERS, {
      item: 'SL',
    });
    const shapeOf = (contents: Contents, name: string) =>
      sortedTriangles(open(contents, `${COMMON}/${name}`).scene.entities);
    expect([codes, changed.filter((path) => /\/EM[CF]|WHEELS/.test(path))]).toEqual([[], []]);
    expect(changed).toEqual(expect.arrayContaining([`${COMMON}/SLCM.GDB`, `${COMMON}/SLFIGURE.GDB`]));
    expect(shapeOf(after, 'SLCM.GDB')).toEqual(
      shapeOf(SAMPLE, 'EMCM.GDB').map((each) => each.replace('empaint', 'empaint2')),
    );
    expect(shapeOf(after, 'SLFIGURE.GDB')).toEqual(shapeOf(SAMPLE, 'EMFIGURE.GDB'));
  });

  test('with no driver named, a car goes back to its own, and a change of shared wheels says whose they are', async () => {
    const edited = (await imported(SAMPLE, await cube('Cube', 'tyre'), `${COMMON}/WHEELS.GDB`)).after;
    const { changed, notes } = await imported(SAMPLE, await carOf(edited, 'MO'), DRIVERS);
    expect(changed.filter((path) => path.endsWith('.GDB'))).toEqual([`${COMMON}/WHEELS.GDB`]);
    expect(notes.find(({ code }) => code === 'shared-model').message).toContain('Ember, Slate, Moss');
  });

  test('a wrong scale, a mirror image and a name that the game cannot load are warned of', async () => {
    const rab = `${KILN}/KILN.RAB`;
    const small = await imported(SAMPLE, await cube(), `${KILN}/OVEN.GDB`);
    expect(small.notes.map(({ message }) => message)).toEqual([
      'It is much smaller than it was: 1 × 1 × 0 units, from 100 × 103 × 134.',
    ]);
    const [{ bytes }] = await writeModelFile('a.glb', mirrorScene(open(SAMPLE, rab).scene));
    expect((await imported(SAMPLE, { 'a.glb': bytes }, rab)).codes).toContain('mirrored');
    expect((await imported(SAMPLE, await exported(SAMPLE, rab, 'a.obj'), rab)).codes).toEqual(['left-out']);
    expect((await imported({}, await cube(), 'NINECHARS.GDB')).codes).toEqual(['long-name']);
  });

  test('a scene that has no lists is made to load the new ones', async () => {
    const before = { 'A.GDB': square(), 'S.WDB': tokens('#2A [1] { "a" } #2E [1] { #2E { #2A 0 -1. } }') };
    const { after } = await imported(before, await cube(), 'A.GDB');
    expect(after['S.WDB']).toEqual(
      tokens('#28 [1] { "a" } #27 [1] { "a" } #2A [1] { "a" } #2E [1] { #2E { #2A 0 -1. } }'),
    );
  });

  test('a jointed model keeps its skeleton, and a mesh without weights follows the nearest bone', async () => {
    const source = await gltfOf(({ node, primitive }) =>
      node('tyre', primitive()).setTranslation([-2.6, 1, 3]),
    );
    const { after, changed, codes } = await imported(SAMPLE, source, `${COMMON}/WHEELS.GDB`);
    const [entity] = open(after, `${COMMON}/WHEELS.GDB`).scene.entities;
    expect([
      changed.filter((path) => /[SA]DB$/.test(path)),
      codes,
      [...entity.parts[0].geometry.bones],
    ]).toEqual([[], ['size-changed', 'bones-guessed'], [2, 2, 2]]);
    expect(trianglesOf(entity)[0].corners[0]).toEqual([-2.6, -3, 1].map((part) => expect.closeTo(part, 4)));
  });

  test.each(['a.glb', 'a.obj'])(
    'of a whole track in %s, only the model that was changed is written',
    async (name) => {
      const rab = `${KILN}/KILN.RAB`;
      const edited = { ...SAMPLE, [`${KILN}/OVEN.GDB`]: square(undefined, 'paint') };
      const { after, changed } = await imported(SAMPLE, await exported(edited, rab, name), rab);
      expect(changed).toContain(`${KILN}/OVEN.GDB`);
      if (name === 'a.glb') expect(changed).toHaveLength(1);
      expect(sortedTriangles(open(after, rab).scene.entities)).toEqual(
        sortedTriangles(open(edited, rab).scene.entities),
      );
    },
  );

  test("a car's export over one of its models brings in only that one", async () => {
    const { changed, notes } = await imported(
      SAMPLE,
      await exported(SAMPLE, `${COMMON}/DRIVERS.DDB`),
      `${COMMON}/EMFIGURE.GDB`,
    );
    expect([changed, notes.map(({ message }) => message)]).toEqual([
      [],
      ['EMCM.GDB, WHEELS.GDB were left out.'],
    ]);
  });

  test("a collision mesh's OBJ is not taken for a track's model", async () => {
    const path = `${KILN}/COLLIDE.BVB`;
    const source = { 'a.obj': convert(path, SAMPLE[path], { name: 'a.obj' }).bytes };
    await expect(imported(SAMPLE, source, `${KILN}/KILN.RAB`)).rejects.toMatchObject({
      problems: [
        {
          code: 'looks-like-collision',
          remedy: 'Import it over COLLIDE.BVB, or over TRACK.GDB if it is meant to be seen.',
        },
      ],
    });
    expect((await imported(SAMPLE, source, path)).changed).toEqual([]);
  });

  test('an OBJ that is cut short says so, and names the models that it lacks', async () => {
    const whole = await exported(SAMPLE, DRIVERS, 'a.obj');
    const text = new TextDecoder().decode(whole['a.obj']);
    const notesUpTo = async (end: number) =>
      (await imported(SAMPLE, { ...whole, 'a.obj': bytesOf(text.slice(0, end)) }, DRIVERS)).notes;
    const wheels = text.indexOf('WHEELS.GDB');
    const [inVertices, inFaces] = ['\nvt ', '\nf '].map((start) =>
      text.indexOf('\n', text.indexOf(start, wheels) + 1),
    );
    expect(await notesUpTo(inVertices)).toMatchObject([
      { code: 'cut-short', line: text.slice(0, inVertices).split('\n').length },
      { code: 'not-imported', message: expect.stringContaining('WHEELS.GDB, EMFIGURE.GDB') },
    ]);
    expect((await notesUpTo(inFaces))[0].code).toBe('cut-short');
    expect((await notesUpTo(text.length - 1)).map(({ code }) => code)).not.toContain('cut-short');
  });

  test.each([
    ['in another shape', '8. 8. 0. 1. 0. 255 0 0 255', '8. 9. 0. 1. 0. 255 0 0 255'],
    ['with other vertex colours', '8. 8. 0. 1. 0. 255 0 0 255', '8. 8. 0. 1. 0. 0 0 255 255'],
    ['with other materials', '"red"', '"blue"'],
  ])('a model of as many triangles is said to be %s', async (how, from, to) => {
    const text = `#27 [1] { "red" } ${SQUARE_VERTICES} #2D [2] { 0 1 2 0 2 3 } #2E [3] { #27 0 #31 0 0 4 #2D 0 2 }`;
    const before = { 'A.GDB': tokens(text), 'A.MDB': tokens('#27 [2] { #27 "red" { } #27 "blue" { } }') };
    const source = await exported({ ...before, 'A.GDB': tokens(text.replace(from, to)) }, 'A.GDB');
    expect((await imported(before, source, 'A.GDB')).files).toMatchObject([
      { summary: `2 triangles, ${how}` },
    ]);
  });

  test('a jointed model that has lost its skeleton says why it is a heap', () => {
    const { [`${KILN}/WINDMILL.GDB`]: model } = SAMPLE;
    const codesOf = (contents: Contents) =>
      open(contents, `${KILN}/MILL.GDB`).problems.map(({ code }) => code);
    const renamed = { ...SAMPLE, [`${KILN}/MILL.GDB`]: model };
    expect(codesOf(renamed)).toEqual(['skeleton-missing']);
    expect(codesOf({ ...renamed, [`${KILN}/MILL.SDB`]: SAMPLE[`${KILN}/WINDMILL.SDB`] })).toEqual([]);
  });

  test('a new surface of a collision mesh is added to a material list, which the game needs', async () => {
    const source = {
      'a.obj': bytesOf('v 0 0 0\nv 9 0 0\nv 0 9 0\nusemtl Grass.001\nf 1 2 3\nusemtl ice\nf 1 2 3'),
    };
    const { after, files, codes } = await imported(SAMPLE, source, `${KILN}/COLLIDE.BVB`);
    const { materials, triangles } = readBvb('.bvb', after[`${KILN}/COLLIDE.BVB`]);
    expect(triangles.map(({ material }) => materials[material])).toEqual(['grass', 'ice']);
    expect([files[1].summary, codes]).toEqual(['adds ice', ['new-surface']]);
  });
});
