import { CardSet, Ranking, definePack, defineTable, flag, seatVar, suitVar } from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';

export const HAND_SIZE = 6;
/** Three or four players could otherwise hand the same cards round for ever. */
export const MOST_TAKEN = 50;

export const pack = definePack({ ranks: '6 7 8 9 10 J Q K A'.split(' ') });
const RANKINGS = pack.suits.map((trumps) => new Ranking({ pack, trumps }));

export const table = defineTable({
  seats: [2, 4],
  phases: ['attacking', 'defending', 'adding'],
  pack,
  // Each of the defences lies on the attack of the same index.
  piles: { attacks: 'faceUp', defences: 'faceUp', beaten: 'faceUp', turned: 'faceUp' },
  vars: {
    trumps: suitVar(),
    attacker: seatVar(),
    defender: seatVar(),
    isTaking: false,
    done: 0,
    takenInARow: 0,
  },
  options: { transfer: flag(false, 'A defender may pass the attack on, with a card of its rank.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const rankingOf = (t: Seen): Ranking => RANKINGS[t.vars.trumps];
const stockOf = (t: Seen): number => t.deck.size + t.turned.size;
export const isSafe = (t: Seen, seat: Seat): boolean => t.hands[seat].size + stockOf(t) === 0;
export const isDurak = (t: Seen, seat: Seat): boolean =>
  t.hands.every((_, each) => isSafe(t, each) === (each !== seat));
export const toBeat = (t: Seen): Card => t.attacks.at(t.defences.size);

/** The attacks that the bout still has room for. */
export function roomLeft(t: Seen): number {
  const heldAtFirst = t.hands[t.vars.defender].size + t.defences.size;
  return Math.min(HAND_SIZE, heldAtFirst) - t.attacks.size;
}

export function ranksOnTable(t: Seen): CardSet {
  let ranks = CardSet.of();
  for (const pile of [t.attacks, t.defences])
    pile.toSet().forEach((card) => (ranks = ranks.or(pack.ofRank(pack.rankOf(card)))));
  return ranks;
}

/** Those who are not safe, from the seat after this one round to the seat itself. */
const playersAfter = (t: Table, seat: Seat): Seat[] =>
  t.seatsIn(t.seatAfter(seat)).filter((each) => !isSafe(t, each));

/** The attacker, and then all others but the defender. */
const attackersOf = (t: Table): Seat[] =>
  t.seatsIn(t.vars.attacker).filter((seat) => seat !== t.vars.defender && !isSafe(t, seat));

function deal(t: Table): void {
  t.dealEach(HAND_SIZE);
  t.vars.trumps = pack.suitOf(t.deck.deal(t.turned));
  t.say('{Card} is turned up, and its suit is trumps.', t.turn, t.turned.top);
  const trumps = pack.ranks.map((rank) => pack.cardOf(rank, t.vars.trumps));
  const holders = trumps.map((card) => t.hands.findIndex((hand) => hand.has(card)));
  const lowest = t.disclose(holders.find((seat) => seat >= 0) ?? -1);
  if (lowest < 0) t.say('Nobody has a trump, so {you} attack{s} first.', 0);
  else t.say('{You} {have|has} the lowest trump, and attack{s} first.', lowest);
  aim(t, (t.turn = Math.max(0, lowest)));
}

function aim(t: Table, attacker: Seat): void {
  t.vars.attacker = attacker;
  t.vars.defender = playersAfter(t, attacker)[0];
}

function allowAttack(t: Table, choice: Choice<Table>): void {
  if (t.attacks.size === 0) return;
  choice.require(roomLeft(t) > 0, 'This bout has no room for another attack.');
  choice.only(ranksOnTable(t), 'No card on the table has the rank of {card}.');
}

function attack(t: Table, card: Card): void {
  const verb = t.attacks.size > 0 ? 'add{s}' : 'attack{s} with';
  t.hand.move(card, t.attacks);
  t.say(() => `{You} ${verb} {card}.`, t.turn, card);
  t.vars.done = 0;
  if (t.vars.isTaking) return askNext(t, playersAfter(t, t.turn));
  t.phase = 'defending';
  t.turn = t.vars.defender;
}

function allowBeat(t: Table, choice: Choice<Table>): void {
  const why = (): string => `{Card} does not beat ${pack.text(toBeat(t))}.`;
  choice.where((card) => rankingOf(t).beats(card, toBeat(t)), why);
}

function beat(t: Table, card: Card): void {
  const attack = toBeat(t);
  t.hand.move(card, t.defences);
  t.say(() => `{You} beat{s} ${pack.text(attack)} with {card}.`, t.turn, card);
  if (t.defences.size === t.attacks.size) askNext(t, attackersOf(t));
}

function take(t: Table): void {
  t.vars.isTaking = true;
  askNext(t, attackersOf(t));
}

function allowTransfer(t: Table, choice: Choice<Table>): void {
  choice.require(t.options.transfer, 'Transfers need the option transfer=on.');
  choice.require(t.defences.size === 0, 'You have beaten a card, so it is too late to transfer.');
  choice.only(ranksOnTable(t), 'It takes a card of the same rank to transfer.');
  if (!t.options.transfer) return;
  const [next] = playersAfter(t, t.turn);
  const hasEnough = next !== t.turn && t.hands[next].size > t.attacks.size;
  choice.require(hasEnough, 'The next player has too few cards for that many attacks.');
}

function transfer(t: Table, card: Card): void {
  t.hand.move(card, t.attacks);
  aim(t, t.turn);
  t.say(
    () => `{You} transfer{s} the attack to {seat:${t.vars.defender}} with {card}.`,
    t.turn,
    card,
  );
  t.turn = t.vars.defender;
}

function done(t: Table): void {
  t.vars.done++;
  askNext(t, playersAfter(t, t.turn));
}

function askNext(t: Table, seats: readonly Seat[]): void {
  const attackers = seats.filter((seat) => seat !== t.vars.defender);
  if (t.vars.done >= attackers.length) return endBout(t);
  t.phase = 'adding';
  t.turn = attackers[0];
}

function endBout(t: Table): void {
  const { defender, isTaking } = t.vars;
  const size = t.attacks.size + t.defences.size;
  t.say(isTaking ? '{You} pick{s} up {n:card}.' : '{You} beat{s} off the attack.', defender, size);
  t.pause();
  for (const pile of [t.attacks, t.defences]) pile.moveAll(isTaking ? t.hands[defender] : t.beaten);
  for (const seat of [...attackersOf(t), defender]) drawUp(t, seat);
  t.vars.takenInARow = isTaking ? t.vars.takenInARow + 1 : 0;
  const left = playersAfter(t, defender);
  if (left.length < 2 || t.vars.takenInARow === MOST_TAKEN) return end(t, left);
  aim(t, (t.turn = isTaking || isSafe(t, defender) ? left[0] : defender));
  Object.assign(t.vars, { isTaking: false, done: 0 });
  t.phase = 'attacking';
}

function drawUp(t: Table, seat: Seat): void {
  const hand = t.hands[seat];
  while (hand.size < HAND_SIZE && t.deck.size > 0) t.deck.deal(hand);
  if (hand.size < HAND_SIZE && t.turned.size > 0)
    t.say('{You} draw{s} {card}, the last of the stock.', seat, t.turned.deal(hand));
}

function end(t: Table, left: readonly Seat[]): void {
  if (left.length === 0) t.say('Nobody is left with cards: a draw.');
  else if (left.length > 1)
    t.say(`Nothing has been beaten off in ${MOST_TAKEN} bouts, so play stops.`);
  else t.say('{You} {are|is} left with {n:card}: the durak!', left[0], t.hands[left[0]].size);
  for (const hand of t.hands) {
    if (left.includes(hand.seat)) hand.turnUp();
    else if (left.length > 0) t.award(hand.seat, 1);
  }
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => t.leaders(),
  commands: {
    attack: {
      key: ['a', 'add'],
      phase: ['attacking', 'adding'],
      takes: 'card',
      help: 'attack with card C, or add it to the attack',
      allow: allowAttack,
      run: attack,
    },
    done: {
      key: ['d', 'p', 'pass'],
      phase: 'adding',
      help: 'add nothing to the attack',
      says: '{You} {are|is} done.',
      run: done,
    },
    beat: {
      key: 'b',
      phase: 'defending',
      takes: 'card',
      help: 'beat with card C the oldest unbeaten attack',
      allow: allowBeat,
      run: beat,
    },
    take: {
      key: ['p', 'pick'],
      phase: 'defending',
      help: 'give up the bout, and pick up its cards',
      says: '{You} will take the cards.',
      run: take,
    },
    transfer: {
      key: 'x',
      phase: 'defending',
      takes: 'card',
      help: 'transfer with card C, if that house rule is on',
      allow: allowTransfer,
      run: transfer,
    },
  },
};
