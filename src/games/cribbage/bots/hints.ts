import { cardsText, counted, listOf, pipsOf, rankOf, sameTeam } from '../../../authoring';
import type { Card, Situation, Strategy } from '../../../authoring';
import { LIMIT, byRank, combinationsOf, scoredFor, seriesOf, showAt, worthOf } from '../rules';
import type { Seen, Table } from '../rules';
import { Averages, pointsAfter, splitBy, unseenBy } from './normal';
import type { Split } from './normal';

function whyDiscard(t: Seen, split: Split): string {
  const averages = new Averages(unseenBy(t));
  const [hand, crib] = [averages.hand(split), averages.crib(split)].map((mean) => mean.toFixed(1));
  const whose = sameTeam(t, t.seat, t.dealer.seat) ? 'your' : 'their';
  return `${cardsText(byRank(split.kept))} averages ${hand}, and ${whose} crib ${crib}`;
}

function replyTo(t: Seen, card: Card, situation: Situation<Table>): string {
  const rival = t.seatAfter(t.seat);
  const they = t.seats === 2 ? 'they' : 'the next player';
  const possible = [...situation.mayHold(rival)];
  const replies = possible.filter((reply) => t.vars.count + pipsOf(card) + pipsOf(reply) <= LIMIT);
  if (t.hands[rival].size === 0 || replies.length === 0) return `to which ${they} cannot add`;
  const { length } = replies.filter((reply) => pointsAfter(t, card, reply) > 0);
  if (length === 0) return `on which ${they} can make no combination`;
  return `on which ${length} of the ${counted(possible.length, 'card')} ${they} may hold would score`;
}

/** With more at the table, another's card would come between. */
function holdsThird(t: Seen, card: Card): boolean {
  const fits = t.vars.count + 3 * pipsOf(card) <= LIMIT && t.hands[t.seatAfter(t.seat)].size > 0;
  return (
    t.seats === 2 &&
    fits &&
    [...t.hand].some((each) => each !== card && rankOf(each) === rankOf(card))
  );
}

function whyPlay(t: Seen, card: Card, situation: Situation<Table>): string {
  const [points, count] = [pointsAfter(t, card), t.vars.count + pipsOf(card)];
  if (points > 0) return `scores ${points} for ${listOf(scoredFor([...seriesOf(t), card], count))}`;
  if (holdsThird(t, card)) return `makes ${count}, and if they pair it you hold a third`;
  return `makes ${count}, ${replyTo(t, card, situation)}`;
}

/** "fifteens 8, pair 2, his nob 1" */
function whyCount(t: Seen, said: number): string | undefined {
  const show = showAt(t, t.vars.shown);
  if (said !== worthOf(t, show)) return undefined;
  const rows = combinationsOf(show, t.starter.top);
  const kinds = [...new Set(rows.map(({ name }) => name))].map((name) => {
    const alike = rows.filter((row) => row.name === name);
    const points = alike.reduce((sum, row) => sum + row.points, 0);
    return `${name.toLowerCase()}${alike.length > 1 ? 's' : ''} ${points}`;
  });
  return kinds.join(', ') || 'the five cards make no combination';
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, argument, situation, move) => {
  if (command === 'count') return whyCount(t, argument);
  if (command === 'play') return whyPlay(t, argument, situation);
  return whyDiscard(t, splitBy(t, situation.moves, move));
};
