// The search's inner loops. A candidate clashes when a guess gives a likelier candidate the same colours.
// The total weight of a guess's clashes bounds what the guess can achieve.
import { colourAnswers } from './colours';
import { PATTERN_BYTES, patternAt, WIDE } from './planes';

/** For each pattern, the number of the last call of `clashesOf` that met it, so that nothing needs clearing. */
const LAST_MET = memory.data(8 * PATTERNS, 16);
let calls: u64 = 0;

/** The weight of one guess's clashes, or a part of it that reaches `enough`. */
export function clashesOf(
  guess: f64,
  planes: usize,
  count: i32,
  scratch: usize,
  weights: usize,
  enough: f64,
): f64 {
  colourAnswers(guess, planes, count, scratch);
  const call = ++calls;
  let total: f64 = 0;
  for (let i: usize = 0; i < <usize>count && total < enough; i++) {
    const met = LAST_MET + 8 * patternAt(scratch, i);
    total += reinterpret<f64>(load<i64>(weights + 8 * i) & -(<i64>(load<u64>(met) === call)));
    store<u64>(met, call);
  }
  return total;
}

const BLOCK_BYTES: usize = 32 * PATTERN_BYTES;
const SEEN = memory.data(128 * 64, 16);
const TOTALS = memory.data(64, 16);
const INDEX_BITS = 18;

let work: u32 = 0;

/** How many comparisons were made since the last call, with overheads counted in. */
export function takeWork(): f64 {
  const done = work;
  work = 0;
  return <f64>done;
}

/** Adds `key` to a sorted list of at most `most`, dropping the last if it is full. */
function insert(list: usize, length: i32, most: i32, key: u32): void {
  let at = list + 4 * <usize>min(length, most - 1);
  for (; at > list && load<u32>(at - 4) > key; at -= 4) store<u32>(at, load<u32>(at - 4));
  store<u32>(at, key);
}

/** For sixteen guesses, whether their patterns are those at `seen`. Two-byte patterns take the vector `rest` too. */
function areSeen(patterns: v128, rest: v128, seen: usize): v128 {
  if (!WIDE) return i8x16.eq(patterns, v128.load(seen));
  return i8x16.narrow_i16x8_s(i16x8.eq(patterns, v128.load(seen)), i16x8.eq(rest, v128.load(seen, 16)));
}

/** Totals the clashes of the 32 guesses at `block`. Gives up, returning false, once all reach `limit`. */
function totalBlock(rows: usize, weights: usize, count: i32, block: usize, illegal: usize, limit: i32): bool {
  const refusedA = v128.load(illegal + block);
  const refusedB = v128.load(illegal + block, 16);
  if (i8x16.all_true(v128.and(refusedA, refusedB))) return false;
  const ceiling = i16x8.splat(<i16>(limit - 1));
  const refusal = i16x8.splat(0x4000);
  let t0 = v128.and(i16x8.extend_low_i8x16_s(refusedA), refusal);
  let t1 = v128.and(i16x8.extend_high_i8x16_s(refusedA), refusal);
  let t2 = v128.and(i16x8.extend_low_i8x16_s(refusedB), refusal);
  let t3 = v128.and(i16x8.extend_high_i8x16_s(refusedB), refusal);
  for (let i: usize = 0; i < <usize>count; i++) {
    const row = <usize>load<u32>(rows + 4 * i) + PATTERN_BYTES * block;
    const a = v128.load(row);
    const b = v128.load(row, BLOCK_BYTES / 2);
    const restA = WIDE ? v128.load(row, 16) : a;
    const restB = WIDE ? v128.load(row, 48) : b;
    const end = SEEN + BLOCK_BYTES * i;
    work += <u32>(PATTERN_BYTES * i) + 6;
    let clashA = i8x16.splat(0);
    let clashB = i8x16.splat(0);
    for (let at = SEEN; at < end; at += BLOCK_BYTES) {
      clashA = v128.or(clashA, inline.always(areSeen(a, restA, at)));
      clashB = v128.or(clashB, inline.always(areSeen(b, restB, at + BLOCK_BYTES / 2)));
    }
    v128.store(end, a);
    v128.store(end, b, BLOCK_BYTES / 2);
    if (WIDE) v128.store(end, restA, 16);
    if (WIDE) v128.store(end, restB, 48);
    const weight = v128.load16_splat(weights + 2 * i);
    t0 = i16x8.add(t0, v128.and(i16x8.extend_low_i8x16_s(clashA), weight));
    t1 = i16x8.add(t1, v128.and(i16x8.extend_high_i8x16_s(clashA), weight));
    t2 = i16x8.add(t2, v128.and(i16x8.extend_low_i8x16_s(clashB), weight));
    t3 = i16x8.add(t3, v128.and(i16x8.extend_high_i8x16_s(clashB), weight));
    const least = i16x8.min_s(i16x8.min_s(t0, t1), i16x8.min_s(t2, t3));
    if (i8x16.bitmask(i16x8.gt_s(least, ceiling)) === 0xffff) return false;
  }
  v128.store(TOTALS, t0);
  v128.store(TOTALS, t1, 16);
  v128.store(TOTALS, t2, 32);
  v128.store(TOTALS, t3, 48);
  return true;
}

/**
 * Lists the legal guesses whose clashes weigh less than `limit`, as `total << 18 | index`, and returns
 * how many. With `most` above zero only that many of the best are kept, in order. `rows` points to each
 * candidate's patterns, for at most 128 candidates, whose 16-bit `weights` must sum to less than 2^14.
 */
export function fewestClashes(
  rows: usize,
  weights: usize,
  count: i32,
  guessCount: i32,
  illegal: usize,
  limit: i32,
  most: i32,
  out: usize,
): i32 {
  let length = 0;
  work += <u32>guessCount / 32;
  for (let block = 0; block < guessCount && limit > 0; block += 32) {
    if (!totalBlock(rows, weights, count, <usize>block, illegal, limit)) continue;
    for (let lane = 0; lane < min(32, guessCount - block); lane++) {
      const total = <i32>load<u16>(TOTALS + 2 * <usize>lane);
      if (total >= limit) continue;
      const key = ((<u32>total) << INDEX_BITS) | <u32>(block + lane);
      if (most === 0) {
        store<u32>(out + 4 * <usize>length, key);
        length++;
        continue;
      }
      insert(out, length, most, key);
      length = min(length + 1, most);
      if (length === most) limit = <i32>(load<u32>(out + 4 * <usize>(most - 1)) >> INDEX_BITS);
    }
  }
  return length;
}
