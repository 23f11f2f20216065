// TypeScript compiles each re-export to a getter, which the bundle does not have. Games reach the
// engine only through re-exports, so without this their bots and solvers take twice as long in tests.
import * as authoring from '../../src/authoring';

require.cache[require.resolve('../../src/authoring')].exports = { ...authoring, __esModule: true };
