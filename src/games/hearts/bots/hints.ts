import { HEARTS, cardText, suitName, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats, isPoint } from '../scoring';
import type { Seen } from '../table';
import { canShoot, moonRating } from './moon';
import { Position } from './position';
import { isTopSpade } from './ratings';
import { shortlist } from './shortlist';

type Reason = string | undefined;

/** For a card that leaves the hand without following suit: given or thrown. */
function whyShed(p: Position, card: Card): Reason {
  const suit = suitOf(card);
  if (card === QUEEN_OF_SPADES) return 'gets rid of the queen of spades';
  if (p.queenOut && isTopSpade(card)) return 'sheds a spade that the queen could fall on';
  if (p.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  if (p.height(card) >= 0.5) return `sheds one of the high ${suitName(suit)}`;
  return p.length(suit) <= 3 ? `shortens your ${suitName(suit)}` : undefined;
}

function whyLead(p: Position, card: Card): Reason {
  const suit = suitOf(card);
  if (p.isHighest(card)) {
    return p.soleTaker === p.seat ? 'is sure to win, and the moon is still on' : 'is sure to win';
  }
  if (p.queenOut && beats(QUEEN_OF_SPADES, card)) return 'helps to drive out the queen of spades';
  if (p.beaten(card) === 0) return 'is sure to lose the trick';
  if (p.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  return `beats ${p.beaten(card)} of the ${p.outstanding(suit)} ${suitName(suit)} that the others hold`;
}

function whyOvertake(p: Position, card: Card): Reason {
  const isClean = p.atStake === 0 && !isPoint(card);
  if (p.behind > 0 && !p.isHighest(card)) {
    return p.lateness === 0 ? 'the first trick is a safe time for a high card' : undefined;
  }
  if (p.jackAtStake || (p.hasJack && card === JACK_OF_DIAMONDS)) return 'wins the jack of diamonds';
  if (isClean) return `wins a trick with no points in it${p.behind > 0 ? ' so far' : ''}`;
  if (p.threat > 0) return 'takes points, so that nobody can shoot the moon';
  return canShoot(p) ? 'wins the trick, and the moon is still on' : undefined;
}

function whyFollow(p: Position, card: Card): Reason {
  if (beats(card, p.best)) return whyOvertake(p, card);
  if (card === QUEEN_OF_SPADES) return `drops the queen under ${cardText(p.best)}`;
  return `stays under ${cardText(p.best)}`;
}

/** A card that only a player who is after the moon would think of giving. */
function isForTheMoon(t: Seen, p: Position, card: Card): boolean {
  const hand = t.hand.toSet();
  return card === hand.best((each) => moonRating(p, each)) && !shortlist(p, hand).includes(card);
}

/** States only what is certain from this seat. */
export function explain(t: Seen, command: string, card: Card): Reason {
  const p = new Position().read(t);
  if (command === 'give')
    return isForTheMoon(t, p, card) ? 'aims to shoot the moon' : whyShed(p, card);
  if (p.isLeading) return whyLead(p, card);
  if (suitOf(card) === suitOf(p.best)) return whyFollow(p, card);
  return whyShed(p, card) ?? (suitOf(card) === HEARTS ? 'puts a point in the trick' : undefined);
}
