import { playerWith } from './plans';

/** Looks two or three moves ahead. */
export const normal = playerWith(30);
