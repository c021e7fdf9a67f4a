import { servePictures } from '../ui/pictures/worker.ts';

servePictures();
