// The lines that explain a score. They are built only when somebody is listening.

import { cardText, counted } from '../../authoring';
import type { Card, Melding, Seat } from '../../authoring';
import { BONUSES, GAME_BONUS, boxesOf, shownHands } from './scoring';
import type { Seen } from './table';

export function cardsText(cards: readonly Card[]): string {
  return cards.map(cardText).join(' ');
}

function handText({ melds, laidOff, unmelded, deadwood }: Melding): string {
  const melded = melds.length > 0 ? melds.map(cardsText).join(', ') : 'nothing';
  const laid = laidOff.length > 0 ? ` and lay{s} off ${cardsText(laidOff)}` : '';
  const left = deadwood > 0 ? `Deadwood ${deadwood}: ${cardsText(unmelded)}.` : 'No deadwood.';
  return `{You} meld{s} ${melded}${laid}. ${left}`;
}

export function knockersHand(t: Seen): string {
  return handText(shownHands(t)[0]);
}

export function defendersHand(t: Seen): string {
  return handText(shownHands(t)[1]);
}

export function roundResult(t: Seen): string {
  const [knocker, defender] = shownHands(t).map(({ deadwood }) => deadwood);
  const { gin, bigGin, undercut } = BONUSES[t.options.scoring];
  const scores = '{You} score{s} {n}';
  if (t.hands[t.vars.knocker].size > 10)
    return `Big gin! ${scores}: a bonus of ${bigGin} + ${defender} deadwood.`;
  if (knocker === 0) return `Gin! ${scores}: a bonus of ${gin} + ${defender} deadwood.`;
  if (knocker < defender) return `${scores}: the difference in deadwood, ${defender} - ${knocker}.`;
  return `Undercut! ${scores}: a bonus of ${undercut} + the difference, ${knocker} - ${defender}.`;
}

export function winnersTotal(t: Seen): string {
  return totalText(t, t.lasting.winner, GAME_BONUS);
}

export function losersTotal(t: Seen): string {
  return totalText(t, t.seatAfter(t.lasting.winner), 0);
}

function totalText(t: Seen, seat: Seat, gameBonus: number): string {
  const boxes = boxesOf(t, seat);
  const forGame = gameBonus > 0 ? ` + ${gameBonus} for the game` : '';
  const forRounds = ` + ${boxes} for ${counted(t.lasting.roundsWon[seat], 'round')} won`;
  const total = t.scores[seat] + gameBonus + boxes;
  return `{Your} total: ${t.scores[seat]}${forGame}${forRounds} = ${total}.`;
}
