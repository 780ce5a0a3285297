import { type Box, clamp, scaleAndAdd, subtract, toRadians, type Vector } from '../../core/geometry/vector';
import type { Viewpoint } from '../../core/scene/scene';
import {
  type Angle,
  ANGLES,
  axesAt,
  clearanceOf,
  frameBox,
  type Orbit,
  orbitOf,
  Projection,
  viewpointOf,
} from '../../core/scene/viewpoint';

/** In radians per pixel. */
const TURN = 0.007;
const MIN_DISTANCE = 0.05;

/** The camera of a 3D view, which circles its target, or flies. */
export class OrbitCamera {
  width = $state(0);
  height = $state(0);
  /** Takes the place of the orbit, as a chase camera does, until the user moves the camera. */
  guide = $state.raw<() => Viewpoint | undefined>();
  /** Until the user moves it, the camera keeps everything in view at any size of window. */
  #fitted = $state.raw<Angle | 'first'>('first');
  #moved = $state.raw<Orbit>();

  readonly orbit = $derived.by((): Orbit => {
    const { box, angle, own } = this.subject();
    if (this.#moved) return this.#moved;
    return this.#fitted === 'first' && own
      ? orbitOf(own)
      : frameBox(box, this.#fitted === 'first' ? angle : this.#fitted, this.#aspect);
  });

  readonly projection = $derived.by(() => {
    const viewpoint = this.guide?.() ?? viewpointOf(this.orbit, this.subject().reach, this.clearance);
    return new Projection(viewpoint, this.width || 1, this.height || 1);
  });

  /** `subject` gives what to frame, from where at first, and how far the scene reaches. */
  constructor(private readonly subject: () => { box: Box; angle: Angle; own?: Viewpoint; reach: number }) {}

  get clearance(): number {
    return clearanceOf(this.orbit, this.subject().box);
  }

  get #aspect(): number {
    return this.width / this.height || 1;
  }

  /** The orbit that shows what is on screen now. */
  get #current(): Orbit {
    return this.guide ? orbitOf(this.projection.viewpoint) : this.orbit;
  }

  #set(orbit: Orbit): void {
    [this.#moved, this.guide] = [orbit, undefined];
  }

  fit(): void {
    const { heading, pitch, isOrthographic } = this.orbit;
    [this.#fitted, this.#moved, this.guide] = [{ heading, pitch, isOrthographic }, undefined, undefined];
  }

  /** Keeps the camera where it is when the scene changes. */
  hold(): void {
    this.#set(this.#current);
  }

  frame(box: Box): void {
    this.#set(frameBox(box, this.#current, this.#aspect));
  }

  /** Without an angle, it goes back to the corner that it started at. */
  lookFrom(angle = this.subject().angle): void {
    if (this.#moved ?? this.guide) this.#set({ ...this.#current, ...angle });
    else this.#fitted = angle;
  }

  standAt(viewpoint: Viewpoint): void {
    this.#set(orbitOf(viewpoint));
  }

  lookAt(target: Vector, maxDistance: number): void {
    this.#set({ ...this.orbit, target, distance: Math.min(this.orbit.distance, maxDistance) });
  }

  #turned(right: number, down: number): Orbit {
    const orbit = this.#current;
    const pitch = clamp(orbit.pitch + TURN * down, -ANGLES.top.pitch, ANGLES.top.pitch);
    return { ...orbit, heading: orbit.heading - TURN * right, pitch, isOrthographic: false };
  }

  /** Goes round the target. The amounts here and below are in pixels. */
  turn(right: number, down: number): void {
    this.#set(this.#turned(right, down));
  }

  /** Turns on the spot. */
  lookAround(right: number, down: number): void {
    const orbit = this.#turned(right / 2, down / 2);
    this.#set({
      ...orbit,
      target: scaleAndAdd(this.projection.viewpoint.eye, axesAt(orbit).back, -orbit.distance),
    });
  }

  pan(right: number, down: number): void {
    const orbit = this.#current;
    const unitsPerPixel =
      (2 * orbit.distance * Math.tan(toRadians(orbit.fieldOfView) / 2)) / (this.height || 1);
    this.move([0, -right * unitsPerPixel, down * unitsPerPixel]);
  }

  /** In units: forward, to the right, and up the screen. */
  move([forward, right, up]: Vector): void {
    const orbit = this.#current;
    const axes = axesAt(orbit);
    const target = scaleAndAdd(
      scaleAndAdd(scaleAndAdd(orbit.target, axes.back, -forward), axes.right, right),
      axes.up,
      up,
    );
    this.#set({ ...orbit, target });
  }

  /** The place that is zoomed toward stays where it is on screen. */
  zoom(factor: number, toward?: Vector): void {
    const orbit = this.#current;
    const distance = clamp(
      orbit.distance / factor,
      MIN_DISTANCE,
      Math.max(orbit.distance, 10 * this.subject().reach),
    );
    const centre = toward ?? orbit.target;
    this.#set({
      ...orbit,
      distance,
      target: scaleAndAdd(centre, subtract(orbit.target, centre), distance / orbit.distance),
    });
  }
}
