import {
  DOWN_IN_ALTERNATE_COLOURS,
  KING,
  NO_CARD,
  cardText,
  counted,
  listOf,
  rankOf,
  whyUncover,
} from '../../../authoring';
import type { Card, Strategy } from '../../../authoring';
import { beginner } from '../rules';
import type { Seen, Table } from '../rules';
import { hard } from './hard';
import { HOME, WASTE, isDeckKnown, knownLayoutOf, normal, solve, talonMoves } from './normal';
import { cardIn } from './position';
import type { Layout } from './position';

const builds = DOWN_IN_ALTERNATE_COLOURS;
const MOST_NAMED = 3;

/** The known cards that are not yet in a run or at home: base cards first, then the talon's. */
function waitingCards({ faceUp, waste, deck }: Layout, except: readonly number[]): Card[] {
  const bases = faceUp.flatMap((cards, column) =>
    except.includes(column) ? [] : cards.slice(0, 1),
  );
  return [...bases, ...waste, ...deck].filter((card) => card !== NO_CARD);
}

function whyPick(t: Seen, layout: Layout): string | undefined {
  if (!isDeckKnown(layout))
    return `you have yet to see ${counted(t.deck.size, 'card')} of the deck`;
  const cards = new Set(talonMoves(layout).map(cardIn));
  cards.delete(t.waste.top);
  if (cards.size === 0) return undefined;
  if (cards.size > MOST_NAMED) return `${cards.size} cards that can be played will come up`;
  return `${listOf([...cards].map(cardText))} will come up, and can be played`;
}

/** Why a card should come from the waste or from home. */
function whyBring(card: Card, to: number, waiting: readonly Card[]): string | undefined {
  if (to === HOME) {
    return waiting.includes(card + 1)
      ? `makes way for ${cardText(card + 1)} to go home`
      : undefined;
  }
  const next = waiting.find((each) => builds.fits(each, card));
  if (next !== undefined) return `makes a place for ${cardText(next)}`;
  return rankOf(card) === KING ? 'starts a column' : undefined;
}

const explain: Strategy<Table>['explain'] = (t, command, from, situation, move) => {
  if (command === 'concede') return undefined;
  const layout = knownLayoutOf(situation.imagine().table);
  if (command === 'pick') return whyPick(t, layout);
  const [to, count] = [1, 2].map((index) => situation.moves.argumentOf(move, index));
  const waiting = waitingCards(layout, [from, to]);
  if (from > WASTE) return whyBring(t.home[from - HOME].top, to, waiting);
  if (from === WASTE) return whyBring(t.waste.top, to, waiting) ?? whyThin(t);
  return whyUncover({ t, column: from, count, builds, waiting, home: t.home });
};

function whyThin({ waste }: Seen): string | undefined {
  return waste.size > 1 ? `uncovers ${cardText(waste.at(waste.size - 2))}` : undefined;
}

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain };
