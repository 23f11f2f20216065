// Cheat: secret cards, several at once, and a challenge out of turn.
import {
  ACE,
  CardSet,
  KING,
  defineGame,
  defineTable,
  rankPlural,
  rankVar,
  seatVar,
} from 'cardtable';
import type { Seat } from 'cardtable';

const table = defineTable({
  seats: [3, 6],
  phases: ['laying', 'doubting'],
  piles: { claim: 'faceDown', pile: 'faceDown' },
  vars: { rank: rankVar(ACE), claimant: seatVar() },
});
type Table = typeof table.type;

function deal(t: Table): void {
  for (; t.deck.size > 0; t.nextTurn()) t.deck.deal(t.hand);
  t.turn = t.seatAfter(t.dealer.seat);
}

function claim(t: Table): void {
  t.say(() => `{You} lay{s} {n:card} as ${rankPlural(t.vars.rank)}.`, t.turn, t.claim.size);
  t.vars.claimant = t.turn;
  t.phase = 'doubting';
  t.nextTurn();
}

function accept(t: Table): void {
  t.nextTurn();
  if (t.turn === t.vars.claimant) settle(t, undefined);
}

function challenge(t: Table): void {
  t.say('{You} call{s} "Cheat!"');
  t.claim.turnUp();
  const isTrue = t.claim.count(CardSet.rank(t.vars.rank)) === t.claim.size;
  t.say(isTrue ? 'It was true: {cards}.' : 'It was a lie: {cards}.', t.turn, t.claim);
  t.pause();
  t.claim.turnDown();
  settle(t, isTrue ? t.turn : t.vars.claimant);
}

/** The claim joins the pile, which the loser of a challenge takes. */
function settle(t: Table, loser: Seat | undefined): void {
  t.claim.moveAll(t.pile);
  if (loser !== undefined) t.say('{You} take{s} {n:card}.', loser, t.pile.size);
  if (loser !== undefined) t.pile.moveAll(t.hands[loser]);
  t.turn = t.vars.claimant;
  if (t.hand.size === 0) t.award(t.turn, 1);
  if (t.hand.size === 0) return t.endRound();
  t.vars.rank = (t.vars.rank % KING) + 1;
  t.phase = 'laying';
  t.nextTurn();
}

export default defineGame(table, {
  id: 'cheat',
  title: 'Cheat',
  summary: 'Get rid of your cards, honestly or not.',
  deal,
  commands: {
    lay: {
      key: 'd',
      phase: 'laying',
      takes: 'card',
      endsWith: 'claim',
      secret: true,
      help: 'lay one to four cards face down',
      allow: (t, choice) => choice.require(t.claim.size < 4, 'Lay four cards at most.'),
      run: (t, card) => t.hand.move(card, t.claim),
    },
    claim: {
      phase: 'laying',
      help: 'claim that they are of the rank that is due',
      allow: (t, choice) => choice.require(t.claim.size > 0, 'Lay a card first.'),
      run: claim,
    },
    cheat: { key: 'c', phase: 'doubting', help: 'challenge the claim', run: challenge },
    accept: { key: 'n', phase: 'doubting', help: 'let the claim go', run: accept },
  },
  windows: { doubting: 'accept' },
  winners: (t) => t.leaders(),
  display: { order: { by: 'rank' }, status: (t) => `The rank is ${rankPlural(t.vars.rank)}.` },
  instructions: `
The whole deck is dealt out, and the first player with no cards left wins.

The first player must lay aces, the next twos, and so on to kings and round again. Lay one to four
cards face down. They are claimed to be of that rank, but they need not be.

Anyone may then call "Cheat!", and the cards are shown. If any is of another rank, the liar takes
the whole pile. If not, the caller does.
`,
});
