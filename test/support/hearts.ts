import { CardSet, JOKER, cardText, games } from '../../src';
import { liveMatch } from './matches';

const PACK = [...CardSet.where((card) => card !== JOKER)].map(cardText);

/** A deck that deals each seat these cards, and then whatever is left, clubs first. */
export function dealing(...named) {
  const hands = [0, 1, 2, 3].map((seat) => named[seat]?.split(' ').filter(Boolean) ?? []);
  const rest = PACK.filter((card) => !hands.flat().includes(card));
  for (const hand of hands) hand.push(...rest.splice(0, 13 - hand.length));
  return hands[0].flatMap((_, i) => hands.map((hand) => hand[i]));
}

/** "2C 3C 4C ..." */
export const wholeSuit = (letter) => PACK.filter((card) => card.endsWith(letter)).join(' ');

/** A deal with no pass, after these cards have been played. */
export function position(hands, plays = '', rules = {}) {
  const options = { seed: 1, deck: dealing(...hands), rules: { pass: 'hold', ...rules } };
  const match = liveMatch(games.hearts, options);
  for (const card of plays.split(' ').filter(Boolean)) match.play(`play ${card}`);
  return match;
}
