// @vitest-environment happy-dom
import fc from 'fast-check';
import { readBoard } from '../../../src/extension/nyt/board.ts';
import { reportOn } from '../../../src/extension/nyt/report.ts';
import { CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { all, boardTiles, rowsOf, showBoard } from './page.ts';

const PLAYED = rowsOf('speed=xxyxy', 'diary=yyyxx');

function read(...rows: string[]) {
  showBoard(rowsOf(...rows));
  return readBoard(document);
}

function strip(...names: string[]) {
  for (const element of all('main, main *')) for (const name of names) element.removeAttribute(name);
}

describe('a friend’s puzzle', () => {
  const readFriends = () => readBoard(document, undefined, true);

  it.each(['tale=xyyx', 'crane=xxxgx', 'planet=xxyygx', 'stainer=xyxyygx'])(
    'has rows as long as %s',
    (row) => {
      const rows = rowsOf(row, 'ab=tt');
      showBoard(rows, rows[0].word.length);
      expect(readFriends()).toMatchObject({ rows: [rows[0]], typing: 'ab' });
      expect(readBoard(document).kind).toBe(rows[0].word.length === 5 ? 'board' : 'unreadable');
    },
  );

  it('is not read as a shorter one while some of its rows are missing', () => {
    showBoard([], 6);
    for (const row of [6, 5]) {
      all(`[aria-label="Row ${row}"]`)[0].remove();
      expect(readFriends().kind).toBe('unreadable');
    }
  });
});

describe('a board as the game draws it', () => {
  it('has rows, and letters being typed', () => {
    expect(read()).toMatchObject({ rows: [], typing: '', settled: true });
    expect(read('speed=xxyxy', 'diary=yyyxx', 'ab=tt')).toMatchObject({
      rows: PLAYED,
      typing: 'ab',
      settled: true,
    });
  });

  it.each(['ftttt', 'yfttt', 'yyyxf', 'yyttt'])('takes a row at %s as neither a row nor typing', (state) => {
    expect(read('speed=xxyxy', `diary=${state}`)).toMatchObject({
      rows: [PLAYED[0]],
      typing: '',
      settled: false,
    });
  });

  it('is not settled while a row shakes', () => {
    showBoard(rowsOf('qqqqq=ttttt'));
    all('[aria-label="Row 1"]')[0].classList.add('Row-module_invalid__k9Zq1');
    expect(readBoard(document)).toMatchObject({ rows: [], typing: 'qqqqq', settled: false });
  });

  it('has no position while saved rows flip together', () => {
    expect(read('speed=xxftt', 'diary=yyftt')).toEqual({ kind: 'replaying' });
  });

  it('is absent on the welcome screen', () => {
    document.body.innerHTML = '<main id="wordle-app-game"><button data-testid="Play"></button></main>';
    expect(readBoard(document)).toEqual({ kind: 'absent' });
  });
});

describe('changed markup', () => {
  beforeEach(() => showBoard([...PLAYED, ...rowsOf('ab=tt')]));

  it.each([
    [['class']],
    [['id']],
    [['data-state']],
    [['aria-label']],
    [['class', 'data-testid', 'role', 'aria-roledescription', 'aria-label']],
    [['class', 'id', 'data-testid', 'data-state', 'data-animation', 'aria-roledescription']],
  ])('is read without %j', (names) => {
    strip(...names);
    expect(readBoard(document)).toMatchObject({ rows: PLAYED, typing: 'ab' });
  });

  it.each<[string, () => unknown]>([
    ['neither states nor labels', () => strip('data-state', 'aria-label')],
    ['a tile missing', () => boardTiles()[29].remove()],
    [
      'a seventh row',
      () => all('[aria-label="Row 6"]')[0].after(all('[aria-label="Row 6"]')[0].cloneNode(true)),
    ],
    ['a second game', () => document.body.prepend(all('main')[0].cloneNode(true))],
    ['rows swapped', () => all('[aria-label="Row 2"]')[0].after(all('[aria-label="Row 1"]')[0])],
    ['tiles swapped', () => boardTiles()[1].after(boardTiles()[0])],
    ['a state that its label denies', () => boardTiles()[0].setAttribute('data-state', 'correct')],
    ['a letter that its label denies', () => boardTiles()[0].replaceChildren('z')],
    ['a digit', () => boardTiles()[0].replaceChildren('7')],
    ['no tiles', () => all('[class^=Board]')[0].replaceChildren()],
    ['a gap between rows', () => read('speed=xxyxy', '', 'diary=yyyxx')],
    ['a row after the win', () => read('abide=ggggg', 'speed=xxyxy')],
    ['a colour after an uncoloured tile', () => read('speed=xtyxy')],
    ['full rows that never flip', () => read('speed=ttttt', 'diary=ttttt')],
  ])('is unreadable with %s', (_, change) => {
    change();
    expect(readBoard(document).kind).toBe('unreadable');
  });

  it('does not take a played row for typing when nothing names colours', () => {
    showBoard(rowsOf('speed=ttttt'));
    strip('data-state');
    expect(readBoard(document).kind).toBe('unreadable');
  });

  it('gives the right reading or none, whatever is stripped, renamed, wrapped or unwrapped', () => {
    const names = ['class', 'id', 'role', 'data-testid', 'data-state', 'data-animation', 'aria-label'];
    const changes: ((element: HTMLElement, name: string) => void)[] = [
      (element, name) => element.removeAttribute(name),
      (element, name) => element.hasAttribute(name) && element.setAttribute(name, 'renamed'),
      (element) => {
        const wrapper = document.createElement('section');
        element.replaceWith(wrapper);
        wrapper.append(element);
      },
      (element) => element.children.length > 0 && element.replaceWith(...element.children),
    ];
    const word = fc.constantFrom(...CURATED_WORDS);
    const edit = fc.tuple(
      fc.constantFrom(...changes),
      fc.constantFrom(...names),
      fc.integer({ min: 1, max: 9 }),
    );
    const kinds = new Set<string>();
    fc.assert(
      fc.property(
        fc.uniqueArray(word, { minLength: 1, maxLength: 7 }),
        fc.array(edit, { maxLength: 4 }),
        ([answer, ...guesses], edits) => {
          const rows = guesses.map((guess) => rowFor(guess, answer));
          showBoard(rows);
          for (const [change, name, every] of edits) {
            for (const element of all('main *').filter((_, i) => i % every === 0)) change(element, name);
          }
          const reading = readBoard(document);
          kinds.add(reading.kind);
          if (reading.kind !== 'unreadable')
            expect(reading).toMatchObject({ kind: 'board', rows, typing: '' });
        },
      ),
      { seed: 6, numRuns: 400 },
    );
    expect([...kinds].sort()).toEqual(['board', 'unreadable']);
  });
});

it('reports counts and attribute names, and nothing of the player', () => {
  showBoard(PLAYED);
  boardTiles()[0].setAttribute('data-state', 'user-55512');
  boardTiles()[0].setAttribute('data-owner', 'ada@example.com');
  const report = reportOn(document, 'Because.');
  expect(report).toContain('tileByTestId 35');
  expect(report).toContain('data-owner');
  expect(report).not.toMatch(/55512|example|speed|diary/i);
});
