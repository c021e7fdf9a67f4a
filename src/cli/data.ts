import type { LoadData } from '../coach/on-demand.ts';

/** The build makes a chunk of each file, which only the commands that need it read. */
export const loadData: LoadData = async (name) =>
  (await import(`../../data/on-demand/${name.replace(/\.json$/, '')}.json`)).default;
