// Prism: a pack of the game's own, with four colours, action cards and wild cards.
import { NO_SUIT, defineGame, definePack, defineTable, suitVar } from 'cardtable';
import type { Card, CardSet, Seat, Suit } from 'cardtable';

const pack = definePack({
  suits: [
    { text: 'R', name: 'red', symbol: '◆' },
    { text: 'Y', name: 'yellow', symbol: '●' },
    { text: 'G', name: 'green', symbol: '✚' },
    { text: 'B', name: 'blue', symbol: '■' },
  ],
  ranks: [
    '0',
    ...[...'123456789'].map((text) => ({ text, copies: 2 })),
    { text: 'S', name: 'skip', copies: 2 },
    { text: 'T', name: 'turn', copies: 2 },
    { text: '+2', name: 'draw two', copies: 2 },
  ],
  odd: [
    { text: 'WD', name: 'wild', copies: 4 },
    { text: 'W+4', name: 'wild four', copies: 4 },
  ],
});
const [SKIP, TURN, DRAW_TWO] = ['S', 'T', '+2'].map(pack.rank);
const WILD_FOUR = pack.card('W+4');
const WILD = pack.inSuit(NO_SUIT);

const table = defineTable({
  seats: [2, 6, 4],
  phases: ['playing', 'naming'],
  pack,
  piles: { discard: 'faceUp' },
  vars: { colour: suitVar(), isReversed: false, hasDrawn: false },
});
type Table = typeof table.type;

const playable = (t: Table): CardSet =>
  WILD.or(pack.inSuit(t.vars.colour)).or(pack.ofRank(pack.rankOf(t.discard.top)));

function deal(t: Table): void {
  t.dealEach(7);
  while (WILD.has(t.deck.deal(t.discard)));
  t.vars.colour = pack.suitOf(t.discard.top);
}

/** An empty deck is made up again from all the discards but the last. */
function draw(t: Table, seat: Seat, count: number): void {
  if (t.deck.size < count) {
    while (t.discard.size > 1) t.discard.move(t.discard.at(0), t.deck);
    t.deck.shuffle(t.random);
  }
  const drawn = Math.min(count, t.deck.size);
  t.deck.deal(t.hands[seat], drawn);
  t.say('{You} draw{s} {n:card}.', seat, drawn);
}

function play(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  if (t.hand.size === 0) {
    t.award(t.turn, 1);
    t.endRound();
  } else if (WILD.has(card)) t.phase = 'naming';
  else act(t, pack.suitOf(card));
}

/** The card just played takes effect. */
function act(t: Table, colour: Suit): void {
  const rank = pack.rankOf(t.discard.top);
  const penalty = t.discard.top === WILD_FOUR ? 4 : rank === DRAW_TWO ? 2 : 0;
  t.vars.colour = colour;
  if (rank === TURN) t.vars.isReversed = !t.vars.isReversed;
  pass(t);
  if (penalty > 0) draw(t, t.turn, penalty);
  if (penalty === 0 && rank !== SKIP) return;
  t.say('{You} {miss|misses} a turn.');
  pass(t);
}

function pass(t: Table): void {
  t.phase = 'playing';
  t.vars.hasDrawn = false;
  t.turn = t.seatAfter(t.turn, t.vars.isReversed ? t.seats - 1 : 1);
}

export default defineGame(table, {
  id: 'prism',
  title: 'Prism',
  summary: 'Match the colour or the number, and be the first with no cards.',
  deal,
  commands: {
    play: {
      key: 'd',
      phase: 'playing',
      takes: 'card',
      help: 'play card C (with a wild card, name a colour too: d WD red)',
      says: '{You} play{s} {card}.',
      allow: (t, cards) => cards.only(playable(t), '{Card} matches neither colour nor rank.'),
      run: play,
    },
    colour: {
      phase: 'naming',
      takes: 'suit',
      asks: 'Which colour (r, y, g or b)?',
      help: 'name the colour after a wild card',
      says: '{You} name{s} {suit}.',
      run: act,
    },
    draw: {
      key: 'p',
      phase: 'playing',
      help: 'draw a card',
      allow: (t, choice) => choice.require(!t.vars.hasDrawn, 'You have drawn: now play or pass.'),
      run: (t) => {
        draw(t, t.turn, 1);
        t.vars.hasDrawn = true;
      },
    },
    pass: {
      key: 'n',
      phase: 'playing',
      help: 'pass, after drawing',
      says: '{You} {pass|passes}.',
      allow: (t, choice) => choice.require(t.vars.hasDrawn, 'Play a card, or draw one first.'),
      run: pass,
    },
  },
  winners: (t) => t.leaders(),
  display: {
    middle: (t) => [
      { label: 'Deck', cards: t.deck, style: 'stack', click: 'draw' },
      { label: 'Discard', cards: t.discard, style: 'stack' },
    ],
    status: (t) => (t.roundOver ? '' : `The colour is ${pack.suitName(t.vars.colour)}.`),
    score: () => '',
  },
  menu: { picture: '7R SY +2G TB W+4' },
  instructions: `
Everyone has seven cards, and the first with none left wins. Play a card of the colour in force, one
of the same rank as the last, or a wild card. Or draw one card, and then play or pass.

A card is typed as its rank and its colour: 7R, 0Y, +2G, SB. Red cards bear diamonds, yellow ones
discs, green ones crosses and blue ones squares.

A skip (S) makes the next player miss a turn, and a turn (T) reverses the order of play. After a
draw two (+2), the next player draws two cards and misses a turn.

A wild card (WD) lets you name the colour. So does a wild four (W+4), and the next player then draws
four cards and misses a turn.
`,
});
