import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { servePictures } from '../src/ui/pictures/worker.ts';

export default defineUnlistedScript(servePictures);
