// A sparring partner, after the description of MARJJ from the EAAI 2021 challenge: it looks one draw
// ahead, and after its third turn knocks only with gin. It shares no code with the game's bots.

import { CardSet, JOKER, card, cardText } from '../../../dist';
import { deadwoodAfterDiscard, deadwoodOf, unmeldedOf } from '../../../dist';

const EAGER_TURNS = 3;
const PACK = CardSet.where((each) => each !== JOKER);

const setOf = (names: string[]): CardSet => CardSet.of(...names.map((name) => card(name)));

/** The deadwood that ten cards are left with after one more draw, summed over all that may come. */
function outlook(kept: CardSet, draws: CardSet[]): number {
  return draws.reduce((sum, drawn) => sum + deadwoodAfterDiscard(kept.or(drawn)), 0);
}

function isWanted(hand: CardSet, upcard: number): boolean {
  const eleven = hand.or(CardSet.of(upcard));
  return !unmeldedOf(eleven).has(upcard) && deadwoodAfterDiscard(eleven) < deadwoodOf(hand);
}

function discardOrKnock({ legal, hand: names, piles, vars }): string {
  const hand = setOf(names);
  const allowed = setOf(names.filter((name) => legal.includes(`discard ${name}`)));
  const cheapest = allowed.best((each) => -deadwoodOf(hand, each));
  const knock = `knock ${cardText(cheapest)}`;
  const isEarly = vars.turns < 2 * EAGER_TURNS;
  if (legal.includes(knock) && (isEarly || deadwoodOf(hand, cheapest) === 0)) return knock;
  const draws = [...PACK.without(hand).without(setOf(piles.discard))].map((c) => CardSet.of(c));
  const best = allowed.best((each) => -outlook(hand.without(CardSet.of(each)), draws));
  return `discard ${cardText(best)}`;
}

export default {
  choose(observation) {
    const { phase, legal, hand, piles } = observation;
    if (phase === 'discarding') return discardOrKnock(observation);
    if (legal.includes('hit') && isWanted(setOf(hand), card(piles.discard.at(-1)))) return 'hit';
    return legal.includes('pick') ? 'pick' : 'pass';
  },
};
