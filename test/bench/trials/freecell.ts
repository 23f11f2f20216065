import { alone } from '../trial';

// The `patience` section of the benchmark follows `hard` through the numbered deals.
export default [alone('normal', 'cells=4', 200)];
