// One deal of Hearts without passing, as boardgame.io's tutorial would have it written, with undo
// off. Plays random deals through its reducer, and prints the deals a second.
import process from 'node:process';
import core from 'boardgame.io/dist/cjs/core.js';
import internal from 'boardgame.io/dist/cjs/internal.js';

const RANKS = '23456789TJQKA';
const PACK = [...'CDHS'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const pointsOf = (card) => (card === 'QS' ? 13 : Number(card[1] === 'H'));
const height = (card) => RANKS.indexOf(card[0]);
const ifAble = (cards, test) => (cards.some(test) ? cards.filter(test) : cards);

function playable({ hands, trick, tricks, broken }, player) {
  let cards = hands[player];
  if (trick.length > 0) cards = ifAble(cards, (card) => card[1] === trick[0].card[1]);
  else if (tricks === 0) return ['2C'];
  else if (!broken) cards = ifAble(cards, (card) => card[1] !== 'H');
  return tricks === 0 ? ifAble(cards, (card) => pointsOf(card) === 0) : cards;
}

function play({ G, playerID }, card) {
  const player = Number(playerID);
  if (!playable(G, player).includes(card)) return core.INVALID_MOVE;
  G.hands[player].splice(G.hands[player].indexOf(card), 1);
  G.trick.push({ player, card });
  G.broken ||= pointsOf(card) > 0;
  G.next = (player + 1) % 4;
  if (G.trick.length < 4) return;
  const following = G.trick.filter((each) => each.card[1] === G.trick[0].card[1]);
  G.next = following.sort((a, b) => height(b.card) - height(a.card))[0].player;
  for (const each of G.trick) G.points[G.next] += pointsOf(each.card);
  G.trick = [];
  G.tricks++;
}

const hearts = {
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle(PACK);
    const hands = [0, 1, 2, 3].map((player) => deck.slice(player * 13, player * 13 + 13));
    const next = hands.findIndex((hand) => hand.includes('2C'));
    return { hands, next, trick: [], tricks: 0, broken: false, points: [0, 0, 0, 0] };
  },
  moves: { play },
  turn: { minMoves: 1, maxMoves: 1, order: { first: ({ G }) => G.next, next: ({ G }) => G.next } },
  endIf: ({ G: { tricks, points } }) =>
    tricks === 13 && { points: points.includes(26) ? points.map((each) => 26 - each) : points },
};

const game = internal.ProcessGameConfig(hearts);
const reducer = internal.CreateGameReducer({ game });

function playDeal() {
  let state = internal.InitializeGame({ game, numPlayers: 4 });
  for (let played = 0; played < PACK.length; played++) {
    const playerID = state.ctx.currentPlayer;
    const cards = playable(state.G, playerID);
    const args = [cards[Math.floor(Math.random() * cards.length)]];
    state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'play', args, playerID } });
  }
  if (!state.ctx.gameover) throw new Error('A deal did not end with its last card.');
}

function dealsASecond(seconds) {
  const start = process.uptime();
  let deals = 0;
  for (; process.uptime() - start < seconds; deals++) playDeal();
  return deals / (process.uptime() - start);
}

dealsASecond(1);
process.stdout.write(`${dealsASecond(3)}\n`);
