// Bundler plugins that shorten a cold start.
import { createRequire, isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/**
 * Importing one of Node's modules runs every lazy getter that it exports, and those load Fetch,
 * Web Crypto and web streams. So each is required, and only when one of its exports is first used.
 */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(bundler): void {
    bundler.onResolve({ filter: /^(node:|\w+(\/promises)?$)/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call' ? { path, namespace: 'builtin', sideEffects: false } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      // esbuild would copy, and so touch, a module's own properties. It leaves those that are inherited alone.
      contents:
        typeof createRequire(import.meta.url)(path) === 'function'
          ? `module.exports = require('${path}');`
          : `let loaded;
             module.exports = Object.create(new Proxy({}, { get: (_, key) => key === '__esModule' ? false : (loaded ??= require('${path}'))[key] }));`,
    }));
  },
};

/**
 * esbuild makes a file for each set of entry points that share some code, and Node loads files one
 * round trip at a time. With every lazy import also importing `entry`, all that a start needs is one set.
 */
function oneEagerChunk(entry: string): Plugin {
  return {
    name: 'one-eager-chunk',
    setup(bundler): void {
      bundler.onResolve({ filter: /^/ }, async ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import' || isBuiltin(path)) return undefined;
        const target = await bundler.resolve(path, { kind: 'import-statement', resolveDir });
        return target.external || target.errors.length > 0 ? undefined : { path: target.path, namespace: 'lazy' };
      });
      bundler.onLoad({ filter: /^/, namespace: 'lazy' }, ({ path }) => ({
        contents: `import ${JSON.stringify(entry)}; export * from ${JSON.stringify(path)};`,
        resolveDir: '/',
      }));
    },
  };
}

export function coldStartPlugins(entry: string): Plugin[] {
  return [requireBuiltins, oneEagerChunk(entry)];
}
