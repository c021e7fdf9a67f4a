// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { Options } from '../../src/ui/options/options.tsx';
import { played, suggestion } from './analyses.ts';
import { opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');

test('an obscure suggestion says why, and Details asks for the strict optimum', () => {
  const fake = opened(<SidePanel />);
  const obscure = { kind: 'wins', text: 'An unusual word, but it wins more.' } as const;
  fake.reach(position, { vocabulary: 'everyday', suggestions: [suggestion('whomp', { obscure })] });
  expect(textOf('obscure')).toContain(obscure.text);
  expect(fake.jobs('strict-optimum').last()).toBeUndefined();
  press('Details');
  const strict = {
    ...suggestion('gipon'),
    quality: 'proven',
    savedGuesses: 0.1,
    extraWins: 0,
    text: 'It would save.',
  } as const;
  fake.jobs('strict-optimum').answer(strict);
  expect(textOf('strict-optimum')).toMatch(/the best guess is gipon\. It would save\./);
});

test('everyday words are on until switched off', async () => {
  const { settings } = opened(<Options />);
  expect(screen.getByLabelText<HTMLInputElement>('Everyday words').checked).toBe(true);
  fireEvent.click(screen.getByLabelText('Everyday words'));
  await waitFor(() => expect(settings.value.vocabulary).toBe('all'));
});
