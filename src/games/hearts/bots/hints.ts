import { HEARTS, cardText, highRankOf, suitName, suitOf } from '../../../authoring';
import type { Card, Situation, Strategy } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats, isPoint } from '../rules';
import type { Table } from '../rules';
import { givesForTheMoon, passedForTheMoon } from './hard';
import { canShoot, isTopSpade } from './normal';
import { Position } from './position';

type Reason = string | undefined;

function isHigh(card: Card): boolean {
  return highRankOf(card) >= 10;
}

/** For a card that leaves the hand without following suit: given or thrown. */
function whyShed(p: Position, card: Card): Reason {
  const suit = suitOf(card);
  if (card === QUEEN_OF_SPADES) return 'gets rid of the queen of spades';
  if (p.queenOut && isTopSpade(card)) return 'sheds a spade that the queen could fall on';
  if (p.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  if (isHigh(card)) return `sheds one of the high ${suitName(suit)}`;
  if (p.isHighest(card)) return `nobody else holds a higher ${suitName(suit).slice(0, -1)}`;
  return p.length(suit) <= 3 ? `shortens your ${suitName(suit)}` : undefined;
}

function whyLead(p: Position, card: Card): Reason {
  const suit = suitOf(card);
  if (p.isHighest(card)) return 'is sure to win';
  if (p.queenOut && beats(QUEEN_OF_SPADES, card)) return 'helps to drive out the queen of spades';
  if (p.beaten(card) === 0) return 'is sure to lose the trick';
  if (p.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  return `beats ${p.beaten(card)} of the ${p.outstanding(suit)} ${suitName(suit)} that the others hold`;
}

function whyOvertake(p: Position, card: Card): Reason {
  const isClean = p.atStake === 0 && !isPoint(card);
  if (p.behind > 0 && !p.isHighest(card)) {
    return p.lateness === 0 && isHigh(card)
      ? 'the first trick is a safe time for a high card'
      : undefined;
  }
  if (p.jackAtStake || (p.hasJack && card === JACK_OF_DIAMONDS)) return 'wins the jack of diamonds';
  if (isClean) return `wins a trick with no points in it${p.behind > 0 ? ' so far' : ''}`;
  if (p.threat > 0) return 'takes points, so that nobody can shoot the moon';
  return 'wins the trick';
}

function whyFollow(p: Position, card: Card): Reason {
  if (beats(card, p.best)) return whyOvertake(p, card);
  if (card === QUEEN_OF_SPADES) return `drops the queen under ${cardText(p.best)}`;
  return `stays under ${cardText(p.best)}`;
}

function whyPlay(p: Position, card: Card): Reason {
  if (p.isLeading) return whyLead(p, card);
  if (suitOf(card) === suitOf(p.best)) return whyFollow(p, card);
  return whyShed(p, card) ?? (suitOf(card) === HEARTS ? 'puts a point in the trick' : undefined);
}

/** Whether this card is sure to leave points to another player. */
function concedesPoints(p: Position, card: Card): boolean {
  const loses = p.isLeading ? p.beaten(card) === 0 && !p.isHighest(card) : !beats(card, p.best);
  return loses && (p.atStake > 0 || isPoint(card));
}

/** For a player who passed for the moon, or who has taken every point and is about to win more. */
function stateOfTheMoon(p: Position, card: Card, situation: Situation<Table>): Reason {
  const isOn = canShoot(p) && !concedesPoints(p, card);
  if (passedForTheMoon(situation)) return `the moon is ${isOn ? 'still on' : 'off'}`;
  const wins = p.isHighest(card) && (p.isLeading || beats(card, p.best));
  return wins && p.soleTaker === p.seat ? 'the moon is still on' : undefined;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, card, situation) => {
  const p = new Position().read(t);
  if (command === 'give') {
    const isFirst = t.passed[t.seat].size === 0;
    return isFirst && givesForTheMoon(t, p, card) ? 'aims to shoot the moon' : whyShed(p, card);
  }
  const reasons = [whyPlay(p, card), stateOfTheMoon(p, card, situation)];
  return reasons.filter(Boolean).join(', and ') || undefined;
};
