// The kernel is compiled once for each length of word, with the constants `LENGTH` and `PATTERNS` set by the build.
// A word is packed five bits a letter. Seven letters outgrow 32 bits, so it comes from JavaScript as an f64.
// A list of words is laid out as planes of one byte a word: one for the letter in each place, and 26 for how
// often each letter occurs.

/** Whether a pattern takes two bytes. Up to five tiles, it takes one. */
export const WIDE = PATTERNS > 256;
export const PATTERN_BYTES: usize = WIDE ? 2 : 1;

export function patternAt(patterns: usize, i: usize): usize {
  return WIDE ? <usize>load<u16>(patterns + 2 * i) : <usize>load<u8>(patterns + i);
}

export function letterOf(word: i64, place: i32): i32 {
  return <i32>(word >> (5 * place)) & 31;
}

/** Planes are padded to two whole vectors. */
export function strideOf(count: i32): usize {
  return <usize>((count + 31) & ~31);
}

export function countPlane(planes: usize, stride: usize, letter: i32): usize {
  return planes + stride * <usize>(LENGTH + letter);
}

export function layOut(words: usize, count: i32, planes: usize): void {
  const stride = strideOf(count);
  for (let at: usize = countPlane(0, stride, 0); at < countPlane(0, stride, 26); at += 16)
    v128.store(planes + at, i8x16.splat(0));
  for (let i = 0; i < count; i++) {
    const word = <i64>load<f64>(words + 8 * <usize>i);
    for (let place = 0; place < LENGTH; place++) {
      const letter = letterOf(word, place);
      const counter = countPlane(planes, stride, letter) + <usize>i;
      store<u8>(planes + stride * <usize>place + <usize>i, letter);
      store<u8>(counter, load<u8>(counter) + 1);
    }
  }
}

/**
 * Writes 255 for each word that hard mode refuses and 0 for the rest. The rules have six bits for each place:
 * 0 for a grey tile, or else its letter counted from 1, plus 32 if it is green.
 */
export function markIllegal(packedRules: f64, planes: usize, count: i32, out: usize): void {
  const rules = <i64>packedRules;
  const stride = strideOf(count);
  memory.fill(out, 0, stride);
  for (let place = 0; place < LENGTH; place++) {
    const rule = <i32>(rules >> (6 * place)) & 63;
    if (rule === 0) continue;
    const letter = (rule & 31) - 1;
    let times = 0;
    for (let other = 0; other < LENGTH; other++)
      times += <i32>((<i32>(rules >> (6 * other)) & 31) === letter + 1);
    const green = i8x16.splat(<i8>-(rule >> 5));
    const letters = planes + stride * <usize>place;
    const counts = countPlane(planes, stride, letter);
    const wanted = i8x16.splat(<i8>letter);
    const least = i8x16.splat(<i8>times);
    for (let at: usize = 0; at < stride; at += 16) {
      const moved = v128.andnot(green, i8x16.eq(v128.load(letters + at), wanted));
      const missing = i8x16.gt_s(least, v128.load(counts + at));
      v128.store(out + at, v128.or(v128.load(out + at), v128.or(moved, missing)));
    }
  }
}
