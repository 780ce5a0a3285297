// Commander gets this in place of `node:child_process`, which then loads only if used. See electron.vite.config.ts.
export default new Proxy(
  {},
  { get: (_target, name): unknown => Reflect.get(process.getBuiltinModule('node:child_process'), name) },
);
