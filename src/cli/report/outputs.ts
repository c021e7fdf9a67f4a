import { extname } from 'node:path';
import { InputError } from '../../wordle/input-error.ts';
import { checkOutputs, writeOutput } from '../files.ts';
import { inputFiles, type RunFlags } from '../flags.ts';
import { interruptible } from '../progress.ts';
import { print } from '../text/terminal.ts';
import { toMarkdown, toParagraphs, toPerWordCsv, toResultsCsv, toResultsJson } from './formats.ts';
import { toPlot } from './plot.ts';
import type { Report } from './report.ts';

/** The outputs that the flags ask for. One with no `file` goes to standard output. */
function outputsIn(flags: RunFlags) {
  const formats = [
    ['--json', flags.json, toResultsJson],
    ['--markdown', flags.markdown, toMarkdown],
    ['--output', flags.output, toResultsCsv],
    ['--per-word', flags.perWord, toPerWordCsv],
    ['--plot', flags.plot, toPlot],
  ] as const;
  return formats.flatMap(([flag, to, render]) => {
    if (to === undefined) return [];
    return { flag, render, file: to === true || to === '-' || to === '/dev/stdout' ? undefined : to };
  });
}

/** Refuses now whatever could not be written later, and returns the function that writes it all. */
export function planOutputs(flags: RunFlags): (report: Report) => Promise<void> {
  const force = flags.force ?? false;
  const outputs = outputsIn(flags);
  const [printed, rival] = outputs.filter(({ file }) => file === undefined);
  if (rival)
    throw new InputError(`${printed.flag} and ${rival.flag} both want standard output; give one a file`);
  if (flags.plot && !['', '.svg'].includes(extname(flags.plot).toLowerCase())) {
    throw new InputError(`--plot draws SVG, so ${flags.plot} should end in .svg`);
  }
  const files = outputs.flatMap(({ file }) => file ?? []);
  checkOutputs(files, inputFiles(flags), force);

  // `interruptible` delays Ctrl-C until a file is whole. Files are written first, in case standard output has closed.
  return (report) =>
    interruptible(async () => {
      const faults: unknown[] = [];
      for (const { file, render } of outputs) {
        try {
          if (file) writeOutput(file, await render(report), force);
        } catch (fault) {
          faults.push(fault);
        }
      }
      if (printed) process.stdout.write(await printed.render(report));
      else print(...toParagraphs(report));
      if (faults.length > 0) throw faults[0];
    });
}
