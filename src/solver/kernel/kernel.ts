import { feedback, patternCount } from '../../wordle/feedback.ts';
import { InputError } from '../../wordle/input-error.ts';
import { DAILY_LENGTH } from '../../wordle/word.ts';
import { customData } from '../custom-data.ts';
// `npm run build:kernel` writes this file.
import { KERNEL_5 } from './binaries.generated.ts';
import type { instantiate } from './exports.generated.d.ts';
import { pack, packAll } from './packed.ts';

type Address = number;

/** The compiler declares the functions of `assembly/`, where each is described. */
type KernelExports = Awaited<ReturnType<typeof instantiate>>;

const PAGE_BYTES = 65_536;

/** Up to five tiles a pattern takes one byte, and beyond that two. */
export type Patterns = Uint8Array | Uint16Array;

/** The bytes in one plane of `count` words. */
export function strideOf(count: number): number {
  return (count + 31) & ~31;
}

const NO_WEBASSEMBLY =
  'Sidle needs WebAssembly, which is switched off here. On an iPhone, iPad or Mac, Lockdown Mode does that, ' +
  'and you can leave Sidle out of it in Lockdown Mode’s settings.';

const UNSOUND = 'This browser or device cannot run Sidle’s solver correctly. Update it, and try again.';

/** With and without repeated letters, which the kernel colours in different ways. They are cut to length. */
const TRIAL_WORDS = ['cranium', 'reactor', 'speeded', 'erasers', 'abbeyed', 'kebabed', 'fuzzily'];

function compile(length: number): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') throw new InputError(NO_WEBASSEMBLY);
  const text = (length !== DAILY_LENGTH && customData(length).kernel) || KERNEL_5;
  const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  if (!WebAssembly.validate(bytes)) throw new InputError(UNSOUND);
  return new WebAssembly.Module(bytes);
}

// Both are by length.
const compiled: WebAssembly.Module[] = [];
const idle: Kernel[][] = [];

/**
 * One instance of the SIMD kernel for words of one length, and its memory. WebAssembly memory never shrinks and is collected
 * late, so instances are borrowed and given back rather than made for each job.
 */
export class Kernel {
  readonly run: KernelExports;
  // Growing the memory replaces these views: read them again after `reserve`.
  u8!: Uint8Array;
  u16!: Uint16Array;
  u32!: Uint32Array;
  f64!: Float64Array;
  private top = 0;
  private readonly isWide: boolean;

  private constructor(readonly length: number) {
    compiled[length] ??= compile(length);
    this.isWide = patternCount(length) > 256;
    this.run = new WebAssembly.Instance(compiled[length]).exports as unknown as KernelExports;
    this.view();
    if (!this.coloursTruly()) throw new InputError(UNSOUND);
  }

  static borrow(length: number): Kernel {
    idle[length] ??= [];
    const kernel = idle[length].pop() ?? new Kernel(length);
    kernel.top = kernel.run.heapBase();
    return kernel;
  }

  giveBack(): void {
    idle[this.length].push(this);
  }

  /** The memory is the borrower's until `giveBack`, and is not cleared. */
  reserve(bytes: number): Address {
    const address = Math.ceil(this.top / 64) * 64;
    this.top = address + bytes;
    if (this.top > this.u8.length) {
      this.run.memory.grow(Math.ceil((this.top - this.u8.length) / PAGE_BYTES));
      this.view();
    }
    return address;
  }

  /** The bytes that the patterns of `count` words take. */
  patternBytes(count: number): number {
    return (this.isWide ? 2 : 1) * strideOf(count);
  }

  /** A view, which is emptied whenever the memory grows. */
  patternsAt(address: Address, count: number): Patterns {
    return new (this.isWide ? Uint16Array : Uint8Array)(this.run.memory.buffer, address, count);
  }

  putNumbers(numbers: ArrayLike<number>): Address {
    const address = this.reserve(8 * numbers.length);
    this.f64.set(numbers, address / 8);
    return address;
  }

  reservePlanes(count: number): Address {
    return this.reserve((this.length + 26) * strideOf(count));
  }

  putPlanes(packed: Float64Array): Address {
    const planes = this.reservePlanes(packed.length);
    this.run.layOut(this.putNumbers(packed), packed.length, planes);
    return planes;
  }

  /** Safari 16.4 runs SIMD and gets some of it wrong, so a new instance is tried on answers that are known. */
  private coloursTruly(): boolean {
    this.top = this.run.heapBase();
    const words = TRIAL_WORDS.map((word) => word.slice(0, this.length));
    const planes = this.putPlanes(packAll(words));
    const out = this.reserve(this.patternBytes(words.length));
    const patterns = (colour: 'colourAnswers' | 'colourGuesses', word: string): Patterns => {
      this.run[colour](pack(word), planes, words.length, out);
      return this.patternsAt(out, words.length);
    };
    return words.every(
      (word) =>
        patterns('colourAnswers', word).every((pattern, i) => pattern === feedback(word, words[i])) &&
        patterns('colourGuesses', word).every((pattern, i) => pattern === feedback(words[i], word)),
    );
  }

  private view(): void {
    const { buffer } = this.run.memory;
    this.u8 = new Uint8Array(buffer);
    this.u16 = new Uint16Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}

/** The pattern that each answer gives `guess`: `feedback` for a whole list at once. */
export function patternsOf(guess: string, answers: readonly string[]): Patterns {
  const kernel = Kernel.borrow(guess.length);
  const planes = kernel.putPlanes(packAll(answers));
  const out = kernel.reserve(kernel.patternBytes(answers.length));
  kernel.run.colourAnswers(pack(guess), planes, answers.length, out);
  kernel.giveBack();
  return kernel.patternsAt(out, answers.length).slice();
}
