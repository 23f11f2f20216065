import { playerWith } from './plans';

export const hard = playerWith(2000);
