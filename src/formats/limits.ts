export const MAX_FILE_BYTES = 10_000_000;

/** Words in a list, or rows in a table. */
export const MAX_ENTRIES = 200_000;
