import { cardsText, counted, listOf, pipsOf, rankOf } from '../../../authoring';
import type { Card, Situation, Strategy } from '../../../authoring';
import { LIMIT, byRank, otherThan, scoredFor, seriesOf } from '../rules';
import type { Seen, Table } from '../rules';
import { Averages, pointsAfter, splitOf, unseenBy } from './normal';
import type { Split } from './normal';

function whyDiscard(t: Seen, split: Split): string {
  const averages = new Averages(unseenBy(t));
  const [hand, crib] = [averages.hand(split), averages.crib(split)].map((mean) => mean.toFixed(1));
  const whose = t.seat === t.dealer.seat ? 'your' : 'their';
  return `${cardsText(byRank(split.kept))} averages ${hand}, and ${whose} crib ${crib}`;
}

function replyTo(t: Seen, card: Card, situation: Situation<Table>): string {
  const rival = otherThan(t.seat);
  const possible = [...situation.mayHold(rival)];
  const replies = possible.filter((reply) => t.vars.count + pipsOf(card) + pipsOf(reply) <= LIMIT);
  if (t.hands[rival].size === 0 || replies.length === 0) return 'to which they cannot add';
  const { length } = replies.filter((reply) => pointsAfter(t, card, reply) > 0);
  if (length === 0) return 'on which they can make no combination';
  return `on which ${length} of the ${counted(possible.length, 'card')} they may hold would score`;
}

function holdsThird(t: Seen, card: Card): boolean {
  const fits = t.vars.count + 3 * pipsOf(card) <= LIMIT && t.hands[otherThan(t.seat)].size > 0;
  return fits && [...t.hand].some((each) => each !== card && rankOf(each) === rankOf(card));
}

function whyPlay(t: Seen, card: Card, situation: Situation<Table>): string {
  const [points, count] = [pointsAfter(t, card), t.vars.count + pipsOf(card)];
  if (points > 0) return `scores ${points} for ${listOf(scoredFor([...seriesOf(t), card], count))}`;
  if (holdsThird(t, card)) return `makes ${count}, and if they pair it you hold a third`;
  return `makes ${count}, ${replyTo(t, card, situation)}`;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, card, situation, move) => {
  if (command === 'play') return whyPlay(t, card, situation);
  return whyDiscard(t, splitOf(t, card, situation.moves.argumentOf(move, 1)));
};
