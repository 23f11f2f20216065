import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src';

describe('hint reasons', () => {
  it('are checked for every bundled game that gives any', () => {
    const unchecked = Object.values(games)
      .filter((game) => game.definition.strategy?.explain !== undefined)
      .filter(({ id }) => !existsSync(join(__dirname, id, 'reasons.test.ts')));
    expect(unchecked.map(({ id }) => id)).to.eql([]);
  });
});
