import { CardSet, JOKER, cardText, games } from '../../src';
import { liveMatch } from './matches';

const PACK = [...CardSet.where((card) => card !== JOKER)].map(cardText);

const LEFT_OUT = { 3: ['2D'], 4: [], 5: ['2C', '2D'] };

/** A deck that deals each seat its named cards, and then whatever is left of a pack, clubs first. */
export function dealingFrom({ seats = 4, without = LEFT_OUT[seats], extra = [] }, named) {
  const pack = [...PACK.filter((card) => !without.includes(card)), ...extra];
  const hands = Array.from({ length: seats }, (_, i) => named[i]?.split(' ').filter(Boolean) ?? []);
  const rest = pack.filter((card) => !hands.flat().includes(card));
  for (const hand of hands) hand.push(...rest.splice(0, pack.length / seats - hand.length));
  return hands[0].flatMap((_, i) => hands.map((hand) => hand[i]));
}

export const dealing = (...named) => dealingFrom({}, named);

/** "2C 3C 4C ..." */
export const wholeSuit = (letter) => PACK.filter((card) => card.endsWith(letter)).join(' ');

/** A deal with no pass, after these cards have been played. */
export function position(hands, plays = '', rules = {}, players = 4) {
  const deck = dealingFrom({ seats: players }, hands);
  const options = { seed: 1, players, deck, rules: { pass: 'hold', ...rules } };
  const match = liveMatch(games.hearts, options);
  for (const card of plays.split(' ').filter(Boolean)) match.play(`play ${card}`);
  return match;
}
