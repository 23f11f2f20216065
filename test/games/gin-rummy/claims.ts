import { card as cardNamed, CardSet, deadwoodOf } from '../../../src';
import { played, position } from '../../support/gin-rummy';
import { rank, suit } from '../../support/reasons';

// The meld kit's own tests compare `deadwoodOf` with a search of every arrangement.
const deadwood = (cards) => deadwoodOf(CardSet.of(...cards.map(cardNamed)));
const without = (cards, gone) => cards.filter((card) => card !== gone);
const faceUp = ({ view }) => view.piles.discard.at(-1);
const kept = (f) => without(f.hand, f.argument);

function isMeld(cards) {
  const ranks = cards.map(rank);
  const isRun =
    new Set(cards.map(suit)).size === 1 &&
    Math.max(...ranks) - Math.min(...ranks) === cards.length - 1;
  return cards.length >= 3 && (isRun || new Set(ranks).size === 1);
}

function meldsWith(hand, card) {
  const gap = (each) => Math.abs(rank(each) - rank(card));
  const akin = hand.filter(
    (each) => gap(each) === 0 || (gap(each) <= 2 && suit(each) === suit(card)),
  );
  return akin.some((a, i) => akin.slice(0, i).some((b) => isMeld([a, b, card])));
}

/** The deck, and the other hand less what it was seen to take. */
function unseen(f) {
  const thisRound = f.match.observe(f.seat).history.filter(({ round }) => round === f.view.round);
  const shown = [f.view.vars.upcard, ...thisRound.map(({ argument }) => argument)];
  return [...f.deck, ...f.others[0].filter((card) => !shown.includes(cardNamed(card)))];
}

function outs(f) {
  const hand = kept(f);
  const melds = (card) => deadwood([...hand, card]) < deadwood(hand) + Math.min(10, rank(card));
  return unseen(f).filter((card) => meldsWith(hand, card) && melds(card)).length;
}

function limit({ view: { options, named } }) {
  if (!options.oklahoma) return options.knock;
  return rank(named.upcard) === 1 ? 0 : Math.min(10, rank(named.upcard));
}

const isLastTurn = (f) => f.deck.length <= 2 || f.view.vars.turns === 199;
const playsOn = (f, left) =>
  f.command === 'discard' && !isLastTurn(f) && deadwood(kept(f)) === +left;
const knocks = (f, left) => f.command === 'knock' && deadwood(kept(f)) === +left;

function bigGin() {
  const hands = ['5H 6H 7H 9C 9D 9S 10S JS QS KS', '2C 4D 6S 8C 10D QC KD AS 3H 7D'] as const;
  return played(position(...hands, '8H', { 'big-gin': true }), 'h');
}

function atTheTurnLimit() {
  const match = bigGin();
  match.runner.table.vars.turns = 199;
  return match;
}

export default {
  tables: [
    { moves: 200 },
    { moves: 100, rules: { oklahoma: true } },
    { moves: 400, rules: { knock: 0, 'big-gin': true } },
  ],
  rare: () => [bigGin(), atTheTurnLimit()],
  claims: [
    [/^makes the round void$/, (f) => f.command === 'discard' && isLastTurn(f)],
    [
      /^makes (.+)$/,
      (f, meld) =>
        f.command === 'hit' &&
        isMeld(meld.split(' ')) &&
        meld
          .split(' ')
          .filter((card) => !f.hand.includes(card))
          .join() === faceUp(f),
    ],
    [
      /^can lower your deadwood to (\d+)$/,
      (f, to) =>
        +to < deadwood(f.hand) &&
        Math.min(...f.hand.map((card) => deadwood([...without(f.hand, card), faceUp(f)]))) === +to,
    ],
    [/^(\w+) makes no meld$/, (f, card) => card === faceUp(f) && !meldsWith(f.hand, card)],
    [/^leaves (\d+) deadwood$/, playsOn],
    [
      /^leaves (\d+) deadwood, and waits for gin or an undercut$/,
      (f, left) => playsOn(f, left) && +left > 0 && +left <= limit(f),
    ],
    [
      /^leaves (\d+) deadwood, and (\d+) unseen cards? would meld$/,
      (f, left, count) => playsOn(f, left) && outs(f) === +count,
    ],
    [/^ends the round with (\d+) deadwood$/, knocks],
    [/^gin$/, (f) => knocks(f, 0)],
    [
      /^big gin$/,
      (f) => f.command === 'knock' && f.view.options['big-gin'] && deadwood(f.hand) === 0,
    ],
  ],
};
