import { servePictures } from '../picture/worker.ts';

servePictures();
