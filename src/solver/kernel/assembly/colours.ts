// Feedback for sixteen pairs at a time. Comparisons give -1 for true, so subtracting one counts it.
// A tile is coloured when the answer has its letter more often than it is already claimed: by the same
// letter earlier in the guess, or by a green of that letter later in it.
// The inner loops name each place, so that its values stay in registers. The compiler drops those beyond `LENGTH`.
import { countPlane, letterOf, PATTERN_BYTES, strideOf, WIDE } from './planes';

/** Appends a base-3 digit to the patterns. A byte has room for five. */
function push(patterns: v128, green: v128, spare: v128): v128 {
  const tripled = i8x16.add(i8x16.add(patterns, patterns), patterns);
  return i8x16.sub(i8x16.sub(tripled, green), v128.or(green, spare));
}

/** Stores sixteen patterns from the digits of their first five places, and those of any later ones. */
function storePatterns(out: usize, i: usize, first: v128, later: v128): void {
  const at = out + PATTERN_BYTES * i;
  if (WIDE) {
    const unit = i8x16.splat(<i8>243);
    v128.store(at, i16x8.add(i16x8.extend_low_i8x16_u(first), i16x8.extmul_low_i8x16_u(later, unit)));
    v128.store(at, i16x8.add(i16x8.extend_high_i8x16_u(first), i16x8.extmul_high_i8x16_u(later, unit)), 16);
  } else v128.store(at, first);
}

function splatLetter(word: i64, place: i32): v128 {
  return i8x16.splat(<i8>letterOf(word, place));
}

function repeatsLetter(word: i64): bool {
  let seen = 0;
  for (let place = 0; place < LENGTH; place++) seen |= 1 << letterOf(word, place);
  return popcnt(seen) < LENGTH;
}

/** Appends the digit of a tile whose letter nothing else claims. `counts` is the offset of that letter's plane. */
function pushPlain(patterns: v128, at: usize, stride: usize, place: i32, letter: v128, counts: usize): v128 {
  if (place >= LENGTH) return patterns;
  const green = i8x16.eq(v128.load(at + stride * <usize>place), letter);
  return push(patterns, green, i8x16.gt_s(v128.load(at + counts), i8x16.splat(0)));
}

/** Most guesses repeat no letter, and then nothing is claimed twice. */
function colourPlainGuess(guess: i64, planes: usize, stride: usize, out: usize): void {
  const g0 = splatLetter(guess, 0);
  const g1 = splatLetter(guess, 1);
  const g2 = splatLetter(guess, 2);
  const g3 = splatLetter(guess, 3);
  const g4 = splatLetter(guess, 4);
  const g5 = splatLetter(guess, 5);
  const g6 = splatLetter(guess, 6);
  const c0 = countPlane(0, stride, letterOf(guess, 0));
  const c1 = countPlane(0, stride, letterOf(guess, 1));
  const c2 = countPlane(0, stride, letterOf(guess, 2));
  const c3 = countPlane(0, stride, letterOf(guess, 3));
  const c4 = countPlane(0, stride, letterOf(guess, 4));
  const c5 = countPlane(0, stride, letterOf(guess, 5));
  const c6 = countPlane(0, stride, letterOf(guess, 6));
  for (let i: usize = 0; i < stride; i += 16) {
    const at = planes + i;
    let later = inline.always(pushPlain(i8x16.splat(0), at, stride, 6, g6, c6));
    later = inline.always(pushPlain(later, at, stride, 5, g5, c5));
    let first = inline.always(pushPlain(i8x16.splat(0), at, stride, 4, g4, c4));
    first = inline.always(pushPlain(first, at, stride, 3, g3, c3));
    first = inline.always(pushPlain(first, at, stride, 2, g2, c2));
    first = inline.always(pushPlain(first, at, stride, 1, g1, c1));
    first = inline.always(pushPlain(first, at, stride, 0, g0, c0));
    inline.always(storePatterns(out, i, first, later));
  }
}

/** Appends a digit to sixteen stored patterns. Where `kept` is 0, it is their first. */
function pushStored(at: usize, kept: v128, green: v128, spare: v128): void {
  const before = v128.and(v128.load(at), kept);
  if (WIDE) {
    const digits = push(i8x16.splat(0), green, spare);
    const rest = v128.and(v128.load(at, 16), kept);
    v128.store(at, i16x8.add(i16x8.mul(before, i16x8.splat(3)), i16x8.extend_low_i8x16_u(digits)));
    v128.store(at, i16x8.add(i16x8.mul(rest, i16x8.splat(3)), i16x8.extend_high_i8x16_u(digits)), 16);
  } else v128.store(at, push(before, green, spare));
}

/** One guess against every answer in `planes`. */
export function colourAnswers(packedGuess: f64, planes: usize, count: i32, out: usize): void {
  const guess = <i64>packedGuess;
  const stride = strideOf(count);
  if (!repeatsLetter(guess)) {
    colourPlainGuess(guess, planes, stride, out);
    return;
  }
  // One pass a place, from the last, so that each pass looks only at the places that share its letter.
  for (let place = LENGTH - 1; place >= 0; place--) {
    const letter = letterOf(guess, place);
    let earlier = 0;
    let later = 0;
    for (let other = 0; other < LENGTH; other++) {
      if (letterOf(guess, other) !== letter) continue;
      if (other < place) earlier++;
      if (other > place) later |= 1 << other;
    }
    const wanted = i8x16.splat(<i8>letter);
    const claimed = i8x16.splat(<i8>earlier);
    const kept = i8x16.splat(place === LENGTH - 1 ? 0 : -1);
    const letters = planes + stride * <usize>place;
    const counts = countPlane(planes, stride, letter);
    for (let i: usize = 0; i < stride; i += 16) {
      let copies = v128.load(counts + i);
      for (let rest = later; rest; rest &= rest - 1) {
        copies = i8x16.add(copies, i8x16.eq(v128.load(planes + stride * <usize>ctz(rest) + i), wanted));
      }
      const green = i8x16.eq(v128.load(letters + i), wanted);
      pushStored(out + PATTERN_BYTES * i, kept, green, i8x16.gt_s(copies, claimed));
    }
  }
}

// Letter counts of the answer at hand, as a table for two swizzles.
const COPIES = memory.data(32, 16);

/**
 * Whether the answer has a copy of each tile's letter left over. The other arguments are the letters that may
 * claim one, from the guess's other places in order.
 */
function isLeft(tile: v128, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128): v128 {
  const high = i8x16.sub(tile, i8x16.splat(16));
  let left = v128.or(i8x16.swizzle(v128.load(COPIES), tile), i8x16.swizzle(v128.load(COPIES, 16), high));
  left = i8x16.add(i8x16.add(left, i8x16.eq(tile, a)), i8x16.add(i8x16.eq(tile, b), i8x16.eq(tile, c)));
  if (LENGTH > 4) left = i8x16.add(left, i8x16.eq(tile, d));
  if (LENGTH > 5) left = i8x16.add(left, i8x16.eq(tile, e));
  if (LENGTH > 6) left = i8x16.add(left, i8x16.eq(tile, f));
  return i8x16.gt_s(left, i8x16.splat(0));
}

/** A later tile claims its letter only if it is green. The others become 255, which equals no letter. */
function claimOf(tile: v128, answer: v128): v128 {
  return v128.or(tile, v128.not(i8x16.eq(tile, answer)));
}

/** Every guess in `planes` against one answer. */
export function colourGuesses(packedAnswer: f64, planes: usize, count: i32, out: usize): void {
  const answer = <i64>packedAnswer;
  const stride = strideOf(count);
  memory.fill(COPIES, 0, 32);
  for (let place = 0; place < LENGTH; place++) {
    const counter = COPIES + <usize>letterOf(answer, place);
    store<u8>(counter, load<u8>(counter) + 1);
  }
  const a0 = splatLetter(answer, 0);
  const a1 = splatLetter(answer, 1);
  const a2 = splatLetter(answer, 2);
  const a3 = splatLetter(answer, 3);
  const a4 = splatLetter(answer, 4);
  const a5 = splatLetter(answer, 5);
  const a6 = splatLetter(answer, 6);
  for (let i: usize = 0; i < stride; i += 16) {
    const g0 = v128.load(planes + i);
    const g1 = v128.load(planes + i + stride);
    const g2 = v128.load(planes + i + 2 * stride);
    const g3 = v128.load(planes + i + 3 * stride);
    const g4 = LENGTH > 4 ? v128.load(planes + i + 4 * stride) : g0;
    const g5 = LENGTH > 5 ? v128.load(planes + i + 5 * stride) : g0;
    const g6 = LENGTH > 6 ? v128.load(planes + i + 6 * stride) : g0;
    const k1 = claimOf(g1, a1);
    const k2 = claimOf(g2, a2);
    const k3 = claimOf(g3, a3);
    const k4 = claimOf(g4, a4);
    const k5 = claimOf(g5, a5);
    const k6 = claimOf(g6, a6);
    let later = i8x16.splat(0);
    let first = i8x16.splat(0);
    if (LENGTH > 6) later = push(later, i8x16.eq(g6, a6), inline.always(isLeft(g6, g0, g1, g2, g3, g4, g5)));
    if (LENGTH > 5) later = push(later, i8x16.eq(g5, a5), inline.always(isLeft(g5, g0, g1, g2, g3, g4, k6)));
    if (LENGTH > 4) first = push(first, i8x16.eq(g4, a4), inline.always(isLeft(g4, g0, g1, g2, g3, k5, k6)));
    first = push(first, i8x16.eq(g3, a3), inline.always(isLeft(g3, g0, g1, g2, k4, k5, k6)));
    first = push(first, i8x16.eq(g2, a2), inline.always(isLeft(g2, g0, g1, k3, k4, k5, k6)));
    first = push(first, i8x16.eq(g1, a1), inline.always(isLeft(g1, g0, k2, k3, k4, k5, k6)));
    first = push(first, i8x16.eq(g0, a0), inline.always(isLeft(g0, k1, k2, k3, k4, k5, k6)));
    inline.always(storePatterns(out, i, first, later));
  }
}
