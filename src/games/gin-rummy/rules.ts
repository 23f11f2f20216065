import {
  ACE,
  NO_CARD,
  NO_SEAT,
  SPADES,
  cardVar,
  cardsText,
  counted,
  deadwoodAfterDiscard,
  deadwoodAfterLayOffs,
  deadwoodOf,
  defineTable,
  flag,
  int,
  meldingOf,
  oneOf,
  perSeat,
  pipsOf,
  rankOf,
  seatVar,
  showdownOf,
  suitOf,
} from '../../authoring';
import type { Card, CardSet, Choice, Melding, Rules, Seat } from '../../authoring';

const HAND_SIZE = 10;
/** The cards at the bottom of the deck that are never drawn. */
export const DEAD_CARDS = 2;
export const TURN_LIMIT = 200;

export const table = defineTable({
  seats: 2,
  phases: ['offering', 'drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  // `taken` is only ever a card from the discard pile: a card picked from the deck is a secret.
  vars: { upcard: cardVar(), passes: 0, taken: cardVar(), turns: 0, knocker: seatVar() },
  lasting: { roundsWon: perSeat(0), winner: seatVar() },
  options: {
    target: int(100, [1, 1000], 'The score that ends the game.'),
    knock: int(10, [0, 30], 'The most deadwood that you may knock with.'),
    scoring: oneOf(['modern', 'classic'], 'Gin, undercut and box: 25 each, or 20, 10 and 20.'),
    'big-gin': flag(false, 'A knock with all eleven cards melded earns a bonus of 31.'),
    oklahoma: flag(false, 'The first upcard sets the limit for a knock; a spade doubles.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export type Options = Seen['options'];

export function bothPassed(t: Seen): boolean {
  return t.vars.passes === t.seats && t.vars.turns === 0;
}

/** The most deadwood that a knock may leave in this round. */
export function knockLimit({ options, vars: { upcard } }: Seen): number {
  if (!options.oklahoma) return options.knock;
  return rankOf(upcard) === ACE ? 0 : pipsOf(upcard);
}

export function isDoubled({ options, vars }: Seen): boolean {
  return options.oklahoma && suitOf(vars.upcard) === SPADES;
}

function deal(t: Table): void {
  t.dealEach(HAND_SIZE);
  t.vars.upcard = t.deck.deal(t.discard);
  if (t.options.oklahoma) t.say(upcardsTerms, t.turn, t.vars.upcard);
}

function pass(t: Table): void {
  t.nextTurn();
  if (++t.vars.passes === t.seats) t.phase = 'drawing';
}

function hit(t: Table): void {
  t.vars.taken = t.discard.deal(t.hand);
  t.say('{You} take{s} {card} from the discard pile.', t.turn, t.vars.taken);
  t.phase = 'discarding';
}

function pick(t: Table): void {
  t.say('{You} pick{s} {card} from the deck.', t.turn, t.deck.deal(t.hand));
  t.phase = 'discarding';
}

function allowDiscard(t: Table, choice: Choice<Table>): void {
  choice.except(t.vars.taken, "You just took {card}: it can't go back.");
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  t.vars.taken = NO_CARD;
  t.vars.turns++;
  t.phase = 'drawing';
  t.nextTurn();
  if (t.deck.size <= DEAD_CARDS) abandon(t, 'The deck is down to two cards: the round is void.');
  else if (t.vars.turns >= TURN_LIMIT) abandon(t, 'The round has gone on too long, and is void.');
}

function abandon(t: Table, why: string): void {
  showHands(t);
  t.say(why);
}

function showHands(t: Table): void {
  for (const hand of t.hands) hand.turnUp();
  t.endRound();
}

function allowKnock(t: Table, choice: Choice<Table>): void {
  allowDiscard(t, choice);
  // One question settles most hands, and spares asking about each card.
  choice.require(deadwoodAfterDiscard(t.hand) <= knockLimit(t), tooMuchDeadwood);
  choice.where(leavesLittleDeadwood, tooMuchDeadwood);
}

function leavesLittleDeadwood(card: Card, t: Table): boolean {
  return deadwoodOf(t.hand, card) <= knockLimit(t);
}

function tooMuchDeadwood(t: Table, card: Card): string {
  const left = `discarding {card} leaves ${deadwoodOf(t.hand, card)} deadwood`;
  return `You can't knock: ${left}, and the limit is ${knockLimit(t)}.`;
}

function knock(t: Table, card: Card): void {
  t.vars.knocker = t.turn;
  if (hasBigGin(t)) t.say('{You} knock{s} with all eleven cards.');
  else {
    t.hand.move(card, t.discard);
    t.say('{You} discard{s} {card} and knock{s}.', t.turn, card);
  }
  showHands(t);
  showdown(t, t.turn, t.seatAfter(t.turn));
}

function showdown(t: Table, knocker: Seat, defender: Seat): void {
  const points = pointsOfKnock(t);
  const winner = points > 0 ? knocker : defender;
  t.say(knockersHand, knocker);
  t.say(defendersHand, defender);
  t.say(roundResult, winner, Math.abs(points));
  t.award(winner, Math.abs(points) * (isDoubled(t) ? 2 : 1));
  if (isDoubled(t))
    t.say('The upcard was a spade, which doubles that to {n}.', winner, t.points[winner]);
  t.lasting.roundsWon[winner]++;
  if (t.scores[winner] >= t.options.target) endGame(t, winner, t.seatAfter(winner));
}

/** Reaching the target wins, even if the loser's boxes then make the higher total. */
function endGame(t: Table, winner: Seat, loser: Seat): void {
  t.lasting.winner = winner;
  t.say(winnersTotal, winner);
  t.award(winner, GAME_BONUS + boxesOf(t, winner));
  if (t.lasting.roundsWon[loser] > 0) {
    t.say(losersTotal, loser);
    t.award(loser, boxesOf(t, loser));
  } else {
    t.award(winner, t.scores[winner]);
    t.say('A shutout doubles {your} total to {n}.', winner, t.scores[winner]);
  }
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.lasting.winner === NO_SEAT ? undefined : [t.lasting.winner]),
  commands: {
    hit: {
      key: ['h', 'take'],
      ignores: ['me'],
      phase: ['offering', 'drawing'],
      help: 'hit me with another card (the face-up one)',
      allow: (t, choice) => choice.require(!bothPassed(t), 'You both passed that card. Type p.'),
      run: hit,
    },
    pass: {
      key: 'n',
      phase: 'offering',
      help: 'pass: say no to the first face-up card',
      says: '{You} pass{es}.',
      run: pass,
    },
    pick: {
      key: ['p', 'draw'],
      phase: 'drawing',
      help: 'pick a card from the top of the deck',
      run: pick,
    },
    discard: {
      key: ['d', 'throw'],
      phase: 'discarding',
      takes: 'card',
      help: 'discard card C from my hand',
      says: '{You} discard{s} {card}',
      allow: allowDiscard,
      run: discard,
    },
    knock: {
      key: 'k',
      phase: 'discarding',
      takes: 'card',
      help: 'discard card C and knock (k alone chooses the best card)',
      suggest: bestKnock,
      allow: allowKnock,
      run: knock,
    },
  },
};

// What a knock scores.

export const GAME_BONUS = 100;
export const BONUSES = {
  modern: { gin: 25, bigGin: 31, undercut: 25, box: 25 },
  classic: { gin: 20, bigGin: 31, undercut: 10, box: 20 },
};

/** For the knocker, or if negative for the defender. */
export function pointsOfKnock(t: Seen): number {
  const [knocker, defender] = [t.hands[t.vars.knocker], t.hands[t.seatAfter(t.vars.knocker)]];
  const { gin, bigGin, undercut } = BONUSES[t.options.scoring];
  const deadwood = deadwoodOf(knocker);
  if (deadwood === 0) return (knocker.size > HAND_SIZE ? bigGin : gin) + deadwoodOf(defender);
  const lead = deadwoodAfterLayOffs(knocker, defender) - deadwood;
  return lead > 0 ? lead : lead - undercut;
}

/** The bonus at the end of the game for the rounds that a seat has won. */
function boxesOf(t: Seen, seat: Seat): number {
  return BONUSES[t.options.scoring].box * t.lasting.roundsWon[seat];
}

/** The knocker's hand and the defender's, as they are shown. Nothing is laid off against gin. */
export function shownHands(t: Seen): [Melding, Melding] {
  const knocker = t.hands[t.vars.knocker];
  const defender = t.hands[t.seatAfter(t.vars.knocker)];
  if (deadwoodOf(knocker) > 0) return showdownOf(knocker, defender);
  return [meldingOf(knocker), meldingOf(defender)];
}

export function hasBigGin(t: Seen): boolean {
  return t.options['big-gin'] && t.hand.size > HAND_SIZE && deadwoodOf(t.hand) === 0;
}

/** The discard that leaves least deadwood. */
export function cheapestDiscard(hand: CardSet, taken: Card): Card {
  return hand.best((card) => (card === taken ? -Infinity : -deadwoodOf(hand, card)));
}

export function bestKnock(t: Seen): Card {
  return cheapestDiscard(t.hand.toSet(), t.vars.taken);
}

// The lines that explain a score. They are built only when somebody is listening.

function upcardsTerms(t: Seen): string {
  const needs = knockLimit(t) > 0 ? `${knockLimit(t)} deadwood or less` : 'gin';
  return `The upcard is {card}: a knock needs ${needs}${isDoubled(t) ? ', and the round counts double' : ''}.`;
}

function handText({ melds, laidOff, unmelded, deadwood }: Melding): string {
  const melded = melds.length > 0 ? melds.map(cardsText).join(', ') : 'nothing';
  const laid = laidOff.length > 0 ? ` and lay{s} off ${cardsText(laidOff)}` : '';
  const left = deadwood > 0 ? `Deadwood ${deadwood}: ${cardsText(unmelded)}.` : 'No deadwood.';
  return `{You} meld{s} ${melded}${laid}. ${left}`;
}

function knockersHand(t: Seen): string {
  return handText(shownHands(t)[0]);
}

function defendersHand(t: Seen): string {
  return handText(shownHands(t)[1]);
}

function roundResult(t: Seen): string {
  const [knocker, defender] = shownHands(t).map(({ deadwood }) => deadwood);
  const { gin, bigGin, undercut } = BONUSES[t.options.scoring];
  const scores = '{You} score{s} {n}';
  if (t.hands[t.vars.knocker].size > 10)
    return `Big gin! ${scores}: a bonus of ${bigGin} + ${defender} deadwood.`;
  if (knocker === 0) return `Gin! ${scores}: a bonus of ${gin} + ${defender} deadwood.`;
  if (knocker < defender) return `${scores}: the difference in deadwood, ${defender} - ${knocker}.`;
  return `Undercut! ${scores}: a bonus of ${undercut} + the difference, ${knocker} - ${defender}.`;
}

function winnersTotal(t: Seen): string {
  return totalText(t, t.lasting.winner, GAME_BONUS);
}

function losersTotal(t: Seen): string {
  return totalText(t, t.seatAfter(t.lasting.winner), 0);
}

function totalText(t: Seen, seat: Seat, gameBonus: number): string {
  const boxes = boxesOf(t, seat);
  const forGame = gameBonus > 0 ? ` + ${gameBonus} for the game` : '';
  const forRounds = ` + ${boxes} for ${counted(t.lasting.roundsWon[seat], 'round')} won`;
  const total = t.scores[seat] + gameBonus + boxes;
  return `{Your} total: ${t.scores[seat]}${forGame}${forRounds} = ${total}.`;
}
