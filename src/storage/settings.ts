import * as v from 'valibot';
import { HINT_STEPS, type HintStep } from '../wording/ladder.ts';
import { STRATEGIES } from '../wording/strategies.ts';
import type { Database } from './database.ts';
import { DailyWordSchema, type Theme, ThemeSchema } from './schemas.ts';
import type { Store } from './store.ts';

/** Each option must have a default, which settings that were stored before it existed then take. */
type Options = Record<string, v.OptionalSchema<v.GenericSchema, string | number | boolean | null>>;

/** The options that the solver is given. A change to one withdraws the advice on show. */
const ADVICE_OPTIONS = {
  strategy: v.optional(v.picklist(STRATEGIES), 'best'),
  pool: v.optional(v.picklist(['likely', 'curated', 'all']), 'likely'),
  /** `auto` is the strategy's own. */
  guessPool: v.optional(v.picklist(['auto', 'answers', 'all']), 'auto'),
  vocabulary: v.optional(v.picklist(['everyday', 'all']), 'everyday'),
  opener: v.optional(v.nullable(DailyWordSchema), null),
  /** Makes the favourite opener a pair. */
  secondOpener: v.optional(v.nullable(DailyWordSchema), null),
} satisfies Options;

/** The options that leave a position's advice as it is. */
const VIEW_OPTIONS = {
  /** `auto` follows the game. The result is part of the position: see `isHard`. */
  hardMode: v.optional(v.picklist(['auto', 'on', 'off']), 'auto'),
  /** Whether the player has chosen their help, and if so when it comes. `unasked` behaves as `playing` does. */
  helpWhen: v.optional(v.picklist(['unasked', 'playing', 'afterwards']), 'unasked'),
  /** What each view shows unasked during a game. Views read them through `shownUnasked`. */
  overlayShows: v.optional(v.picklist(HINT_STEPS), 'count'),
  popupShows: v.optional(v.picklist(HINT_STEPS), 'count'),
  panelShows: v.optional(v.picklist(HINT_STEPS), 'count'),
  appShows: v.optional(v.picklist(HINT_STEPS), 'count'),
  /** Whether the web app takes past answers from its own host. */
  appCalendar: v.optional(v.picklist(['on', 'off']), 'on'),
  /** The web app's look, which has no game to follow. `auto` follows the device. */
  appColours: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  appContrast: v.optional(v.picklist(['auto', 'normal', 'high']), 'auto'),
  /** Dots and underlines on tiles. `auto` has them in high contrast. */
  tileMarks: v.optional(v.picklist(['auto', 'on', 'off']), 'auto'),
  /** Whether the extension may fetch past answers, and the account's games. Only `on` is consent. */
  sync: v.optional(v.picklist(['unasked', 'on', 'off']), 'unasked'),
  syncGames: v.optional(v.picklist(['unasked', 'on', 'off']), 'unasked'),
  /** The player keeps their opener whatever it costs, so Habits does not mention it. */
  openerIsRitual: v.optional(v.boolean(), false),
  overlayCollapsed: v.optional(v.boolean(), false),
} satisfies Options;

export const AdviceSettingsSchema = v.object(ADVICE_OPTIONS);
export const SettingsSchema = v.object({ ...ADVICE_OPTIONS, ...VIEW_OPTIONS });

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(SettingsSchema);

/** Version 1 called the fact `clue`, and the crossword clue `meaning`. */
function renameHintSteps(settings: unknown): unknown {
  const renamed = (step: unknown): unknown =>
    step === 'clue' ? 'fact' : step === 'meaning' ? 'crossword' : step;
  const options = Object.entries(v.parse(v.looseObject({}), settings));
  return Object.fromEntries(
    options.map(([name, value]) => [name, name.endsWith('Shows') ? renamed(value) : value]),
  );
}

/** In version 2 the panel showed words by default. They stay only for a player who chose their help or a level. */
function quietenPanel(stored: unknown): unknown {
  const defaults = {
    helpWhen: 'unasked',
    overlayShows: 'count',
    popupShows: 'count',
    panelShows: 'candidates',
  };
  const settings: Record<string, unknown> = { ...defaults, ...v.parse(v.looseObject({}), stored) };
  const hasChosen = Object.entries(defaults).some(([name, value]) => settings[name] !== value);
  return hasChosen ? settings : { ...settings, panelShows: 'count' };
}

export const settingsStore: Store<Settings> = {
  name: 'settings',
  label: 'settings',
  schema: SettingsSchema,
  fallback: DEFAULT_SETTINGS,
  migrations: [renameHintSteps, quietenPanel],
};

export function changeSettings(db: Database, changes: Partial<Settings>): Promise<Settings> {
  return db.update(settingsStore, (settings) => ({ ...settings, ...changes }));
}

/** How much a view shows before the player asks. A wish to be coached afterwards overrules its own level. */
export function shownUnasked(settings: Settings, view: keyof Settings & `${string}Shows`): HintStep {
  return settings.helpWhen === 'afterwards' ? 'nothing' : settings[view];
}

/** What goes in a position's `hard`, given what the game says. */
export function isHard({ hardMode }: Settings, detected: boolean): boolean {
  return hardMode === 'auto' ? detected : hardMode === 'on';
}

/** Equal for two stored settings, checked or not, exactly when they give a position the same advice. */
export function adviceSettingsKey(settings: unknown): string {
  return JSON.stringify(v.safeParse(AdviceSettingsSchema, settings ?? {}).output);
}

/** The game's colours when it was last seen, for views that have no game to follow. */
export const themeStore: Store<Theme | null> = {
  name: 'theme',
  label: "note of the game's colours",
  schema: v.nullable(ThemeSchema),
  fallback: null,
};
