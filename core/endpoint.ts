// How a request to the workbench is declared: once, with its schema and the type of its result.
import * as z from 'zod';

export class Endpoint<Input, Output = unknown> {
  declare readonly types: { request: Input; result: Output };

  constructor(readonly schema: z.ZodType<Input>) {}

  gives<Result>(): Endpoint<Input, Result> {
    return new Endpoint(this.schema);
  }
}

export type Endpoints = Readonly<Record<string, Endpoint<unknown>>>;
export type RequestOf<Declared extends Endpoint<unknown>> = Declared['types']['request'];
export type ResultOf<Declared extends Endpoint<unknown>> = Declared['types']['result'];

export const takes = <Shape extends z.ZodRawShape>(shape: Shape) => new Endpoint(z.object(shape));

/** A path inside the open source. */
export const path = z.string();
/** A path on the user's machine. */
export const diskPath = z.string().min(1);
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
export const count = z.int().nonnegative();
/** A path on disk or, from a browser, the bytes of a dropped file, whose path is not known. */
export const anyFile = z.union([diskPath, z.object({ name: z.string(), bytes })]);
