export { buildOnDemand as setup } from '../scripts/build/on-demand.ts';
