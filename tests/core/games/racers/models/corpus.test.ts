// The figures and pictures of the decompiled game.
import { mat4, quat, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../../core/binary/byte-source';
import { readBvb } from '../../../../../core/games/racers/collision/bvb';
import { readGdb } from '../../../../../core/games/racers/models/files/gdb';
import { readSkb } from '../../../../../core/games/racers/models/files/skb';
import { boxOf, lengthOf } from '../../../../../core/geometry/vector';
import { createIO } from '../../../../../core/model-files/gltf-io';
import { readPng } from '../../../../../core/pictures/png';
import { NO_PROGRESS } from '../../../../../core/progress';
import { areaNormal } from '../../../../../core/scene/geometry';
import { mirrorScene } from '../../../../../core/scene/pose';
import { rasterize } from '../../../../../core/scene/rasterize';
import { NO_BONE } from '../../../../../core/scene/scene';
import { Projection } from '../../../../../core/scene/viewpoint';
import { corpusJson, corpusPath, hasCorpus } from '../../../../support/corpus';
import { checkFile, convert, formatOf } from '../../../../support/formats';
import {
  asFiles,
  brokenRules,
  castInTree,
  contentsOf,
  exported,
  imported,
  open,
  sortedTriangles,
  trianglesOf,
  validatorErrors,
} from '../../../../support/models';

const all = hasCorpus ? contentsOf(corpusPath('racers/models')) : {};
const expected = hasCorpus ? corpusJson('racers/models/expected.json') : {};
const named = (pattern: RegExp) => Object.keys(expected).filter((path) => pattern.test(path));
const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, 2.7));
const isNear = (a, b) => a.flat().every((part, at) => Math.abs(part - b.flat()[at]) <= 0.001);
const check = (path: string) =>
  checkFile(path, fromBytes(all[path]), NO_PROGRESS, { files: asFiles(all), path, isOneOfMany: true });

const SCENE = 'GAMEDATA/SHOWROOM/SCENE.WDB';
const SWATCH = 'GAMEDATA/SWATCH/SWATCH.WDB';
const DRIVERS = 'GAMEDATA/COMMON/DRIVERS.DDB';
const KIDNEY = 'GAMEDATA/KIDNEY/KIDNEY.RAB';
const MODELS = named(/^(GAMEDATA|real).*(?<!TABLE)\.GDB$/);
const GREY = [64, 64, 64, 255];

describe.skipIf(!hasCorpus)('the corpus', () => {
  test('every GDB has its figures', () => {
    expect(MODELS).toHaveLength(13);
    for (const path of named(/^(GAMEDATA|real).*\.GDB$/)) {
      const { samples = [], bounds, ...figures } = expected[path];
      const source = fromBytes(all[path]);
      expect(formatOf(path, source).details(path, source), path).toMatchObject({
        ...figures,
        ...(bounds && { bounds: near(bounds) }),
      });
      const { drawn, slots, vertices, materials } = readGdb(path, all[path]);
      for (const { triangle, ...sample } of samples) {
        const at = drawn.triangles.indexOf(triangle);
        const corners = drawn.vertices.slice(3 * at, 3 * at + 3);
        const valuesOf = (values, size) =>
          values && corners.map((vertex) => near([...values.subarray(size * vertex, size * vertex + size)]));
        expect(sample, `${path} ${triangle}`).toEqual({
          material: materials[drawn.materials[at]],
          slots: [...slots.subarray(3 * triangle, 3 * triangle + 3)],
          vertices: corners,
          bones: drawn.bones.slice(3 * at, 3 * at + 3).map((bone) => (bone === NO_BONE ? null : bone)),
          positions: valuesOf(vertices.positions, 3),
          uvs: valuesOf(vertices.uvs, 2),
          colours: valuesOf(vertices.colours, 4),
          normals: valuesOf(vertices.normals, 3),
        });
      }
    }
  });

  test('every entity is where the game draws it: at rest, posed and mirrored', () => {
    let count = 0;
    for (const path of named(/\.(WDB|DDB)$/)) {
      const { scene, problems } = open(all, path);
      expect(problems).toEqual([]);
      for (const { ms, mirrored, entities } of (expected[path].ZZ ?? expected[path]).states) {
        for (const { name, model, drawnTriangles, materials, bounds, area, samples } of entities) {
          const entity = (mirrored ? mirrorScene(scene) : scene).entities.find(
            (each) => each.name === (name || model),
          );
          const [triangles, where] = [trianglesOf(entity, ms), `${name} of ${path} at ${ms} ms`];
          const { min, max } = boxOf(triangles.flatMap(({ corners }) => corners));
          expect(entity.file.toLowerCase(), where).toContain(`/${model}.gdb`);
          expect(triangles, where).toHaveLength(drawnTriangles);
          expect([...new Set(triangles.map(({ material }) => material.name))].sort(), where).toEqual(
            materials,
          );
          expect([min, max], where).toEqual(near(bounds));
          expect(
            triangles.reduce((sum, { corners }) => sum + lengthOf(areaNormal(corners)) / 2, 0) / area,
            where,
          ).toBeCloseTo(1, 3);
          for (const { positions } of samples)
            expect(
              triangles.some(({ corners }) => isNear(corners, positions)),
              where,
            ).toBe(true);
          count++;
        }
      }
    }
    expect(count).toBe(36);
  });

  test('a scene has its billboards, cameras, lights and textures, and a sky its colours', () => {
    const { billboards, cameras, ambientLights, directionalLights, textureOf } = expected[SCENE];
    const source = fromBytes(all[SCENE]);
    expect(formatOf(SCENE, source).describe(SCENE, source)).toMatchObject({
      billboards,
      cameras,
      ambientLights,
      directionalLights,
    });
    const materials = open(all, SCENE).scene.entities.flatMap(({ parts }) =>
      parts.map(({ material }) => material),
    );
    expect(
      Object.fromEntries(
        materials.map(({ name, texture }) => [name, texture?.file.split('/').at(-1) ?? null]),
      ),
    ).toEqual(textureOf);

    const path = 'GAMEDATA/SHOWROOM/DUSK.SKB';
    const { states, start, height, dome } = readSkb(path, all[path]);
    const ring = (index: number) => [...dome.parts[0].fades[0].colours.subarray(44 * index, 44 * index + 3)];
    expect({ states, start, height, horizon: ring(1), middle: ring(2), top: ring(3) }).toEqual(
      expected[path],
    );
  });

  test("the software renderer gives the swatches the game's pixels", () => {
    const { view, pixels } = expected[SWATCH];
    const viewpoint = {
      eye: view.eye,
      target: [0, 0, 0],
      up: view.up,
      fieldOfView: view.verticalFov,
      near: 1,
      far: 100,
    };
    const { rgba } = rasterize(open(all, SWATCH).scene, new Projection(viewpoint, ...view.size), GREY);
    const wrong = Object.entries(pixels).filter(([, quarters]) =>
      quarters.some(([x, y, ...colour]) =>
        colour.some((level, channel) => Math.abs(level - rgba[4 * (640 * y + x) + channel]) > 2),
      ),
    );
    expect(Object.keys(pixels)).toHaveLength(18);
    expect(wrong).toEqual([]);
  });

  test.each([
    ['showroom', SCENE, undefined],
    [
      'car',
      DRIVERS,
      { eye: [9, 8, 7], target: [0, 0, 2], up: [0, 0, 1], fieldOfView: 65, near: 1, far: 100 },
    ],
  ])("and the %s the game's picture, but for its edges", (name, path, viewpoint) => {
    const { scene } = open(all, path);
    const { rgba } = rasterize(
      scene,
      new Projection(viewpoint ?? scene.cameras[0].viewpoint, 640, 480),
      GREY,
    );
    const game = readPng(name, all[`pictures/${name}.png`]).rgba;
    const share = (test: (at: number) => boolean) => game.filter((_, at) => at % 4 < 3 && test(at)).length;
    expect(share((at) => Math.abs(game[at] - rgba[at]) > 12) / share((at) => game[at] !== 64)).toBeLessThan(
      0.08,
    );
  });

  test('each invalid model gets one error of its own, with its place', () => {
    const problems = Object.fromEntries(named(/^invalid/).map((path) => [path.slice(8, -4), check(path)]));
    const says = (code: string, text: string) => [
      expect.objectContaining({
        severity: 'error',
        code,
        offset: expect.any(Number),
        message: expect.stringContaining(text),
      }),
    ];
    expect(problems).toEqual({
      BADMAT: says('out-of-range', 'material 3, but there is only 1'),
      COUNT0: says('empty-list', 'count of 0'),
      INTPOS: says('expected-float', 'a float (x) belongs here'),
      PASTEND: says('out-of-range', 'only 4 vertices'),
      SLOT65: says('slot-overflow', 'slots 61 to 64'),
      TRIS130: says('triangles-lost', 'draws only 2'),
      TRIS256: says('draw-too-long', '256 triangles'),
      UNLOADED: says('slot-not-loaded', 'slot 3'),
    });
  });

  test('what the game has drawn has no problem, not even the texture that needs no file', () => {
    const paths = Object.keys(all).filter(
      (path) => /^GAMEDATA.*\.(.DB|.AB|SKB|CCB|CMB)$/.test(path) && path !== KIDNEY,
    );
    expect(paths).toContain('GAMEDATA/SHOWROOM/SECOND.TDB');
    expect(paths.flatMap(check)).toEqual([]);
  });

  test('a model without its materials is grey, and says so', () => {
    const { scene, problems } = open(all, 'real/BOX.GDB');
    expect(scene.entities[0].parts[0].material).toMatchObject({ name: 'cr_mat', isMissing: true });
    expect(problems).toMatchObject([{ code: 'unknown-material', severity: 'warning', offset: 9 }]);
  });

  test('every export passes the validator', async () => {
    for (const path of [...MODELS, SCENE, SWATCH, DRIVERS, KIDNEY, 'GAMEDATA/KIDNEY/GATES.BVB'])
      for (const name of ['a.glb', 'my modèl.gltf'])
        expect(await validatorErrors(await exported(all, path, name)), path).toEqual([]);
  });

  test("an exported clip, played by glTF's rules, has the game's poses", async () => {
    const root = (await createIO().readBinary((await exported(all, SCENE))['a.glb'])).getRoot();
    const wave = root.listNodes().find((node) => node.getName() === 'wave');
    const isOwn = (channel) =>
      wave.listChildren()[0].getSkin().listJoints().includes(channel.getTargetNode());
    const animation = root.listAnimations().find((each) => each.listChannels().some(isOwn));
    for (const { ms, mirrored, entities } of expected[SCENE].states) {
      if (mirrored) continue;
      for (const channel of animation.listChannels()) {
        const [times, values] = [
          [...channel.getSampler().getInput().getArray()],
          channel.getSampler().getOutput(),
        ];
        const seconds = (ms / 1000) % 2;
        const at = times.findLastIndex((time) => time <= seconds);
        const next = Math.min(at + 1, times.length - 1);
        const blend = [
          [],
          values.getElement(at, []),
          values.getElement(next, []),
          (seconds - times[at]) / (times[next] - times[at] || 1),
        ];
        if (channel.getTargetPath() === 'rotation') channel.getTargetNode().setRotation(quat.slerp(...blend));
        else channel.getTargetNode().setTranslation(vec3.lerp(...blend));
      }
      const [node] = wave.listChildren();
      const [skin, [primitive]] = [node.getSkin(), node.getMesh().listPrimitives()];
      const points = Array.from({ length: primitive.getAttribute('POSITION').getCount() }, (_, vertex) => {
        const [joint] = primitive.getAttribute('JOINTS_0').getElement(vertex, []);
        const matrix = mat4.multiply(
          [],
          skin.listJoints()[joint].getWorldMatrix(),
          skin.getInverseBindMatrices().getElement(joint, []),
        );
        const [x, y, z] = vec3.transformMat4(
          [],
          primitive.getAttribute('POSITION').getElement(vertex, []),
          matrix,
        );
        return [x, -z, y];
      });
      const { min, max } = boxOf(points);
      expect([min, max], `${ms} ms`).toEqual(near(entities.find(({ name }) => name === 'wave').bounds));
    }
  });

  test.each(['a.glb', 'a.gltf'])('importing an untouched %s changes nothing', async (name) => {
    for (const path of [...MODELS, SCENE, SWATCH, DRIVERS, KIDNEY])
      expect((await imported(all, await exported(all, path, name), path)).changed, path).toEqual([]);
  });

  test('an untouched OBJ changes only what it cannot hold, and says so', async () => {
    for (const path of [...MODELS, SCENE, SWATCH, DRIVERS, KIDNEY]) {
      const { changed, notes } = await imported(all, await exported(all, path, 'a.obj'), path);
      const lost = notes.filter(({ code }) => code === 'transparency-lost').map(({ message }) => message);
      expect([changed, lost], path).toEqual(
        path.includes('SWATCH')
          ? [['GAMEDATA/SWATCH/SWATCH.MDB'], ['The material "valpha" was see-through, and no longer is.']]
          : [[], []],
      );
    }
  });

  test.each(['a.glb', 'a.obj'])('every model comes through %s into an empty folder', async (name) => {
    for (const path of MODELS) {
      const { after } = await imported(all, await exported(all, path, name), 'new/NEW.GDB', { like: path });
      const [before, now] = [open(all, path).scene.entities, open(after, 'new/NEW.GDB').scene.entities];
      expect(brokenRules(after['new/NEW.GDB']), path).toEqual([]);
      expect(sortedTriangles(now), path).toEqual(sortedTriangles(before));
      const playing = (entities) =>
        entities.map((entity) => ({
          ...entity,
          rig: entity.rig && { ...entity.rig, clip: entity.rig.clips[0] },
        }));
      if (name === 'a.glb')
        expect(sortedTriangles(playing(now), 130, 1), path).toEqual(sortedTriangles(playing(before), 130, 1));
    }
  });

  test('the swatches look the same after a round trip to new files', async () => {
    const { after } = await imported({}, await exported(all, SWATCH), 'NEW.GDB');
    const projection = new Projection(
      { eye: [-40, 0, 0], target: [0, 0, 0], up: [0, 0, 1], fieldOfView: 65, near: 1, far: 100 },
      160,
      120,
    );
    const [before, now] = [open(all, SWATCH), open(after, 'NEW.GDB')].map(
      ({ scene }) => rasterize(scene, projection, GREY).rgba,
    );
    expect(now.filter((level, at) => Math.abs(level - before[at]) > 2).length).toBeLessThan(100);
  });

  test("a collision mesh comes back from OBJ uncut, and its tree gives the game's answers", async () => {
    const path = 'GAMEDATA/KIDNEY/COLLIDE.BVB';
    const { after } = await imported(
      {},
      { 'a.obj': convert(path, all[path], { name: 'a.obj' }).bytes },
      'NEW.BVB',
    );
    const mesh = readBvb('NEW.BVB', after['NEW.BVB']);
    expect(mesh.triangles).toHaveLength(expected[path].triangles);
    for (const { from, to, hit, material } of expected[path].segments) {
      const found = castInTree(mesh, from, to);
      expect({ hit: found?.point ?? null, material: mesh.materials[found?.material] ?? null }).toEqual({
        hit: hit && near(hit),
        material,
      });
    }
  });
});
