/** The build writes these files, so a fresh clone is type-checked without them. */
declare module '*.generated.json' {
  const content: unknown;
  export default content;
}
