// A guessing game: a number argument, one to four seats, and answers about a card that stays hidden.
import { CardSet, defineGame, defineTable, int, rankOf } from 'cardtable';

const table = defineTable({
  seats: [1, 4, 2],
  piles: { secret: 'faceDown' },
  vars: { low: 1, high: 13, guesses: 0 },
  options: { rounds: int(5, [1, 20], 'The number of cards to guess.') },
});
type Table = typeof table.type;

const TOP_PRIZE = 6;

function guess(t: Table, rank: number): void {
  const answer = rankOf(t.secret.top);
  t.vars.guesses++;
  if (rank === answer) return win(t);
  if (rank < answer) t.vars.low = rank + 1;
  else t.vars.high = rank - 1;
  t.say(rank < answer ? 'Higher.' : 'Lower.');
  // The answer is about a hidden card. Saying so lets the opponents reason from it too.
  const { low, high } = t.vars;
  t.secret.revealNone(CardSet.where((card) => rankOf(card) < low || rankOf(card) > high));
  t.nextTurn();
}

function win(t: Table): void {
  const points = Math.max(1, TOP_PRIZE - t.vars.guesses);
  t.secret.turnUp();
  t.say('Right: it is {cards}.', t.turn, t.secret);
  t.say('{You} score{s} {n:point}.', t.turn, points);
  t.award(t.turn, points);
  t.endRound();
}

export default defineGame(table, {
  id: 'higher-or-lower',
  title: 'Higher or Lower',
  summary: 'Be the first to guess the rank of a hidden card.',
  deal: (t) => t.deck.deal(t.secret),
  commands: {
    guess: {
      key: 'g',
      takes: { min: 1, max: 13 },
      help: 'guess rank N (ace 1, jack 11, queen 12, king 13)',
      says: '{You} guess{es} {n}.',
      allow: (t, choice) =>
        choice.between(t.vars.low, t.vars.high, ({ vars }) => `Try ${vars.low} to ${vars.high}.`),
      run: guess,
    },
  },
  winners: (t) => (t.round === t.options.rounds ? t.leaders() : undefined),
  display: {
    status: (t) => (t.roundOver ? '' : `The rank is from ${t.vars.low} to ${t.vars.high}.`),
    middle: (t) => [{ label: 'The card', cards: t.secret }],
  },
  instructions: (options) => `
One card is dealt face down. In turn, each player guesses its rank, from 1 for
an ace to 13 for a king, and everyone hears "higher" or "lower".

Whoever guesses right scores 5 points if it was the first guess, 4 if it was the
second, and so on down to 1. The best score after round ${options.rounds} wins.
`,
});
