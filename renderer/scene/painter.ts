// Draws layers with PixiJS, each as one static mesh, and only when asked.
import {
  Buffer,
  BufferUsage,
  Container,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  Sprite,
  Texture,
  Ticker,
  UniformGroup,
  WebGLRenderer,
} from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { type Frame, type Layer, type Shape, toScreen } from '../../core/drawing/drawing';
import type { Picture } from '../../core/pictures/picture';
import { VERTEX_SIZE, Vertices } from './vertices';

const VERTEX_SHADER = `
  precision highp float;
  attribute vec3 aPosition;
  attribute vec2 aOffset;
  attribute vec3 aEdge;
  attribute vec4 aColour;
  uniform vec3 uCamera;
  uniform vec2 uPixel;
  varying vec4 vEdge;
  varying vec4 vColour;
  void main() {
    gl_Position = vec4(((aPosition.xy - uCamera.xy) * uCamera.z + aOffset) * uPixel, 0.0, 1.0);
    vEdge = vec4(aEdge, aPosition.z);
    vColour = aColour;
  }`;

const FRAGMENT_SHADER = `
  precision highp float;
  uniform vec2 uHeights;
  varying vec4 vEdge;
  varying vec4 vColour;
  void main() {
    float isInView = step(uHeights.x, vEdge.w) * step(vEdge.w, uHeights.y);
    float alpha = isInView * vColour.a * clamp(vEdge.z + 0.5 - length(vEdge.xy), 0.0, 1.0);
    gl_FragColor = vec4(vColour.rgb * alpha, alpha);
  }`;

// PixiJS makes a WebGL context of its own to prepare this, so it is done on loading, and not when a map opens.
const PROGRAM = GlProgram.from({ vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER });

// Its clock would wake the page in every frame for as long as a map is open.
Ticker.system.autoStart = false;

type PictureShape = Extract<Shape, { kind: 'picture' }>;

function canvasOf({ width, height, rgba }: Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return canvas;
}

function spriteOf({ picture, box: { min, max }, isNorthUp, isSharp, opacity }: PictureShape): Sprite {
  const scaleMode = isSharp ? 'nearest' : 'linear';
  const texture = Texture.from({ resource: canvasOf(picture), scaleMode }, true);
  const scale = {
    x: (max[0] - min[0]) / picture.width,
    y: ((isNorthUp ? -1 : 1) * (max[1] - min[1])) / picture.height,
  };
  return new Sprite({ texture, x: min[0], y: isNorthUp ? max[1] : min[1], scale, alpha: opacity ?? 1 });
}

function geometryOf({ data, indices }: Vertices): Geometry {
  const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const attribute = (format: 'float32x2' | 'float32x3' | 'float32x4', first: number) => ({
    buffer,
    format,
    stride: 4 * VERTEX_SIZE,
    offset: 4 * first,
  });
  return new Geometry({
    attributes: {
      aPosition: attribute('float32x3', 0),
      aOffset: attribute('float32x2', 3),
      aEdge: attribute('float32x3', 5),
      aColour: attribute('float32x4', 8),
    },
    indexBuffer: indices,
  });
}

export class Painter {
  readonly #stage = new Container();
  readonly #built = new Map<Layer, { node: Container; geometry?: Geometry }>();
  readonly #view = new UniformGroup({
    uCamera: { value: new Float32Array(3), type: 'vec3<f32>' },
    uPixel: { value: new Float32Array(2), type: 'vec2<f32>' },
    uHeights: { value: new Float32Array(2), type: 'vec2<f32>' },
  });
  readonly #shader = new Shader({ glProgram: PROGRAM, resources: { view: this.#view } });

  private constructor(private readonly renderer: WebGLRenderer) {}

  static async start(canvas: HTMLCanvasElement): Promise<Painter> {
    const renderer = new WebGLRenderer();
    // Edges are softened by the shader, and nothing here listens to PixiJS's events or needs its clean-up timers.
    await renderer.init({
      canvas,
      backgroundAlpha: 0,
      antialias: false,
      resolution: devicePixelRatio,
      skipExtensionImports: true,
      gcActive: false,
    });
    return new Painter(renderer);
  }

  paint(layers: readonly Layer[], frame: Frame): void {
    const { centre, scale, width, height, isMirrored, heights } = frame;
    const wanted = new Set(layers.filter((layer) => layer.length > 0));
    for (const layer of this.#built.keys()) if (!wanted.has(layer)) this.#drop(layer);
    this.#stage.removeChildren();
    for (const layer of wanted) this.#stage.addChild(this.#nodeOf(layer));

    // The stage's transform positions pictures, and the shader positions everything else.
    this.#stage.position.set(...toScreen(frame, [0, 0, 0]));
    this.#stage.scale.set(scale, isMirrored ? scale : -scale);
    const { uCamera, uPixel, uHeights } = this.#view.uniforms;
    uCamera.set([centre[0], centre[1], scale]);
    uPixel.set([2 / width, (isMirrored ? -2 : 2) / height]);
    uHeights.set(heights);
    this.#view.update();
    if (this.renderer.screen.width !== width || this.renderer.screen.height !== height)
      this.renderer.resize(width, height);
    this.renderer.render(this.#stage);
  }

  stop(): void {
    for (const layer of this.#built.keys()) this.#drop(layer);
    this.renderer.destroy();
  }

  #nodeOf(layer: Layer): Container {
    const known = this.#built.get(layer);
    if (known) return known.node;
    const node: Container = new Container({
      children: layer.filter((shape) => shape.kind === 'picture').map(spriteOf),
    });
    const vertices = new Vertices(layer);
    const geometry = vertices.indices.length > 0 ? geometryOf(vertices) : undefined;
    if (geometry) node.addChild(new Mesh({ geometry, shader: this.#shader }));
    this.#built.set(layer, { node, geometry });
    return node;
  }

  #drop(layer: Layer): void {
    const { node, geometry } = this.#built.get(layer) ?? {};
    for (const child of node?.children ?? []) if (child instanceof Sprite) child.texture.destroy(true);
    node?.destroy({ children: true });
    geometry?.destroy(true);
    this.#built.delete(layer);
  }
}
