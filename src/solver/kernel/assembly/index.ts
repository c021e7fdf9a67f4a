// AssemblyScript, compiled to WebAssembly SIMD by `npm run build:kernel`. The caller owns all memory
// from `heapBase` up.
export { costByRank, massCost, scoreByMass, scoreBySize } from './buckets';
export { clashesOf, fewestClashes, takeWork } from './clashes';
export { colourAnswers, colourGuesses } from './colours';
export { layOut, markIllegal } from './planes';

export function heapBase(): usize {
  return __heap_base;
}
