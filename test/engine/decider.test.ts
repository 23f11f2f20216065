import { join } from 'node:path';
import { expect } from 'chai';
import { checkGame, createBot, createMatch, defineGame } from '../../src';
import { CardSet, HEARTS, cardText, defineTable, rankOf } from '../../src';
import { loadGame } from '../../src/catalog/loader';
import { LiveMatch } from '../../src/engine/match/live-match';
import { decisionsIn } from '../../src/review/price';
import { Timekeeper } from '../../src/room/party/timekeeper';
import { RecordedMatch } from '../../src/room/recorded-match';
import { driverFor } from '../../src/simulate/drivers';
import { roomOf } from '../support/rooms';
import { AuditedGrid, Table, drawWhole } from '../ui/screen/tables';

const [BOSS, DUMMY] = [0, 1];

/** Three rivals play two cards each. The first plays the second's too, and gains by its cards. */
function gameWith({ show = (t) => t.hands[DUMMY].turnUp(BOSS), play = {}, ...rules } = {}) {
  const run = (t, card) => {
    t.hand.move(card, t.pile);
    t.award(t.turn, t.round * rankOf(card) * t.hand.size);
    play.also?.(t);
    t.nextTurn();
    if (t.hand.size === 0) t.endRound();
  };
  const { allow, secret, says } = play;
  return defineGame(defineTable({ seats: 3, piles: { pile: secret ? 'faceDown' : 'faceUp' } }), {
    id: 'proxy',
    title: 'Proxy',
    summary: 'Play for another.',
    instructions: 'Play a card.',
    deal(t) {
      t.dealEach(2);
      t.turn = BOSS;
      show(t);
    },
    decider: (t) => (t.turn === DUMMY ? BOSS : t.turn),
    commands: { play: { takes: 'card', help: 'play C', allow, secret, says, run } },
    winners: (t) => t.leaders(),
    ...rules,
  });
}

const game = gameWith();
const deck = '2C 3H 4C 5C KH 7C';

function atDummysTurn(which = game) {
  const match = createMatch(which, { seed: 1, deck });
  match.play('2C');
  return match;
}

describe("a seat that plays another's cards", () => {
  it('has the turn and the legal moves, and the owner of the cards has neither', () => {
    const match = atDummysTurn();
    expect(match.turn).to.equal(BOSS);
    expect(match.observe(BOSS)).to.deep.include({ turn: BOSS, playsFor: DUMMY, hand: ['5C'] });
    expect(match.observe(BOSS).legal).to.eql(['play 3H', 'play KH']);
    expect(match.observe(DUMMY).legal).to.eql([]);
    expect(JSON.stringify(match.observe(DUMMY).piles)).not.to.include('5C');
    expect(() => match.play('5C')).to.throw("Robin doesn't hold 5C.");
    expect(() => match.play('5')).to.throw('Robin holds no five.');
  });

  it('alone is told its secret move', () => {
    const match = atDummysTurn(gameWith({ play: { secret: true, says: '{You} lay{s} {card}.' } }));
    match.play('KH');
    const told = [0, 1, 2].map((seat) => match.log(seat).at(-1));
    expect(told).to.eql(['Robin lays KH.', 'You lay a card.', 'Robin lays a card.']);
  });

  it("searches for its own good, which here is the owner's loss", () => {
    const seen = JSON.parse(JSON.stringify(atDummysTurn().observe(BOSS)));
    expect(createBot(game, 'normal', { seed: 1, budget: 40 }).choose(seen)).to.equal('play 3H');
  });

  it("gives a policy the hand to play, and only the decider's sight", () => {
    const sights = new Set();
    const easy = (t, moves, random) => {
      sights.add(`${t.seat} ${t.hand === t.hands[t.seat]} ${t.hands.map((each) => +each.visible)}`);
      return moves.pick(random);
    };
    const watched = gameWith({ strategy: { easy } });
    createBot(watched, 'easy').choose(atDummysTurn(watched).observe(BOSS));
    expect([...sights]).to.eql(['1 true 1,1,0']);
  });

  it("has its own bot play the other's cards in a simulation", () => {
    const asked = [];
    const entrants = [0, 1, 2].map((bot) => ({
      policy: (t, moves) => (asked.push(`${bot} for ${t.seat}`), moves.at(0)),
    }));
    const setup = { seed: '1', players: 3, rules: {} };
    const driver = driverFor(game, { setup, rotations: 1 }, entrants);
    driver.start(0);
    driver.play(3);
    expect(asked).to.eql(['0 for 0', '0 for 1', '2 for 2']);
  });

  it('is one decision of the decider in saves, undo, hints and the review', async () => {
    const { room, clients } = roomOf(game, ['Ada', 'Bob', 'Cy'], { deck });
    const [ada, bob, cy] = clients;
    ada.submit('2C');
    expect(clients.map(({ due }) => due)).to.eql(['move', 'wait', 'wait']);
    expect(ada.turn.playsFor).to.equal('Bob');
    expect([bob.submit('KH'), await bob.hint()]).to.eql(Array(2).fill('It is not your turn.'));
    expect((await ada.hint()).command).to.equal('play 3H');
    ada.submit('KH');
    expect(room.recorded.steps[1]).to.eql({ seat: BOSS, moves: ['play KH'], decision: true });
    const reopened = new RecordedMatch(game, room.recorded);
    expect([reopened.undo(DUMMY), reopened.undo(BOSS)]).to.eql([false, true]);
    expect(reopened.match.legal()).to.eql(['play 3H', 'play KH']);
    cy.submit('4C');
    const { setup, steps } = room.recorded;
    const decided = (seat) => [...decisionsIn(new LiveMatch(game, setup), { steps, seat })].length;
    expect([0, 1, 2].map(decided)).to.eql([2, 0, 1]);
  });

  it("is on its own clock, which starts afresh, and never on the owner's", () => {
    const { room, clients } = roomOf(game, ['Ada', 'Bob', 'Cy'], { deck });
    const keeper = new Timekeeper(room, { grace: 60, clock: 60 }, () => {});
    const first = keeper.turnOf(BOSS).countdown;
    clients[BOSS].submit('2C');
    const [boss, dummy] = [BOSS, DUMMY].map((seat) => keeper.turnOf(seat).countdown);
    keeper.stop();
    expect(boss).to.include({ seconds: 60 }).and.not.equal(first);
    expect(dummy).to.equal(undefined);
  });

  it('must be declared by a function that gives a seat', () => {
    expect(() => gameWith({ decider: 0 })).to.throw('"decider" must be a function');
    const match = createMatch(gameWith({ decider: () => -1 }));
    expect(() => match.turn).to.throw('"decider" returned -1, which is no seat.');
  });

  const hasHeart = (hand) => hand.hasAny(CardSet.suit(HEARTS));
  const refusing = (seat) => ({
    allow(t, choice) {
      const isBarred = t.turn === DUMMY && t.hand.size > 1 && hasHeart(t.hands[seat]);
      if (isBarred) choice.except(t.hand.top, 'Not that one.');
    },
  });
  const telling = (t) => t.turn === DUMMY && t.tell(DUMMY, `${[...t.hands[BOSS]].map(cardText)}`);
  // prettier-ignore
  const PLANTED = {
    'offered cards that it has not been shown': [{ show() {} }, 'leak', /offers it cards that are not face up/],
    "refused a card because of a third seat's hand": [{ play: refusing(2) }, 'allow', /seat 0 cannot see/],
    "heard by the dummy to hold a card": [{ play: { also: telling } }, 'leak', /narration.*seat 1 cannot see/],
    'chosen by a hidden card': [{ show: (t) => t.hands[DUMMY].turnUp(), decider: (t) => (t.turn === DUMMY && hasHeart(t.hands[2]) ? BOSS : t.turn) }, 'leak', /who decides/],
  };
  for (const [fault, [parts, kind, message]] of Object.entries(PLANTED)) {
    it(`fails the checker if it is ${fault}`, () => {
      const { findings } = checkGame(gameWith(parts), { games: 40 });
      const messages = findings.filter((each) => each.kind === kind).map((each) => each.message);
      expect(messages.join('\n')).to.match(message);
    });
  }

  it('passes the checker if its own hand bears on what it may play', () => {
    expect(checkGame(gameWith({ play: refusing(BOSS) }), { games: 6 }).findings).to.eql([]);
  });
});

describe('the dummy of Minibridge', () => {
  let minibridge;
  before(async () => {
    minibridge = await loadGame(join(__dirname, '../../docs/examples/minibridge.ts'));
  });

  function tableWith(declarer) {
    for (let seed = 1; ; seed++) {
      const table = new Table(minibridge, { seed });
      if (table.match.turn === declarer) return table.play('part hearts');
    }
  }

  for (const declarer of [0, 1, 3]) {
    it(`is drawn as cards at 80x24, when seat ${declarer} declares`, () => {
      tableWith(declarer).playUntil((table) => {
        const text = drawWhole(table.state());
        for (const card of table.match.runner.table.hands[(declarer + 2) % 4]) {
          expect(text).to.match(RegExp(`│${cardText(card).slice(0, -1)}${'♣♦♥♠'[card >> 4]}`));
        }
        return table.match.moves.length > 14;
      });
    });
  }

  it('is played by key and by mouse', () => {
    const table = tableWith(0).playUntil(({ match }) => match.runner.table.turn === 2);
    const [state, grid] = [table.state(), new AuditedGrid()];
    const lines = drawWhole(state, grid).split('\n');
    const y = lines.findIndex((line) => line.includes('•'));
    const clicked = state.prompt.take(grid.targets.at(lines[y].indexOf('•'), y + 2));
    const keys = ['right', 'enter'].map((name) => ({ kind: 'key', key: name }));
    const { prompt } = table.state();
    expect(keys.map((key) => prompt.take(key))).to.eql([undefined, clicked]);
    expect(table.match.legal()).to.include(clicked);
  });
});
