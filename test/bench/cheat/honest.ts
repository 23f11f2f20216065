// A Cheat player who tells the truth when it can, and challenges only a claim that its own hand
// disproves. With none of the rank, it lays one card at random.

import { rankText } from '../../../src/cards/card';
import { SeededRandom } from '../../../src/cards/random';

export default (_game, { seed }) => {
  const random = new SeededRandom(seed);
  const choose = ({ hand, piles, phase, vars }) => {
    const due = hand.filter((card) => card.slice(0, -1) === rankText(vars.rank));
    if (phase === 'doubting') return due.length + piles.claim.length > 4 ? 'cheat' : 'accept';
    if (due.length > 0) return `lay ${due[0]}`;
    return piles.claim.length > 0 ? 'claim' : `lay ${hand[random.below(hand.length)]}`;
  };
  return { choose };
};
