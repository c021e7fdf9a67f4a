// AssemblyScript, compiled to WebAssembly SIMD by `npm run build:kernel`. The caller owns all memory
// from `heapBase` up.
export { massCost, scoreByMass, scoreByRank, scoreBySize } from './buckets';
export { fewestClashes, takeWork } from './clashes';
export { colourAnswers, colourGuesses } from './colours';
export { layOut, markIllegal } from './planes';

export function heapBase(): usize {
  return __heap_base;
}
