import * as v from 'valibot';
import { type Theme, ThemeSchema } from '../schemas.ts';
import { defineStore } from './store.ts';

/** The game's colours when it was last seen, for views that have no game to follow. */
export const themeStore = defineStore<Theme | null>({
  name: 'theme',
  version: 1,
  schema: v.nullable(ThemeSchema),
  fallback: null,
});
