import { HEARTS, cardText, suitName, suitOf } from '../../authoring';
import type { Card } from '../../authoring';
import { isTopSpade } from './merits';
import { boldMerit, canShoot } from './moon';
import { Outlook } from './outlook';
import type { Seen } from './rules';
import { shortlist } from './shortlist';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats, isPoint } from './values';

type Reason = string | undefined;

/** For a card that leaves the hand without following suit: given or thrown. */
function whyShed(o: Outlook, card: Card): Reason {
  const suit = suitOf(card);
  if (card === QUEEN_OF_SPADES) return 'gets rid of the queen of spades';
  if (o.queenOut && isTopSpade(card)) return 'sheds a spade that the queen could fall on';
  if (o.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  if (o.height(card) >= 0.5) return `sheds one of the high ${suitName(suit)}`;
  return o.length(suit) <= 3 ? `shortens your ${suitName(suit)}` : undefined;
}

function whyLead(o: Outlook, card: Card): Reason {
  const suit = suitOf(card);
  if (o.isHighest(card)) {
    return o.soleTaker === o.seat ? 'is sure to win, and the moon is still on' : 'is sure to win';
  }
  if (o.queenOut && beats(QUEEN_OF_SPADES, card)) return 'helps to drive out the queen of spades';
  if (o.beaten(card) === 0) return 'is sure to lose the trick';
  if (o.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  return `beats ${o.beaten(card)} of the ${o.outstanding(suit)} ${suitName(suit)} that the others hold`;
}

function whyOvertake(o: Outlook, card: Card): Reason {
  const isClean = o.atStake === 0 && !isPoint(card);
  if (o.behind > 0 && !o.isHighest(card)) {
    return o.lateness === 0 ? 'the first trick is a safe time for a high card' : undefined;
  }
  if (o.jackAtStake || (o.hasJack && card === JACK_OF_DIAMONDS)) return 'wins the jack of diamonds';
  if (isClean) return `wins a trick with no points in it${o.behind > 0 ? ' so far' : ''}`;
  if (o.threat > 0) return 'takes points, so that nobody can shoot the moon';
  return canShoot(o) ? 'wins the trick, and the moon is still on' : undefined;
}

function whyFollow(o: Outlook, card: Card): Reason {
  if (beats(card, o.best)) return whyOvertake(o, card);
  if (card === QUEEN_OF_SPADES) return `drops the queen under ${cardText(o.best)}`;
  return `stays under ${cardText(o.best)}`;
}

/** A card that only a player who is after the moon would think of giving. */
function isForTheMoon(t: Seen, o: Outlook, card: Card): boolean {
  const hand = t.hand.toSet();
  return card === hand.best((each) => boldMerit(o, each)) && !shortlist(o, hand).includes(card);
}

/** States only what is certain from this seat. */
export function explain(t: Seen, command: string, card: Card): Reason {
  const o = new Outlook().read(t);
  if (command === 'give')
    return isForTheMoon(t, o, card) ? 'aims to shoot the moon' : whyShed(o, card);
  if (o.isLeading) return whyLead(o, card);
  if (suitOf(card) === suitOf(o.best)) return whyFollow(o, card);
  return whyShed(o, card) ?? (suitOf(card) === HEARTS ? 'puts a point in the trick' : undefined);
}
