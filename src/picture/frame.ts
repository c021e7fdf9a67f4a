/**
 * The frame in which a letter is compared with the letter shapes, in cells. Its capitals are CAP_HEIGHT tall and
 * start at CAP_TOP, which leaves room below for the tail of Q. A letter is centred as a browser centres it.
 */
export const FRAME_WIDTH = 26;
export const FRAME_HEIGHT = 22;
export const CAP_TOP = 2;
export const CAP_HEIGHT = 15;

/** A cell of data/letters.json is one hexadecimal digit, from no ink to this. */
export const FULL_INK = 15;
