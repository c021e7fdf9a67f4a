/** The build writes these files, so a fresh clone is type-checked without them. */
declare module '*/meanings.generated.json' {
  const table: { notice: string; lines: string };
  export default table;
}

declare module '*/clues.generated.json' {
  const table: { clues: Record<string, string | undefined> };
  export default table;
}
