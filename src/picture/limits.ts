/** A caller need load only one byte more than this for `checkPictureFile` to refuse a file. */
export const MAX_PICTURE_BYTES = 50_000_000;

/** A 5K screen has 15 million pixels, and an 8K screen 33 million. */
export const MAX_PICTURE_PIXELS = 40_000_000;
