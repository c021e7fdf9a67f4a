// Feedback for sixteen pairs at a time. Comparisons give -1 for true, so subtracting one counts it.
// A tile is coloured when the answer has its letter more often than it is already claimed: by the same
// letter earlier in the guess, or by a green of that letter later in it.
import { countPlane, letterOf, strideOf } from './planes';

/** Appends a base-3 digit to the patterns. */
function push(patterns: v128, green: v128, spare: v128): v128 {
  const tripled = i8x16.add(i8x16.add(patterns, patterns), patterns);
  return i8x16.sub(i8x16.sub(tripled, green), v128.or(green, spare));
}

function splatLetter(word: i32, place: i32): v128 {
  return i8x16.splat(<i8>letterOf(word, place));
}

function sum(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.add(i8x16.add(a, b), i8x16.add(c, d));
}

/** Whether any copy is left, given minus the number of claims. */
function isLeft(copies: v128, claims: v128): v128 {
  return i8x16.gt_s(i8x16.add(copies, claims), i8x16.splat(0));
}

function repeatsLetter(word: i32): bool {
  let seen = 0;
  for (let place = 0; place < 5; place++) seen |= 1 << letterOf(word, place);
  return popcnt(seen) < 5;
}

/** Most guesses repeat no letter, and then nothing is claimed twice. */
function colourPlainGuess(guess: i32, planes: usize, stride: usize, out: usize): void {
  const g0 = splatLetter(guess, 0);
  const g1 = splatLetter(guess, 1);
  const g2 = splatLetter(guess, 2);
  const g3 = splatLetter(guess, 3);
  const g4 = splatLetter(guess, 4);
  const c0 = countPlane(0, stride, letterOf(guess, 0));
  const c1 = countPlane(0, stride, letterOf(guess, 1));
  const c2 = countPlane(0, stride, letterOf(guess, 2));
  const c3 = countPlane(0, stride, letterOf(guess, 3));
  const c4 = countPlane(0, stride, letterOf(guess, 4));
  const none = i8x16.splat(0);
  for (let i: usize = 0; i < stride; i += 16) {
    const at = planes + i;
    let p = push(none, i8x16.eq(v128.load(at + 4 * stride), g4), i8x16.gt_s(v128.load(at + c4), none));
    p = push(p, i8x16.eq(v128.load(at + 3 * stride), g3), i8x16.gt_s(v128.load(at + c3), none));
    p = push(p, i8x16.eq(v128.load(at + 2 * stride), g2), i8x16.gt_s(v128.load(at + c2), none));
    p = push(p, i8x16.eq(v128.load(at + stride), g1), i8x16.gt_s(v128.load(at + c1), none));
    p = push(p, i8x16.eq(v128.load(at), g0), i8x16.gt_s(v128.load(at + c0), none));
    v128.store(out + i, p);
  }
}

/** One guess against every answer in `planes`. */
export function colourAnswers(guess: i32, planes: usize, count: i32, out: usize): void {
  const stride = strideOf(count);
  if (!repeatsLetter(guess)) {
    colourPlainGuess(guess, planes, stride, out);
    return;
  }
  // One pass a place, from the last, so that each pass looks only at the places that share its letter.
  for (let place = 4; place >= 0; place--) {
    const letter = letterOf(guess, place);
    let earlier = 0;
    let later = 0;
    for (let other = 0; other < 5; other++) {
      if (letterOf(guess, other) !== letter) continue;
      if (other < place) earlier++;
      if (other > place) later |= 1 << other;
    }
    const wanted = i8x16.splat(<i8>letter);
    const claimed = i8x16.splat(<i8>earlier);
    const kept = i8x16.splat(place === 4 ? 0 : -1);
    const letters = planes + stride * <usize>place;
    const counts = countPlane(planes, stride, letter);
    for (let i: usize = 0; i < stride; i += 16) {
      let copies = v128.load(counts + i);
      for (let rest = later; rest; rest &= rest - 1) {
        copies = i8x16.add(copies, i8x16.eq(v128.load(planes + stride * <usize>ctz(rest) + i), wanted));
      }
      const green = i8x16.eq(v128.load(letters + i), wanted);
      v128.store(out + i, push(v128.and(v128.load(out + i), kept), green, i8x16.gt_s(copies, claimed)));
    }
  }
}

// Letter counts of the answer at hand, as a table for two swizzles.
const COPIES = memory.data(32, 16);

function copiesOf(letters: v128): v128 {
  const high = i8x16.sub(letters, i8x16.splat(16));
  return v128.or(i8x16.swizzle(v128.load(COPIES), letters), i8x16.swizzle(v128.load(COPIES, 16), high));
}

/** Every guess in `planes` against one answer. */
export function colourGuesses(answer: i32, planes: usize, count: i32, out: usize): void {
  const stride = strideOf(count);
  memory.fill(COPIES, 0, 32);
  for (let place = 0; place < 5; place++) {
    const counter = COPIES + <usize>letterOf(answer, place);
    store<u8>(counter, load<u8>(counter) + 1);
  }
  const a0 = splatLetter(answer, 0);
  const a1 = splatLetter(answer, 1);
  const a2 = splatLetter(answer, 2);
  const a3 = splatLetter(answer, 3);
  const a4 = splatLetter(answer, 4);
  for (let i: usize = 0; i < stride; i += 16) {
    const g0 = v128.load(planes + i);
    const g1 = v128.load(planes + i + stride);
    const g2 = v128.load(planes + i + 2 * stride);
    const g3 = v128.load(planes + i + 3 * stride);
    const g4 = v128.load(planes + i + 4 * stride);
    const green1 = i8x16.eq(g1, a1);
    const green2 = i8x16.eq(g2, a2);
    const green3 = i8x16.eq(g3, a3);
    const green4 = i8x16.eq(g4, a4);
    // A later tile that is not green claims nothing: 255 equals no letter.
    const k1 = v128.or(g1, v128.not(green1));
    const k2 = v128.or(g2, v128.not(green2));
    const k3 = v128.or(g3, v128.not(green3));
    const k4 = v128.or(g4, v128.not(green4));
    const claims4 = sum(i8x16.eq(g4, g0), i8x16.eq(g4, g1), i8x16.eq(g4, g2), i8x16.eq(g4, g3));
    let p = push(i8x16.splat(0), green4, isLeft(copiesOf(g4), claims4));
    const claims3 = sum(i8x16.eq(g3, g0), i8x16.eq(g3, g1), i8x16.eq(g3, g2), i8x16.eq(g3, k4));
    p = push(p, green3, isLeft(copiesOf(g3), claims3));
    const claims2 = sum(i8x16.eq(g2, g0), i8x16.eq(g2, g1), i8x16.eq(g2, k3), i8x16.eq(g2, k4));
    p = push(p, green2, isLeft(copiesOf(g2), claims2));
    const claims1 = sum(i8x16.eq(g1, g0), i8x16.eq(g1, k2), i8x16.eq(g1, k3), i8x16.eq(g1, k4));
    p = push(p, green1, isLeft(copiesOf(g1), claims1));
    const claims0 = sum(i8x16.eq(g0, k1), i8x16.eq(g0, k2), i8x16.eq(g0, k3), i8x16.eq(g0, k4));
    v128.store(out + i, push(p, i8x16.eq(g0, a0), isLeft(copiesOf(g0), claims0)));
  }
}
