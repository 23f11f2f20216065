import { fromHistory } from './chooser';
import { Forecaster } from './forecaster';
import { ALL_PATTERNS } from './patterns';

/** Looks for every pattern, including those of an opponent who is predicting it in turn. */
export const hard = fromHistory(() => new Forecaster(ALL_PATTERNS));
