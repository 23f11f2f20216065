import {
  CardSet,
  HEARTS,
  TRICK_PILES,
  TRICK_VARS,
  card,
  cardsText,
  counted,
  defineTable,
  flag,
  highRankOf,
  int,
  oneOf,
  rankName,
  rankOf,
  startTricks,
  suitOf,
  tricks,
} from '../../authoring';
import type { Card, Choice, ReadonlyPile, Rules, Seat } from '../../authoring';

const ROTATION = ['left', 'right', 'across', 'hold'] as const;
const ROTATION_AT_ODD_TABLES = ['left', 'right', 'hold'] as const;

/** By the number of seats, the cards that are taken out so that the rest go round. */
export const LEFT_OUT: Readonly<Record<number, readonly Card[]>> = {
  3: [card('2D')],
  4: [],
  5: [card('2C'), card('2D')],
};

export const table = defineTable({
  seats: [3, 5, 4],
  pack: (_, seats) => ({ without: LEFT_OUT[seats] }),
  phases: ['passing', 'playing'],
  piles: { passed: 'hidden each', ...TRICK_PILES },
  vars: TRICK_VARS,
  lowScoreWins: true,
  options: {
    target: int(100, [1, 1000], 'The game ends when someone has this many points.'),
    pass: oneOf(['rotate', ...ROTATION], 'Where the three cards go before each deal is played.'),
    'queen-breaks': flag(true, 'The queen of spades breaks hearts, as a heart does.'),
    jack: flag(false, 'The jack of diamonds takes 10 points off.'),
    moon: oneOf(['add', 'subtract'], 'Shooting the moon adds 26 to the others, or takes 26 off.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

/** How many places to the left this deal's cards are passed. */
export function passDistance({ options: { pass }, round, seats }: Seen): number {
  const rotation = seats === 4 ? ROTATION : ROTATION_AT_ODD_TABLES;
  const way = pass === 'rotate' ? rotation[(round - 1) % rotation.length] : pass;
  return { hold: 0, left: 1, across: 2, right: seats - 1 }[way];
}

export function handSize(seats: number): number {
  return (52 - LEFT_OUT[seats].length) / seats;
}

const [TWO_OF_CLUBS, THREE_OF_CLUBS] = [card('2C'), card('3C')];

/** The lowest club, which leads to the first trick. */
export function openerAt(seats: number): Card {
  return LEFT_OUT[seats].includes(TWO_OF_CLUBS) ? THREE_OF_CLUBS : TWO_OF_CLUBS;
}

function deal(t: Table): void {
  t.dealEach(handSize(t.seats));
  t.turn = 0;
  if (passDistance(t) > 0) return;
  t.say('No cards are passed in this deal.');
  startPlay(t);
}

function give(t: Table, given: Card): void {
  t.hand.move(given, t.passed[t.turn]);
  if (t.passed[t.turn].size < 3) return;
  t.say(describePass, t.turn, t.passed[t.turn]);
  t.nextTurn();
  if (t.turn === 0) exchange(t);
}

function exchange(t: Table): void {
  const distance = passDistance(t);
  for (let giver = 0; giver < t.seats; giver++) {
    t.turn = t.seatAfter(giver, distance);
    t.passed[giver].moveAll(t.hand);
    t.tell(t.turn, describeReceipt, giver);
  }
  startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  startTricks(t, t.revealHolder(openerAt(t.seats)));
}

function lead(t: Table, cards: Choice<Table>): void {
  if (t.vars.tricks === 0) cards.only(CardSet.of(openerAt(t.seats)), whyOpen);
}

function follow(t: Table, cards: Choice<Table>): void {
  if (t.vars.tricks > 0) return;
  cards.ifAble(HARMLESS, 'No hearts or queen of spades on the first trick.');
}

function score(t: Table): void {
  for (let seat = 0; seat < t.seats; seat++) {
    const points = pointsIn(t.won[seat]);
    if (points === ALL_POINTS) shootTheMoon(t, seat);
    else t.award(seat, points);
    if (hasJack(t.won[seat], t.options)) t.award(seat, JACK_POINTS);
  }
  t.say(describeScores);
  t.endRound();
}

function shootTheMoon(t: Table, shooter: Seat): void {
  if (t.options.moon === 'subtract') {
    t.say('{You} shoot{s} the moon! That takes 26 points off.', shooter);
    return t.award(shooter, -ALL_POINTS);
  }
  t.say('{You} shoot{s} the moon! Everyone else gets 26 points.', shooter);
  for (let step = 1; step < t.seats; step++) t.award(t.seatAfter(shooter, step), ALL_POINTS);
}

export const rules: Rules<Table> = {
  deal,
  together: ['passing'],
  winners: (t) =>
    t.reached(t.options.target) && t.leaders().length === 1 ? t.leaders() : undefined,
  commands: {
    give: {
      key: ['g', 'pass', 'p'],
      phase: 'passing',
      takes: 'card',
      count: 3,
      secret: true,
      help: 'give three cards away',
      run: give,
    },
    play: {
      ...tricks({
        phase: 'playing',
        lead,
        follow,
        mustBreak: HEARTS,
        alsoBreaks: (t, played) => played === QUEEN_OF_SPADES && t.options['queen-breaks'],
        claims: cardsThatScore,
        says: describeTrick,
        afterLast: score,
      }),
      key: ['d', 'p'],
    },
  },
};

// What the cards are worth, and which beats which.

export const QUEEN_OF_SPADES = card('QS');
export const JACK_OF_DIAMONDS = card('JD');
export const ALL_POINTS = 26;
export const JACK_POINTS = -10;

const ALL_HEARTS = CardSet.suit(HEARTS);
const HARMLESS = CardSet.where((each) => !ALL_HEARTS.has(each) && each !== QUEEN_OF_SPADES);

export function beats(played: Card, best: Card): boolean {
  return suitOf(played) === suitOf(best) && highRankOf(played) > highRankOf(best);
}

export function isPoint(each: Card): boolean {
  return !HARMLESS.has(each);
}

export function pointsIn(pile: ReadonlyPile): number {
  return pile.count(ALL_HEARTS) + (pile.has(QUEEN_OF_SPADES) ? 13 : 0);
}

function cardsThatScore({ options }: Seen): CardSet {
  return CardSet.where((each) => isPoint(each) || (options.jack && each === JACK_OF_DIAMONDS));
}

/** Whether the pile holds the jack of diamonds, at a table where it counts. */
export function hasJack(pile: ReadonlyPile, options: { readonly jack: boolean }): boolean {
  return options.jack && pile.has(JACK_OF_DIAMONDS);
}

// The lines that depend on the table. They are worked out only when somebody is listening.

function whyOpen(t: Table): string {
  return `The ${rankName(rankOf(openerAt(t.seats)))} of clubs leads the first trick.`;
}

function describeReceipt(t: Table): string {
  return `You receive ${cardsText([...t.hand].slice(-3))} from {seat}.`;
}

function describeTrick(t: Table): string {
  const points = pointsIn(t.trick) > 0 ? ` and ${counted(pointsIn(t.trick), 'point')}` : '';
  return `{You} take{s} the trick${points}${hasJack(t.trick, t.options) ? ', with the jack (-10)' : ''}.`;
}

function describeScores(t: Table): string {
  const scores = t.points.map((points, seat) => `{seat:${seat}} ${points}`).join(', ');
  const isTied = t.reached(t.options.target) && t.leaders().length > 1;
  return `This deal: ${scores}.${isTied ? ' The lowest score is tied, so play goes on.' : ''}`;
}

function describePass(t: Table): string {
  return `{You} give{s} {cards} to {seat:${t.seatAfter(t.turn, passDistance(t))}}.`;
}
