// The package gives its own source as its types, which does not compile under this project's stricter options.
// So `paths` in tsconfig.base.json leads to its JavaScript, and these are the types.
declare module '@kninnug/constrainautor' {
  import type Delaunator from 'delaunator';

  export default class Constrainautor {
    /** Flips edges of the triangulation until it has all of these. */
    constructor(triangulation: Delaunator<ArrayLike<number>>, edges: readonly [number, number][]);
    /** The half-edge from one point to another. */
    findEdge(from: number, to: number): number;
    isConstrained(halfEdge: number): boolean;
  }
}
