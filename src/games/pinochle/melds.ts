import { ACE, JACK, KING, QUEEN, SUITS, card, cardOf } from '../../authoring';
import type { Card, Rank, ReadonlyPile, Suit, TallyRow } from '../../authoring';

interface Meld {
  readonly name: string;
  readonly cards: readonly Card[];
  /** For holding it no times, once and twice. */
  readonly points: readonly number[];
  /** A meld of its class that takes these cards first. */
  readonly outside: Meld | undefined;
}

function meld(name: string, cards: Card[], single: number, double = 2 * single): Meld {
  return { name, cards, points: [0, single, double], outside: undefined };
}

const inSuit = (suit: Suit, ...ranks: Rank[]): Card[] => ranks.map((rank) => cardOf(rank, suit));
const inEach = (rank: Rank): Card[] => SUITS.map((suit) => cardOf(rank, suit));

export const RUNS = SUITS.map((suit) =>
  meld('run', inSuit(suit, ACE, 10, KING, QUEEN, JACK), 150, 1500),
);

/** By the trump suit. */
const MELDS = SUITS.map((trumps): Meld[] => [
  RUNS[trumps],
  { ...meld('royal marriage', inSuit(trumps, KING, QUEEN), 40), outside: RUNS[trumps] },
  meld('trump nine', inSuit(trumps, 9), 10),
  ...SUITS.toSpliced(trumps, 1).map((suit) => meld('marriage', inSuit(suit, KING, QUEEN), 20)),
  meld('aces around', inEach(ACE), 100, 1000),
  meld('kings around', inEach(KING), 80, 800),
  meld('queens around', inEach(QUEEN), 60, 600),
  meld('jacks around', inEach(JACK), 40, 400),
  meld('pinochle', [card('QS'), card('JD')], 40, 300),
]);

function timesHeld(hand: ReadonlyPile, { cards }: Meld): number {
  for (const each of cards) if (!hand.has(each)) return 0;
  return hand.sum((each) => Number(cards.includes(each))) === 2 * cards.length ? 2 : 1;
}

function timesScored(hand: ReadonlyPile, each: Meld): number {
  return timesHeld(hand, each) - (each.outside ? timesHeld(hand, each.outside) : 0);
}

export function meldOf(hand: ReadonlyPile, trumps: Suit): number {
  return MELDS[trumps].reduce((sum, each) => sum + each.points[timesScored(hand, each)], 0);
}

/** What `meldOf` adds up. */
export function tallyOf(hand: ReadonlyPile, trumps: Suit): TallyRow[] {
  return MELDS[trumps].flatMap((each) => {
    const times = timesScored(hand, each);
    const name = times === 2 ? `double ${each.name}` : each.name;
    return times === 0 ? [] : { name, cards: each.cards, points: each.points[times] };
  });
}

/** The cards that must be shown. One may serve in several melds. */
export function meldedCards(hand: ReadonlyPile, trumps: Suit): Card[] {
  const shown: Card[] = [];
  for (const each of MELDS[trumps]) {
    const times = timesHeld(hand, each);
    for (const one of times > 0 ? each.cards : [])
      while (shown.filter((other) => other === one).length < times) shown.push(one);
  }
  return shown;
}
