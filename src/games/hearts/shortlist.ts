import { suitOf } from '../../authoring';
import type { Card, CardSet } from '../../authoring';
import { cautiousMerit } from './merits';
import type { Outlook } from './outlook';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats } from './values';

const MOST_TO_GIVE = 3;
const MOST_TO_PLAY = 5;

function hasOwnScore(o: Outlook, card: Card): boolean {
  return card === QUEEN_OF_SPADES || (o.hasJack && card === JACK_OF_DIAMONDS);
}

/** Whether two cards of a hand come to the same thing, because none still in play lies between. */
function areEquals(o: Outlook, a: Card, b: Card): boolean {
  if (suitOf(a) !== suitOf(b) || hasOwnScore(o, a) || hasOwnScore(o, b)) return false;
  return o.beaten(a) === o.beaten(b) && (o.isLeading || beats(a, o.best) === beats(b, o.best));
}

/** The few different cards that a cautious player would think about, best first. */
export function shortlist(o: Outlook, cards: CardSet): Card[] {
  return [...cards]
    .sort((a, b) => cautiousMerit(o, b) - cautiousMerit(o, a))
    .filter((card, i, ranked) => !ranked.slice(0, i).some((better) => areEquals(o, better, card)))
    .slice(0, o.isPassing ? MOST_TO_GIVE : MOST_TO_PLAY);
}
