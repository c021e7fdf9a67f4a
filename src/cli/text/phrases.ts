/** One line with no control characters, since file names and their contents end up in messages. */
export function printable(text: string): string {
  return text.replace(/\s*[\n\t]\s*/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
}

export function wrap(pieces: readonly string[], gap = ' ', indent = ''): string[] {
  const width = Math.min(process.stdout.columns || 80, 100);
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && last.length + gap.length + piece.length <= width) lines[lines.length - 1] += gap + piece;
    else lines.push(indent + piece);
  }
  return lines;
}

export function prose(text: string, indent = ''): string[] {
  return wrap(text.split(' '), ' ', indent);
}
