import { fromHistory } from './chooser';
import { Forecaster } from './forecaster';
import { SIMPLE_PATTERNS } from './patterns';

/** Looks for the few patterns that people most often fall into. */
export const normal = fromHistory(() => new Forecaster(SIMPLE_PATTERNS));
