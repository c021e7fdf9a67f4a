import { HABITS } from '../../src/wording/habits.ts';

test.each(Object.entries(HABITS))(
  'the tip of %s is short enough to remember, and names no word',
  (_, { tip }) => {
    expect(tip.split(' ').length).toBeLessThanOrEqual(12);
    expect(tip).not.toMatch(/[A-Z]{4}/);
  },
);
