import type { VNode } from 'preact';
import { InputError } from '../../wordle/input-error.ts';
import { parseWord } from '../../wordle/word.ts';
import type { Extension } from '../page/extension.ts';
import { useExtension } from '../page/use-extension.ts';
import { WordForm } from '../parts/word-form.tsx';

/** Only the worker has the word lists, so it is asked whether the word may open a game. */
function checkLegal(watchWhatIf: Extension['watchWhatIf'], word: string): Promise<void> {
  const asking = new AbortController();
  return new Promise<void>((resolve, reject) => {
    watchWhatIf(
      { rows: [] },
      word,
      (job) => {
        if (job.status === 'failed') reject(new Error(job.message));
        if (job.status !== 'ready') return;
        const { tried } = job.result;
        if (tried?.legal === false) reject(new InputError(tried.reason));
        else resolve();
      },
      asking.signal,
    );
  }).finally(() => asking.abort());
}

export function Opener({ opener }: { opener: string | null }): VNode {
  const { watchWhatIf, changeSettings } = useExtension();
  async function save(text: string): Promise<string> {
    const word = text.trim() ? parseWord(text) : null;
    if (word) await checkLegal(watchWhatIf, word);
    await changeSettings({ opener: word });
    return word ? `Sidle will open with ${word.toUpperCase()}.` : 'Sidle will choose the opener.';
  }
  return (
    <WordForm
      label="Favourite opener"
      action="Save"
      meanwhile="Checking the word…"
      value={opener ?? ''}
      onText={save}
    >
      <span class="muted small">Leave it empty for the strategy's own.</span>
    </WordForm>
  );
}
