/** What the stand-in's page is told. It never holds an answer: the page asks the daily endpoint. */
export interface PageOptions {
  /** 1 is the real game's pace; 20 reveals a row in under a tenth of a second. */
  speed: number;
  /** Which of the game's two localStorage formats to keep. */
  storage: '2024' | '2026';
  /** 2026 has Help as a dropdown, result buttons after a game, "Admire Puzzle" and the second dark theme. */
  edition: '2024' | '2026';
  /** A slot above the header, or a dialog that fills the window after Play. */
  ad: 'none' | 'slot' | 'dialog';
  /** The advertisement changes at every frame. */
  livelyAd: boolean;
  errorBanner: boolean;
  /** The end of the storage keys: `ANON`, or an account number. */
  account: string;
  /** The settings of a player who has none saved. */
  hard: boolean;
  dark: boolean;
  highContrast: boolean;
  /** Words that the game refuses although they are in its list. */
  refuse: string[];
  /** Ends every class name, as a build's hash does. */
  hash: string;
}

export const DEFAULT_PAGE_OPTIONS: PageOptions = {
  speed: 1,
  storage: '2026',
  edition: '2024',
  ad: 'none',
  livelyAd: false,
  errorBanner: false,
  account: 'ANON',
  hard: false,
  dark: false,
  highContrast: false,
  refuse: [],
  hash: 'aB3_x',
};

/** Sent with the page's own request for its puzzle, so that the log can tell it from Sidle's. */
export const OWN_REQUEST_HEADER = 'x-stand-in';

/** Gives the page a friend's puzzle by its code. How the real page gets one is not known. */
export const FRIENDS_ENDPOINT = '/svc/stand-in/friends/';
