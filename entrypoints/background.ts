import { defineBackground } from 'wxt/utils/define-background';
import { startWorker } from '../src/background/start-worker.ts';

export default defineBackground(startWorker);
