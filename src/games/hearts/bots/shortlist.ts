import { suitOf } from '../../../authoring';
import type { Card, CardSet } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats } from '../scoring';
import { cautiousCards } from './leads';
import type { Position } from './position';
import { cautiousRating } from './ratings';

const MOST_TO_GIVE = 3;
const MOST_TO_PLAY = 5;

function hasOwnScore(p: Position, card: Card): boolean {
  return card === QUEEN_OF_SPADES || (p.hasJack && card === JACK_OF_DIAMONDS);
}

/** Whether two cards of a hand come to the same thing, because none still in play lies between. */
function areEquals(p: Position, a: Card, b: Card): boolean {
  if (suitOf(a) !== suitOf(b) || hasOwnScore(p, a) || hasOwnScore(p, b)) return false;
  return p.beaten(a) === p.beaten(b) && (p.isLeading || beats(a, p.best) === beats(b, p.best));
}

/** The few different cards that a cautious player would think about, best first. */
export function shortlist(p: Position, cards: CardSet): Card[] {
  return [...cautiousCards(p, cards)]
    .sort((a, b) => cautiousRating(p, b) - cautiousRating(p, a))
    .filter((card, i, ranked) => !ranked.slice(0, i).some((better) => areEquals(p, better, card)))
    .slice(0, p.isPassing ? MOST_TO_GIVE : MOST_TO_PLAY);
}
