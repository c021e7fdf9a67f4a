import { Command } from 'commander';
import { analyseInSteps } from '../../coach/analyse.ts';
import { nudgesByWord, nudgesFor } from '../../coach/nudges.ts';
import type { AdviceWithWords } from '../../coach/types.ts';
import { NO_CLUE } from '../../wording/advice.ts';
import { Ladder, NOTHING_ASKED, SPOILERS_ALLOWED } from '../../wording/ladder.ts';
import { NUDGES, type Nudge } from '../../wording/nudges.ts';
import { addSolverFlags, puzzleFrom, word } from '../flags.ts';
import { answerOption, GAME_HELP, gameFrom } from '../game-input.ts';
import { finishInterruptibly } from '../progress.ts';
import {
  candidateLines,
  impossibleLines,
  proofLine,
  spellerFor,
  statusLines,
  strictLines,
  suggestionLines,
  trapLines,
  triedAlone,
  triedParagraphs,
} from '../text/advice.ts';
import { cluesFor } from '../text/hints.ts';
import { board, print, printJson, prose, UNMASK_HELP, warn } from '../text/terminal.ts';

type HintFlags = ReturnType<typeof command.opts>;

const CANDIDATES_SHOWN = 20;

const EXAMPLES = `
Examples:
  sidle hint crane=xyxxg
  sidle hint crane=xyxxg --clue
  sidle hint crane=xyxxg route=yxgxg --hard --try prune
  sidle hint planet=xxyxgx
  sidle hint salet=xxxxx --curated --prove --json`;

/** The nudges that the flags ask for. Each flag brings those before it. */
function nudgesAskedBy({ nudge, clue, letter }: HintFlags): Nudge[] {
  return NUDGES.slice(0, [nudge, clue, letter].lastIndexOf(true) + 1);
}

/** The nudges and the word to try, without the best guess or any word that fits. */
async function nudgeParagraphs(analysis: AdviceWithWords, flags: HintFlags): Promise<string[][]> {
  const steps = nudgesAskedBy(flags);
  const nudges = nudgesByWord(analysis, await cluesFor(analysis));
  // A search that was stopped has given its last ranking.
  const ladder = new Ladder(
    { advice: { ...analysis, final: true }, nudges, unasked: 'count' },
    { ...(flags.spoil ? SPOILERS_ALLOWED : NOTHING_ASKED), steps },
  );
  const texts = Object.values(ladder.nudges ?? {});
  if (nudges.length > 0 && !nudges[0].clue && !flags.letter && (flags.clue || texts.length === 0))
    texts.push(NO_CLUE);
  const held = ladder.question ? ['A clue could give the game away. Add --spoil to see it.'] : [];
  const tried =
    analysis.tried?.legal && ladder.guarded
      ? [['Trying a word could give the game away. Add --spoil to try it.']]
      : triedAlone(analysis);
  return [trapLines(analysis), prose(texts), held, ...tried];
}

async function adviceParagraphs(analysis: AdviceWithWords, flags: HintFlags): Promise<string[][]> {
  const write = spellerFor(analysis, flags.unmask);
  const tried = triedParagraphs(analysis, write);
  if (analysis.status === 'impossible') return [impossibleLines(analysis), ...tried];
  if (analysis.status === 'won') return tried;
  if (nudgesAskedBy(flags).length > 0) return nudgeParagraphs(analysis, flags);
  if (analysis.status === 'lost' && !flags.list)
    return [['Add --list to see what the answer could be.'], ...tried];
  const limit = flags.list ? Number.POSITIVE_INFINITY : CANDIDATES_SHOWN;
  return [
    trapLines(analysis, write),
    suggestionLines(analysis, write),
    strictLines(analysis, write),
    candidateLines(analysis, write, limit, '--list shows them all'),
    ...tried,
  ];
}

const command = new Command('hint')
  .description('show the words that are left, and what to play next')
  .argument('[rows...]', GAME_HELP)
  .addOption(answerOption())
  .option('--prove', 'search until the first suggestion is proven best; Ctrl-C shows the best so far')
  .option('--strict', 'also show the best guess with obscure words allowed, and what it gains')
  .option('--try <word>', 'judge a word of your own beside the best guess', word)
  .option('--nudge', 'name no word: give a fact about the words left, or else a clue')
  .option('--clue', 'also give a crossword clue to a good word that fits')
  .option('--letter', 'also give a letter of that word')
  .option('--spoil', 'give the clue and the letter, and judge --try, even if one word stands out')
  .option('--list', 'list every candidate')
  .option('--unmask', UNMASK_HELP)
  .option('--json', 'print the whole analysis as JSON')
  .addHelpText('after', EXAMPLES);

export const hintCommand = addSolverFlags(command).action(async (rows, flags) => {
  const { position: game, doubts } = await gameFrom(rows, flags);
  const { position, options } = await puzzleFrom(game, flags);
  const { prove, strict, try: tryWord } = flags;
  const steps = analyseInSteps(position, { ...options, prove, strict, tryWord });
  const status = (soFar?: AdviceWithWords): string => proofLine(soFar, nudgesAskedBy(flags).length === 0);
  const analysis = await finishInterruptibly(steps, prove && status, prove && ((soFar) => soFar));
  if (!analysis.final) warn('Stopped before the proof was done. This is the best found so far.');
  if (flags.json)
    return printJson({ ...analysis, nudges: nudgesFor(analysis, await cluesFor(analysis)), doubts });
  print(board(analysis.position.rows), statusLines(analysis), ...(await adviceParagraphs(analysis, flags)));
});
