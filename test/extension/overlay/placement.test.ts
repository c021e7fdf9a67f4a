import fc from 'fast-check';
import type { Layout } from '../../../src/extension/nyt/layout.ts';
import { type Box, intersection } from '../../../src/extension/nyt/obstacles.ts';
import { placesOn } from '../../../src/extension/overlay/placement.ts';

const box = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** The game's page at this size, by the rules that the real one lays itself out by. */
function page(width: number, height: number, more: Box[] = []): Layout {
  const header = width < 415 ? 41 : 66;
  const room = height - header - 199;
  const [across, down] = [Math.min(350, (room * 5) / 6, width) - 20, Math.min(420, room) - 20];
  const keys = Math.min(width, 500) - 16;
  const buttons = Math.min(width - 150, 255);
  return {
    window: box(0, 0, width, height),
    board: box((width - across) / 2, header + (room - down) / 2, across, down),
    keyboard: box((width - keys) / 2, height - 199, keys, 190),
    layer: 0,
    solid: [box(16, header / 2 - 12, 28, 23), box(width - 16 - buttons, 1, buttons, header - 2), ...more],
    scenery: [box(0, 0, width, header)],
  };
}

const first = (layout: Layout) => placesOn(layout, 1).roomy[0] ?? placesOn(layout, 1).badge;

test('at any size, and around any pop-up, there is a place and none covers anything', () => {
  const sizes = [fc.integer({ min: 320, max: 2000 }), fc.integer({ min: 320, max: 1400 })] as const;
  const popUp = fc.tuple(fc.nat(1000), fc.integer({ min: 66, max: 900 }), fc.nat(300), fc.nat(100));
  fc.assert(
    fc.property(...sizes, popUp, fc.boolean(), (width, height, at, byTouch) => {
      const layout = page(width, height, [box(...at)]);
      const { roomy, badge, dot } = placesOn(layout, 1, byTouch);
      for (const place of [...roomy, badge, dot]) {
        const { left, top, right, bottom } = place;
        expect(intersection(place, layout.window)).toEqual({ left, top, right, bottom });
        const taken = [layout.board, layout.keyboard, ...layout.solid];
        if (roomy.includes(place)) taken.push(...layout.scenery);
        expect(taken.filter((other) => intersection(place, other))).toEqual([]);
      }
    }),
    { seed: 11, numRuns: 500 },
  );
});

test.each([
  [1366, 650, 'card'],
  [683, 650, 'card'],
  [600, 760, 'bar'],
  [412, 780, 'bar'],
  [600, 650, 'slim'],
  [667, 375, 'block'],
  [500, 600, 'badge'],
  [360, 640, 'tab'],
  [320, 640, 'badge'],
])('at %i by %i it is a %s', (width, height, shape) => {
  expect(first(page(width, height)).shape).toBe(shape);
});

test('a finger gets the thickest badge that covers no text: in a blank header, or else low beside the board', () => {
  const layout = page(360, 640);
  const blank = placesOn(layout, 1, true).badge;
  expect([blank.shape, blank.bottom - blank.top >= 38]).toEqual(['badge', true]);
  layout.scenery.push(box(48, 8, 70, 24));
  expect(placesOn(layout, 1, true).badge).toMatchObject({ shape: 'tab', bottom: layout.board.bottom });
});

test('a card takes the full height beside the keyboard, and a bar keeps away from the toasts', () => {
  expect(first(page(1366, 650))).toMatchObject({ left: 933, bottom: 642 });
  expect(first(page(600, 760)).top).toBeGreaterThan(page(600, 760).board.bottom);
});

test('the badge opens over the unplayed rows, or over the keyboard once they are too few', () => {
  const layout = page(360, 640);
  expect(placesOn(layout, 1).opened[0]).toMatchObject({ rises: true, bottom: layout.board.bottom + 4 });
  expect(placesOn(layout, 5).opened[0]).toMatchObject({ rises: false, top: layout.board.bottom + 4 });
});

test('at any size and row, an opened badge has a place that leaves the played rows in sight', () => {
  const sizes = [fc.integer({ min: 320, max: 900 }), fc.integer({ min: 320, max: 900 })] as const;
  fc.assert(
    fc.property(...sizes, fc.integer({ min: 1, max: 6 }), (width, height, rows) => {
      const layout = page(width, height);
      const { top, bottom } = layout.board;
      const played = { ...layout.board, bottom: top + ((bottom - top) * rows) / 6 };
      const clear = placesOn(layout, rows).opened.slice(0, -1);
      expect(clear.filter((place) => intersection(place, played))).toEqual([]);
      expect(Math.max(...clear.map((place) => place.bottom - place.top))).toBeGreaterThan(190);
    }),
    { seed: 12, numRuns: 300 },
  );
});
