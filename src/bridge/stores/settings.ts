import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../settings.ts';
import { defineStore } from './store.ts';

/** Change it with `changeSettings`, which works in a content script too. */
export const settingsStore = defineStore<Settings>({
  name: 'settings',
  version: 1,
  schema: SettingsSchema,
  fallback: DEFAULT_SETTINGS,
});
