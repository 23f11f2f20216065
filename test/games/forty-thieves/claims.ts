import { HOME_CLAIMS, claim, goesDown, uncoveringClaims } from '../../support/patience-reasons';
import { suit } from '../../support/reasons';

export default {
  tables: [{ moves: 200 }],
  claims: [
    ...uncoveringClaims((card, onto) => goesDown(card, onto) && suit(card) === suit(onto)),
    ...HOME_CLAIMS,
    claim(
      /^empties the waste$/,
      ({ before, after }) => before.waste.size > after.waste.size && !after.waste.size,
    ),
    [/^you have yet to see (\d+) cards? of the deck$/, ({ deck }, count) => deck.length === +count],
  ],
};
