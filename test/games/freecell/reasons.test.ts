import { cardsIn, games } from '../../../src';
import { HOME_CLAIMS, alternates, claim, uncoveringClaims } from '../../support/patience-reasons';
import { describeReasons } from '../../support/reasons';

describeReasons(games.freecell, {
  tables: [{ moves: 200, rules: { 'auto-play': 'off' } }],
  claims: [
    ...uncoveringClaims(alternates),
    ...HOME_CLAIMS,
    claim(/^frees a cell$/, ({ before, after }) => cardsIn(after.cells) < cardsIn(before.cells)),
  ],
});
