import type { Advice } from '../../coach/types.ts';
import type { JobState } from '../../jobs/protocol.ts';
import { isHard, type Settings, settingsStore, shownUnasked } from '../../storage/settings.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { jobs, keepGrading, request, tell } from '../ask-worker.ts';
import { isExtensionAlive } from '../browser.ts';
import { db } from '../database.ts';
import { answer, type Handlers } from '../messages.ts';
import { mountOverlay, type OverlayView } from '../overlay/mount.ts';
import { keepShortcutsFromGame } from '../shortcuts.ts';
import { onInvalidated } from './invalidation.ts';
import { NO_PAGE, type PageState } from './page-reader.ts';
import { follow, reporter } from './reports.ts';
import { serveTab } from './serve-tab.ts';
import type { TabSnapshot } from './snapshot.ts';
import { Typist } from './typist.ts';
import { WatchedPage, watchPage } from './watch-page.ts';

/** One tab's game: joins the page, the worker's advice, the overlay and the other views. */
export class Tab {
  private readonly life = new AbortController();
  private readonly live = new WatchedPage(NO_PAGE);
  private readonly typist = new Typist(this.live, () => this.show(), this.life.signal);
  private readonly overlay = mountOverlay({
    db,
    jobs,
    // Nothing in the overlay leads to the options.
    openOptions: () => {},
    onNextHint: (listener, signal) => {
      this.showNextHint = () => signal.aborted || listener();
    },
  });
  private readonly report = reporter(this.life.signal);
  private readonly openPresencePort = onInvalidated(() => this.showOutdated(), this.life.signal);
  private readonly advise = follow(positionKey, this.watchAdvice.bind(this), this.life.signal);
  private readonly commands = {
    'type-word': (move) => this.typist.type(move),
    'submit-word': (move) => this.typist.submit(move),
    'start-auto-play': () => this.typist.startAutoPlay(),
    'stop-auto-play': ({ byKey }) => (byKey ? this.typist.stopForKey() : this.typist.stop()),
    'want-review': ({ wanted }) => this.wantReview(wanted),
    'next-hint': () => this.showNextHint?.(),
  } satisfies Handlers;
  private publish?: (snapshot: TabSnapshot) => void;
  private page = NO_PAGE;
  private advice?: JobState<Advice>;
  private showNextHint?: () => void;
  /** The key of the position whose review the player has asked for, until a panel has shown it. */
  private reviewWantedAt?: string;
  /** Set where the panel is Firefox's sidebar, which no web page may open. Empty if it has no shortcut. */
  private panelShortcut?: string;

  constructor(private settings: Settings) {}

  start(): void {
    const { signal } = this.life;
    watchPage((page) => {
      this.overlay.forgetLayout();
      this.update(page);
    }, signal);
    if (signal.aborted) return;
    answer(this.commands, signal);
    this.publish = serveTab(this.snapshot(), signal);
    keepGrading(signal);
    db.watch(settingsStore, (settings) => this.update(this.page, settings), signal);
    if (!import.meta.env.FIREFOX) return;
    request({ type: 'get-shortcuts' }).then(
      (shortcuts) => {
        keepShortcutsFromGame(Object.values(shortcuts ?? {}), signal);
        this.panelShortcut = shortcuts?.panel;
        this.show();
      },
      () => {},
    );
  }

  private update(page: PageState, settings = this.settings): void {
    [this.page, this.settings] = [page, settings];
    if (!isExtensionAlive()) {
      this.showOutdated();
      return;
    }
    let { game } = page;
    if (game.kind === 'board') {
      game = { ...game, position: { ...game.position, hard: isHard(settings, game.position.hard ?? false) } };
    }
    this.live.update({ ...page, game });
    this.typist.updateNote();
    this.advise(this.live.board?.position);
    this.report(this.live.state);
    this.show();
  }

  private watchAdvice(position: Position, signal: AbortSignal): void {
    const take = (advice: JobState<Advice>): void => {
      this.advice = advice;
      if (advice.result) this.openPresencePort();
      if (isExtensionAlive()) this.show();
      else this.showOutdated();
    };
    jobs.watch({ kind: 'analyse', position }, take, signal);
  }

  private wantReview(wanted: boolean): void {
    this.reviewWantedAt = wanted ? this.live.at : undefined;
    this.show();
  }

  private openReview(): void {
    const { date, custom, hard = false, rows = [] } = this.live.board?.position ?? {};
    void tell({
      type: 'open-panel',
      review: date || custom ? { date, custom, hard, rows: [...rows] } : undefined,
    });
    this.wantReview(true);
  }

  /** The extension was updated or disabled: all that is left is a note, which the player can put away. */
  private showOutdated(collapsed = false): void {
    this.life.abort();
    const onCollapse = (next: boolean): void => this.showOutdated(next);
    const note = { snapshot: this.snapshot(), isOutdated: true, collapsed, onCollapse };
    this.overlay.show(this.page.puzzle ? { ...note, unasked: 'nothing' } : 'off');
  }

  private show(): void {
    if (this.life.signal.aborted) return;
    this.publish?.(this.snapshot());
    this.overlay.show(this.view());
  }

  private snapshot(): TabSnapshot {
    const { game, theme } = this.live.state;
    const reviewWanted = this.reviewWantedAt === this.live.at;
    return { game, theme, reviewWanted, autoPlay: this.typist.autoPlay };
  }

  private view(): OverlayView {
    const { advice, settings } = this;
    const { game, started } = this.live.state;
    if (game.kind === 'none') return 'off';
    if (!started) return 'blank';
    return {
      snapshot: this.snapshot(),
      advice,
      unasked: shownUnasked(settings, 'overlayShows'),
      collapsed: settings.overlayCollapsed,
      onCommand: (command) => this.commands[command.type as keyof typeof this.commands](command as never),
      onReview: () => this.openReview(),
      panelShortcut: this.panelShortcut,
      onOpenPanel: this.panelShortcut === undefined ? () => tell({ type: 'open-panel' }) : undefined,
      hintActions: {
        noteHelp: (position, help) => tell({ type: 'help-shown', position, help }),
        keepHints: (record) => tell({ type: 'hints-asked', record }),
      },
      onCollapse: (overlayCollapsed) => {
        // It folds at once, even if the setting cannot be saved.
        this.update(this.page, { ...settings, overlayCollapsed });
        void tell({ type: 'change-settings', changes: { overlayCollapsed } });
      },
    };
  }
}
