import { feedback } from '../../wordle/feedback.ts';
import { InputError } from '../../wordle/input-error.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import type { instantiate } from './exports.generated.d.ts';
import { pack } from './packed.ts';

type Address = number;

/** The compiler declares the functions of `assembly/`, where each is described. */
type KernelExports = Awaited<ReturnType<typeof instantiate>>;

const PAGE_BYTES = 65_536;
export const PLANE_COUNT = 31;

/** The bytes in one plane of `count` words. */
export function strideOf(count: number): number {
  return (count + 31) & ~31;
}

const NO_WEBASSEMBLY =
  'Sidle needs WebAssembly, which is switched off here. On an iPhone, iPad or Mac, Lockdown Mode does that, ' +
  'and you can leave Sidle out of it in Lockdown Mode’s settings.';

const UNSOUND = 'This browser or device cannot run Sidle’s solver correctly. Update it, and try again.';

/** With and without repeated letters, which the kernel colours in different ways. */
const TRIAL_WORDS = ['crane', 'react', 'speed', 'erase', 'abbey', 'kebab', 'fuzzy'];

function compile(): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') throw new InputError(NO_WEBASSEMBLY);
  const bytes = Uint8Array.from(atob(KERNEL_BASE64), (c) => c.charCodeAt(0));
  if (!WebAssembly.validate(bytes)) throw new InputError(UNSOUND);
  return new WebAssembly.Module(bytes);
}

let compiled: WebAssembly.Module | undefined;
const idle: Kernel[] = [];

/**
 * One instance of the SIMD kernel and its memory. WebAssembly memory never shrinks and is collected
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

  private constructor() {
    compiled ??= compile();
    this.run = new WebAssembly.Instance(compiled).exports as unknown as KernelExports;
    this.view();
    if (!this.coloursTruly()) throw new InputError(UNSOUND);
  }

  static borrow(): Kernel {
    const kernel = idle.pop() ?? new Kernel();
    kernel.top = kernel.run.heapBase();
    return kernel;
  }

  giveBack(): void {
    idle.push(this);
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

  putWords(packed: Uint32Array): Address {
    const address = this.reserve(4 * packed.length);
    this.u32.set(packed, address / 4);
    return address;
  }

  putNumbers(numbers: ArrayLike<number>): Address {
    const address = this.reserve(8 * numbers.length);
    this.f64.set(numbers, address / 8);
    return address;
  }

  putPlanes(packed: Uint32Array): Address {
    const planes = this.reserve(PLANE_COUNT * strideOf(packed.length));
    this.run.layOut(this.putWords(packed), packed.length, planes);
    return planes;
  }

  /** Safari 16.4 runs SIMD and gets some of it wrong, so a new instance is tried on answers that are known. */
  private coloursTruly(): boolean {
    this.top = this.run.heapBase();
    const count = TRIAL_WORDS.length;
    const planes = this.putPlanes(Uint32Array.from(TRIAL_WORDS, pack));
    const [asGuess, asAnswer] = [this.reserve(strideOf(count)), this.reserve(strideOf(count))];
    return TRIAL_WORDS.every((word) => {
      this.run.colourAnswers(pack(word), planes, count, asGuess);
      this.run.colourGuesses(pack(word), planes, count, asAnswer);
      return TRIAL_WORDS.every(
        (other, i) =>
          this.u8[asGuess + i] === feedback(word, other) && this.u8[asAnswer + i] === feedback(other, word),
      );
    });
  }

  private view(): void {
    const { buffer } = this.run.memory;
    this.u8 = new Uint8Array(buffer);
    this.u16 = new Uint16Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}
