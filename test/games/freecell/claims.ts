import { cardsIn } from '../../../src';
import { HOME_CLAIMS, alternates, claim, uncoveringClaims } from '../../support/patience-reasons';

export default {
  tables: [{ moves: 200, rules: { 'auto-play': 'off' } }],
  claims: [
    ...uncoveringClaims(alternates),
    ...HOME_CLAIMS,
    claim(/^frees a cell$/, ({ before, after }) => cardsIn(after.cells) < cardsIn(before.cells)),
  ],
};
