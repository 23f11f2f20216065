const STARTER = `// A game for cardtable. It plays as it stands: change a rule, and play it again.
// The guide is docs/writing-a-game.md, in the cardtable package.
import { CardSet, defineGame, defineTable, highRankOf, int, suitOf } from 'cardtable';
import type { Card, Choice, Command, Display, Seat } from 'cardtable';

// What is on the table, besides the deck and a hand for each seat.
const table = defineTable({
  seats: 2,
  piles: { trick: 'faceUp', won: 'faceDown each' },
  options: { target: int(10, [1, 100], 'The score that wins.') },
});
type Table = typeof table.type; // What the rules read and change.
type Seen = typeof table.seen; // The same from one seat: read-only, with hidden cards hidden.

// Starts each round. The deck has just been shuffled.
function deal(t: Table): void {
  t.dealEach(5);
}

// Narrows the cards that may be played. The text is what a refused player is told.
function followSuit(t: Table, choice: Choice<Table>): void {
  if (t.trick.size === 0) return;
  choice.ifAble(CardSet.suit(suitOf(t.trick.at(0))), 'You must follow suit.');
}

// t.hand belongs to the seat whose turn it is. The turn passes only when the rules say so.
function play(t: Table, card: Card): void {
  t.hand.move(card, t.trick);
  t.nextTurn();
  if (t.trick.size === t.seats) takeTrick(t);
}

// The turn is back with the leader, so the winner is found by counting on from there.
function takeTrick(t: Table): void {
  const led = suitOf(t.trick.at(0));
  const best = t.trick.indexOfBest((card) => (suitOf(card) === led ? highRankOf(card) : 0));
  t.pause(); // Lets the player see the whole trick.
  t.turn = t.seatsIn(t.turn)[best];
  t.say('{You} take{s} the trick.'); // "You take the trick." or "The dealer takes the trick."
  t.award(t.turn, 1);
  t.trick.moveAll(t.won[t.turn]);
  if (t.hand.size === 0) t.endRound();
}

// Each command brings its own parsing, help, narration and refusals.
const commands: Record<string, Command<Table>> = {
  play: {
    key: 'd',
    takes: 'card',
    help: 'play card C from my hand',
    says: '{You} play{s} {card}.',
    allow: followSuit,
    run: play,
  },
};

// Asked after each round. Until it names the winners, the cards are dealt again.
function winners(t: Table): Seat[] | undefined {
  return t.reached(t.options.target) ? t.leaders() : undefined;
}

// The piles are drawn without being asked for. This says only what differs.
const display: Display<Seen> = { order: { aces: 'high' } };

function instructions(options: Table['options']): string {
  return \`
You and the dealer get five cards each. One of you leads a card, and the other
must play a card of the same suit if possible. The two cards are a trick.

The higher card of the suit that was led takes the trick, and scores a point.
Aces are high. Whoever takes a trick leads to the next.

When the hands are empty the cards are dealt again, until somebody has
\${options.target} points. Then the higher score wins.
\`;
}

// Hints, undo, saving and an opponent all come with this.
export default defineGame(table, {
  id: '$ID',
  title: '$TITLE',
  summary: 'Take more tricks than the dealer.',
  deal,
  commands,
  winners,
  display,
  instructions,
});
`;

/** The text of the game that `cardtable new` writes. */
export function starterGame({ id, title }: { id: string; title: string }): string {
  return STARTER.replace('$ID', id).replace('$TITLE', title);
}
