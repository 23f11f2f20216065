import { expect } from 'chai';
import { cardsCommand, checkGame, defineGame, defineTable, isRed, rankOf, sets } from '../../src';

const anyMove = (_, moves, random) => moves.pick(random);

/** Each seat sheds a set of its five cards, or passes, and the round is over. */
function findingsOf(command) {
  const end = (t) => (t.turn === t.dealer.seat ? t.endRound() : t.nextTurn());
  const run = (t, cards) => {
    for (const card of cards) t.hand.move(card, t.pile);
    also?.(t, cards);
    end(t);
  };
  const { also, ...declared } = command;
  const table = defineTable({ seats: 2, piles: { pile: 'faceDown' }, vars: { note: 0 } });
  const game = defineGame(table, {
    id: 'planted',
    title: 'Planted',
    summary: 'Shed cards.',
    instructions: 'Shed cards.',
    strategy: { easy: anyMove, normal: anyMove, hard: anyMove },
    deal: (t) => t.dealEach(5),
    winners: (t) => (t.round >= 12 ? t.leaders() : undefined),
    commands: {
      shed: cardsCommand({ help: 'shed', takes: sets.any(1, 2), run, ...declared }),
      pass: { help: 'pass', run: end },
    },
  });
  return checkGame(game, { games: 1 }).findings.map(({ kind, message }) => `${kind}: ${message}`);
}

const rivals = (t) => t.hands[t.seatAfter(t.turn)].top;
const listing = (among) => ({ takes: sets.listed('some cards', among) });
const each = (cards) => cards.map((card) => [card]);

const PLANTED = [
  [
    'an allow that reads a hidden hand',
    { allow: (t, choice) => choice.where(([card]) => isRed(card) === isRed(rivals(t)), 'No.') },
    /^allow: .*depends on hidden cards/,
  ],
  [
    'a lister that reads a hidden hand',
    listing((cards, t) => each(cards.filter((card) => isRed(card) === isRed(rivals(t))))),
    /^allow: .*depends on hidden cards/,
  ],
  [
    'a reason that tells of a hidden hand',
    { allow: (_, choice) => choice.size(1, 1, (t) => `They have ${rivals(t)}.`) },
    /^allow: A refusal of "shed" depends on hidden cards/,
  ],
  [
    'a secret set that a variable gives away',
    { takes: sets.any(2), secret: true, also: (t, cards) => (t.vars.note = cards[0]) },
    /^leak: /,
  ],
  ['a refusal with no reason', { allow: (_, choice) => choice.size(1, 1) }, /without saying why/],
  [
    'a lister with a card of its own',
    listing((_, t) => [[t.deck.top]]),
    /card that it was not given/,
  ],
  [
    'a lister that uses a card twice',
    listing(([card]) => [[card, card]]),
    /card that it was not given/,
  ],
  [
    'a lister that needs the rest of the hand',
    listing((cards) => (cards.length > 3 ? each(cards) : [])),
    /lists a set that it refuses/,
  ],
  [
    'a lister that gives only the largest set',
    listing((cards) => [cards]),
    /set that it does not list/,
  ],
  [
    'a rule that tells alike cards apart',
    { alike: rankOf, allow: (_, choice) => choice.where(([card]) => !isRed(card), 'Black.') },
    /lists a set that it refuses/,
  ],
];

describe('the checker, at a command that takes a set,', () => {
  it('passes a sound one', () => {
    expect(findingsOf({ takes: sets.ofOneRank(), alike: rankOf })).to.eql([]);
  });

  for (const [fault, command, finding] of PLANTED) {
    it(`finds ${fault}`, () =>
      expect(findingsOf(command).join('\n')).to.match(RegExp(finding, 'm')));
  }
});
