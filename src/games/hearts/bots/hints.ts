import {
  CardCounter,
  HEARTS,
  Ranking,
  cardText,
  highRankOf,
  suitName,
  suitOf,
} from '../../../authoring';
import type { Card, Seat, Strategy } from '../../../authoring';
import {
  JACK_OF_DIAMONDS,
  LEFT_OUT,
  QUEEN_OF_SPADES,
  beats,
  hasJack,
  isPoint,
  pointsIn,
} from '../rules';
import type { Seen, Table } from '../rules';

type Reason = string | undefined;

const RANKINGS = new Map(
  [3, 4, 5].map((seats) => [seats, new Ranking({ without: LEFT_OUT[seats] })]),
);

function isHigh(card: Card): boolean {
  return highRankOf(card) >= 10;
}

function isQueenOut(t: Seen): boolean {
  return ![t.hand, t.trick, ...t.won].some((pile) => pile.has(QUEEN_OF_SPADES));
}

/** The seat that has taken all the points so far, if one has. */
function soleTaker({ won }: Seen): Seat | undefined {
  const takers = [...won.keys()].filter((seat) => pointsIn(won[seat]) > 0);
  return takers.length === 1 ? takers[0] : undefined;
}

/** For a card that leaves the hand without following suit: given or thrown. */
function whyShed(t: Seen, counter: CardCounter, card: Card): Reason {
  const [name, length] = [suitName(suitOf(card)), counter.length(suitOf(card))];
  if (card === QUEEN_OF_SPADES) return 'gets rid of the queen of spades';
  if (isQueenOut(t) && beats(card, QUEEN_OF_SPADES))
    return 'sheds a spade that the queen could fall on';
  if (length === 1) return `leaves you with no ${name}`;
  if (isHigh(card)) return `sheds one of the high ${name}`;
  if (counter.above(card) === 0) return `nobody else holds a higher ${name.slice(0, -1)}`;
  return length <= 3 ? `shortens your ${name}` : undefined;
}

function whyLead(t: Seen, counter: CardCounter, card: Card): Reason {
  const [suit, beaten] = [suitOf(card), counter.below(card)];
  if (counter.above(card) === 0) return 'is sure to win';
  if (isQueenOut(t) && beats(QUEEN_OF_SPADES, card))
    return 'helps to drive out the queen of spades';
  if (beaten === 0) return 'is sure to lose the trick';
  if (counter.length(suit) === 1) return `leaves you with no ${suitName(suit)}`;
  return `beats ${beaten} of the ${counter.outstanding(suit)} ${suitName(suit)} that the others hold`;
}

function whyOvertake(t: Seen, counter: CardCounter, card: Card): Reason {
  if (!counter.isLast && counter.above(card) > 0) {
    const isSafe = t.vars.tricks === 0 && isHigh(card);
    return isSafe ? 'the first trick is a safe time for a high card' : undefined;
  }
  if (hasJack(t.trick, t.options) || (t.options.jack && card === JACK_OF_DIAMONDS))
    return 'wins the jack of diamonds';
  if (pointsIn(t.trick) === 0 && !isPoint(card))
    return `wins a trick with no points in it${counter.isLast ? '' : ' so far'}`;
  const isThreatened = (soleTaker(t) ?? t.seat) !== t.seat;
  return isThreatened ? 'takes points, so that nobody can shoot the moon' : 'wins the trick';
}

function whyPlay(t: Seen, counter: CardCounter, card: Card): Reason {
  if (counter.isLeading) return whyLead(t, counter, card);
  if (counter.wins(card)) return whyOvertake(t, counter, card);
  if (suitOf(card) !== counter.led)
    return (
      whyShed(t, counter, card) ??
      (suitOf(card) === HEARTS ? 'puts a point in the trick' : undefined)
    );
  const under = `under ${cardText(counter.best)}`;
  return card === QUEEN_OF_SPADES ? `drops the queen ${under}` : `stays ${under}`;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, card) => {
  const counter = new CardCounter().read(t, RANKINGS.get(t.seats)!);
  if (command === 'give') return whyShed(t, counter, card);
  const reason = whyPlay(t, counter, card);
  const keepsMoon = soleTaker(t) === t.seat && counter.wins(card) && counter.above(card) === 0;
  return keepsMoon ? `${reason}, and the moon is still on` : reason;
};
