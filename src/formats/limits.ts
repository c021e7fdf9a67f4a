export const MAX_FILE_BYTES = 10_000_000;

/** The most words in a list, or entries in a file of past answers. */
export const MAX_ENTRIES = 200_000;

/** The most lines in a file. Blank lines and comments count, so that no file takes long to refuse. */
export const MAX_LINES = 1_000_000;

/** The highest puzzle number that is read. Puzzles will have four digits until 2048. */
export const MAX_PUZZLE_NUMBER = 9999;
