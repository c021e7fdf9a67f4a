export const MAX_FILE_BYTES = 10_000_000;

/** Words in a list, or rows in a table. */
export const MAX_ENTRIES = 200_000;

/** Blank lines and comments included, so that no file takes long to refuse. */
export const MAX_LINES = 1_000_000;

/** Characters in one line of a history. */
export const MAX_ROW_LENGTH = 10_000;
