import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { servePictures } from '../src/picture/worker.ts';

export default defineUnlistedScript(servePictures);
