import { playerWith } from './plans';
import { FULL_SEARCH } from './solver';

export const hard = playerWith(FULL_SEARCH);
