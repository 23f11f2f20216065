import { cardText } from '../../../src';
import { inSuit, rank, suit } from '../../support/reasons';

const value = (card) => (rank(card) === 1 ? 11 : Math.min(10, rank(card)));
const total = (cards) => cards.reduce((sum, card) => sum + value(card), 0);
const without = (cards, gone) => cards.filter((card) => card !== gone);
const threes = (four) => four.map((card) => without(four, card));
const faceUp = ({ view }) => view.piles.discard.at(-1);
const hasKnock = ({ view }) => view.vars.knocker >= 0;

function tripsWorth(f, three) {
  return new Set(three.map(rank)).size === 1 ? Number(f.view.options.trips) || 0 : 0;
}

function worth(f, three) {
  return Math.max(tripsWorth(f, three), ...three.map((card) => total(inSuit(three, suit(card)))));
}

/** Whether three cards are "26 in spades", or whatever the text says. */
function areWorth(f, three, text) {
  const [, points, name] = /^([\d.]+) (?:in (\w+)|for three of a kind)$/.exec(text);
  const actual = name === undefined ? tripsWorth(f, three) : total(inSuit(three, name));
  return actual === +points && worth(f, three) === +points;
}

const bestOf = (f, hands) => Math.max(...hands.map((three) => worth(f, three)));
const afterHit = (f) => f.hand.map((card) => [...without(f.hand, card), faceUp(f)]);

/** The pairs of hands, given up and kept, that the words may mean. */
function trades(f, given, kept) {
  const isHit = f.command === 'hit';
  const before = (isHit ? [f.hand] : threes(f.hand)).filter((three) => areWorth(f, three, given));
  const after = (isHit ? afterHit(f) : [without(f.hand, f.argument)]).filter((three) =>
    areWorth(f, three, kept),
  );
  return parseFloat(kept) < parseFloat(given)
    ? before.flatMap((a) => after.map((b) => [a, b]))
    : [];
}

/** The deck, and the cards of the others that this seat has not seen them take. */
function unseen(f) {
  const { unseen: hidden } = f.match.observe(f.seat).position;
  const hasOnePlace = ({ places }) => (places & (places - 1)) === 0;
  const known = hidden.filter(hasOnePlace).map(({ card }) => cardText(card));
  return [...f.deck, ...f.others.flat().filter((card) => !known.includes(card))];
}

function averages(f, three, claimed) {
  const worths = unseen(f).map((card) => bestOf(f, threes([...three, card])));
  return Math.abs(worths.reduce((a, b) => a + b) / worths.length - claimed) < 0.0501;
}

const nextHand = ({ match, seat }) => match.view(match.runner.table.seatAfter(seat)).hand;
const keeping = (f, card) => worth(f, without(f.hand, card));

function suitsThrownByNext({ match, seat, view }) {
  const next = match.runner.table.seatAfter(seat);
  return match
    .observe(seat)
    .history.filter(
      (move) => move.round === view.round && move.seat === next && move.command === 'discard',
    )
    .map(({ argument }) => suit(cardText(argument)));
}

export default {
  tables: [{ moves: 400 }, { moves: 400, players: 4, rules: { trips: '30.5' } }],
  claims: [
    [
      /^keeps (.+)$/,
      (f, text) =>
        areWorth(f, without(f.hand, f.argument), text) &&
        (f.command === 'knock' || bestOf(f, threes(f.hand)) === parseFloat(text)),
    ],
    [
      /^(.+), and the others get only one more turn$/,
      (f, text) => f.command === 'knock' && !hasKnock(f) && areWorth(f, f.hand, text),
    ],
    [
      /^raises your hand to (.+)$/,
      (f, to) => f.command === 'hit' && bestOf(f, afterHit(f)) === +to && +to > worth(f, f.hand),
    ],
    [/^the face-up card would make only (.+)$/, (f, to) => bestOf(f, afterHit(f)) === +to],
    [
      /^the face-up card would not raise your hand$/,
      (f) => bestOf(f, afterHit(f)) <= worth(f, f.hand),
    ],
    [
      /^gives up (.+) for (\d.+): after one more pick it averages (.+) against (.+)$/,
      (f, given, kept, more, less) =>
        !hasKnock(f) &&
        +more > +less &&
        trades(f, given, kept).some(([a, b]) => averages(f, a, +less) && averages(f, b, +more)),
    ],
    [
      /^gives up (.+) for (\d.+): it offers the next player (\w+) rather than (\w+)$/,
      (f, given, kept, low, other) =>
        trades(f, given, kept).length > 0 &&
        low === f.argument &&
        value(low) < value(other) &&
        keeping(f, other) === parseFloat(given) &&
        f.match.legal().includes(`discard ${other}`),
    ],
    [
      /^gives up (.+) for (\d.+): it keeps (\w+) from the next player, who holds (\w+)$/,
      (f, given, kept, other, held) =>
        trades(f, given, kept).length > 0 &&
        keeping(f, other) === parseFloat(given) &&
        suit(other) === suit(held) &&
        nextHand(f).includes(held) &&
        !unseen(f).includes(held),
    ],
    [
      /^gives up (.+) for (\d.+): the next player has thrown (\w+), but no (\w+)$/,
      (f, given, kept, thrown, other) =>
        trades(f, given, kept).length > 0 &&
        suit(f.argument) === thrown &&
        inSuit(f.hand, other).some((card) => keeping(f, card) === parseFloat(given)) &&
        suitsThrownByNext(f).includes(thrown) &&
        !suitsThrownByNext(f).includes(other),
    ],
    [
      /^gives up (.+) for (\d.+): (\w+) cannot go back$/,
      (f, given, kept, taken) =>
        trades(f, given, kept).length > 0 &&
        !f.match.legal().includes(`discard ${taken}`) &&
        without(f.hand, taken).every((card) => keeping(f, card) <= parseFloat(kept)),
    ],
    [/^gives up (.+) for (\d[^:]+)$/, (f, given, kept) => trades(f, given, kept).length > 0],
  ],
};
