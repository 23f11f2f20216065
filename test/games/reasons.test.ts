import { games } from '../../src';
import { expectTrueReasons } from '../support/reasons';

describe('the reasons that hints give', () => {
  for (const game of Object.values(games).filter((each) => each.definition.strategy?.explain)) {
    it(`are all true of their move in ${game.title}`, async () => {
      expectTrueReasons(game, (await import(`./${game.id}/claims`)).default);
    });
  }
});
