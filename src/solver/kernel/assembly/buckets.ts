// Scores of many guesses against one list of candidates, each from the buckets that the guess makes.
// A `score` function takes packed guesses, the candidates' planes and a scratch plane, and writes an f64 a guess.
import { colourAnswers } from './colours';
import { patternAt } from './planes';

// Four tallies side by side, so that a run of equal patterns does not wait on one counter.
const TALLY_BYTES: usize = 4 * PATTERNS;
const SIZES = memory.data(16 * PATTERNS, 16);
const MASSES = memory.data(8 * PATTERNS, 16);

function bump(counter: usize): i32 {
  const before = load<i32>(counter);
  store<i32>(counter, before + 1);
  return before;
}

function sizeCounter(patterns: usize, i: i32): usize {
  return SIZES + 4 * patternAt(patterns, <usize>i);
}

function combine(score: f64, term: f64, worst: bool): f64 {
  if (!worst) return score + term;
  return term > score ? term : score;
}

function scoreFew(patterns: usize, count: i32, costs: usize, worst: bool): f64 {
  for (let i = 0; i < count; i++) bump(sizeCounter(patterns, i));
  let score: f64 = 0;
  for (let i = 0; i < count; i++) {
    const counter = sizeCounter(patterns, i);
    score = combine(score, load<f64>(costs + 8 * <usize>load<i32>(counter)), worst);
    store<i32>(counter, 0);
  }
  return score;
}

function scoreMany(patterns: usize, count: i32, costs: usize, worst: bool): f64 {
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    bump(sizeCounter(patterns, i));
    bump(sizeCounter(patterns, i + 1) + TALLY_BYTES);
    bump(sizeCounter(patterns, i + 2) + 2 * TALLY_BYTES);
    bump(sizeCounter(patterns, i + 3) + 3 * TALLY_BYTES);
  }
  for (; i < count; i++) bump(sizeCounter(patterns, i));
  let score: f64 = 0;
  for (let at = SIZES; at < SIZES + TALLY_BYTES; at += 4) {
    const size =
      load<i32>(at) +
      load<i32>(at, TALLY_BYTES) +
      load<i32>(at, 2 * TALLY_BYTES) +
      load<i32>(at, 3 * TALLY_BYTES);
    score = combine(score, load<f64>(costs + 8 * <usize>size), worst);
  }
  memory.fill(SIZES, 0, 4 * TALLY_BYTES);
  return score;
}

/** The sum, or with `worst` the largest, of `costs[size]` over the buckets. `costs[0]` must be 0. */
export function scoreBySize(
  guesses: usize,
  guessCount: i32,
  planes: usize,
  count: i32,
  scratch: usize,
  costs: usize,
  worst: bool,
  out: usize,
): void {
  for (let g: usize = 0; g < <usize>guessCount; g++) {
    colourAnswers(load<f64>(guesses + 8 * g), planes, count, scratch);
    const score =
      count < PATTERNS ? scoreFew(scratch, count, costs, worst) : scoreMany(scratch, count, costs, worst);
    store<f64>(out + 8 * g, score);
  }
}

const LOG_STEPS = 4096;
const LOGS = memory.data(8 * (LOG_STEPS + 1), 16);
for (let i = 0; i <= LOG_STEPS; i++) store<f64>(LOGS + 8 * <usize>i, Math.log2(1 + <f64>i / LOG_STEPS));

/** The exponent plus an interpolated table: within 2e-8 of log₂, and several times as fast. */
function quickLog(value: f64): f64 {
  const bits = reinterpret<i64>(value);
  const at = LOGS + 8 * <usize>((bits >> 40) & (LOG_STEPS - 1));
  const between = <f64>(bits & 0xffffffffff) / 0x10000000000;
  return <f64>((bits >> 52) - 1023) + load<f64>(at) + between * (load<f64>(at, 8) - load<f64>(at));
}

/** Whole numbers, so that the order in which buckets are added cannot break a tie. */
export function massCost(mass: f64, measure: i32): f64 {
  if (measure === 0) return Math.floor(mass * quickLog(mass));
  return measure === 1 ? Math.floor((mass * mass) / 4194304) : mass;
}

/** Over the buckets' total weights m: the sum of m log m (measure 0) or of m² (1), or the largest (2). */
export function scoreByMass(
  guesses: usize,
  guessCount: i32,
  planes: usize,
  count: i32,
  scratch: usize,
  weights: usize,
  measure: i32,
  out: usize,
): void {
  for (let g: usize = 0; g < <usize>guessCount; g++) {
    colourAnswers(load<f64>(guesses + 8 * g), planes, count, scratch);
    for (let i: usize = 0; i < <usize>count; i++) {
      const at = MASSES + 8 * patternAt(scratch, i);
      store<f64>(at, load<f64>(at) + load<f64>(weights + 8 * i));
    }
    let score: f64 = 0;
    for (let i: usize = 0; i < <usize>min(count, PATTERNS); i++) {
      const at = MASSES + 8 * (count < PATTERNS ? patternAt(scratch, i) : i);
      const mass = load<f64>(at);
      if (mass === 0) continue;
      score = combine(score, massCost(mass, measure), measure === 2);
      store<f64>(at, 0);
    }
    store<f64>(out + 8 * g, score);
  }
}

/** For one guess, the sum over the candidates of weight × `costs[how many came before it in its bucket]`. */
export function costByRank(
  guess: f64,
  planes: usize,
  count: i32,
  scratch: usize,
  weights: usize,
  costs: usize,
): f64 {
  colourAnswers(guess, planes, count, scratch);
  let score: f64 = 0;
  for (let i = 0; i < count; i++) {
    const rank = <usize>bump(sizeCounter(scratch, i));
    score += load<f64>(weights + 8 * <usize>i) * load<f64>(costs + 8 * rank);
  }
  if (count > PATTERNS / 5) memory.fill(SIZES, 0, TALLY_BYTES);
  else for (let i = 0; i < count; i++) store<i32>(sizeCounter(scratch, i), 0);
  return score;
}
