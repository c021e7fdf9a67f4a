import type { ResolveHook } from 'node:module';

/** To a plugin, `sidle` is the running copy, whether another is installed beside the plugin or none. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === 'sidle' ? new URL('index.js', import.meta.url).href : specifier, context);
