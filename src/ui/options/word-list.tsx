import type { VNode } from 'preact';
import {
  allowRefusedWords,
  gameListStore,
  importedListStore,
  REFUSED_STORES,
  setImportedList,
} from '../../storage/word-lists.ts';
import { counted } from '../../wording/numbers.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { bytesOf, FileButton } from '../parts/files.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Subgroup } from './fields.tsx';

export function WordList(): VNode | null {
  const { isWebApp } = useHost();
  const actions = useActions({ setImportedList, allowRefusedWords });
  const fromGame = useStored(gameListStore);
  const imported = useStored(importedListStore);
  const refused = new Set(REFUSED_STORES.flatMap((store) => useStored(store) ?? []));
  const { run, report } = useTask();
  if (fromGame === undefined || imported === undefined) return null;

  async function importList(file: File): Promise<string> {
    const { parseWordList } = await import('../../formats/word-list.ts');
    const { words, warnings } = parseWordList(await bytesOf(file), file.name);
    await actions.setImportedList({ name: file.name, words });
    return `${[`Imported ${counted(words.length, 'word')}`, ...warnings].join('. ')}.`;
  }

  function source(): string {
    if (imported) return `Using ${counted(imported.words.length, 'word')} from ${imported.name}.`;
    if (fromGame) return `Using the game's own list of ${counted(fromGame.length, 'word')}.`;
    if (isWebApp) return 'Using the list that comes with Sidle.';
    return "Using the list that comes with Sidle. The game's own is longer, and takes over when you open the game.";
  }

  return (
    <Subgroup title="Accepted words">
      <p class="muted small" data-testid="word-list">
        {source()}
      </p>
      <div class="actions">
        <FileButton
          label="Import a word list"
          accept=".txt,.csv,.json,.js,.ts"
          onFile={(file) => run(() => importList(file))}
        />
        {imported && (
          <Button onClick={() => run(() => actions.setImportedList(null))}>Remove the imported list</Button>
        )}
      </div>
      {report}
      {refused.size > 0 && (
        <div class="field">
          <p>The game refused {counted(refused.size, 'word')}, which Sidle no longer suggests.</p>
          <Button onClick={() => run(actions.allowRefusedWords)}>Allow them again</Button>
        </div>
      )}
    </Subgroup>
  );
}
