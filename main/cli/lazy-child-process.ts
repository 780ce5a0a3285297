// What Commander gets for `node:child_process`, which is then loaded only if it is used. See electron.vite.config.ts.
export default new Proxy(
  {},
  { get: (_target, name): unknown => Reflect.get(process.getBuiltinModule('node:child_process'), name) },
);
