import type { VNode } from 'preact';
import { parseOpener } from '../../formats/opener.ts';
import type { Settings } from '../../storage/settings.ts';
import { useHost } from '../host.ts';
import { FavouriteStatus, favouriteOf, saveFavourite } from '../openers/favourite.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { Group } from './fields.tsx';

export function Opener({ settings }: { settings: Settings }): VNode {
  const host = useHost();
  const words = favouriteOf(settings);
  return (
    <Group title="Your first word">
      <div class="stack opener-field">
        <WordForm
          label="Favourite opener"
          action="Save"
          meanwhile="Checking…"
          value={words.join('+')}
          onText={(text) => saveFavourite(host, text.trim() ? parseOpener(text) : [])}
        >
          <span class="muted small">A word, a pair such as CRANE+SPILT, or nothing.</span>
        </WordForm>
        <FavouriteStatus words={words} />
      </div>
    </Group>
  );
}
