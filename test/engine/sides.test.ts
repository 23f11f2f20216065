import { expect } from 'chai';
import * as cardtable from '../../src';
import { leadInPoints } from '../../src/bots/guide';
import { resolveSetup } from '../../src/engine/define/setup';
import { RecordedMatch } from '../../src/room/recorded-match';
import { resultOf } from '../../src/store/endings';
import { measuresOf } from '../../src/simulate/plan';
import { choice, dealt, played, scores } from '../support/positions';

const { ACE, KING, QUEEN, JACK, NO_CARD, Ranking, TRICK_PILES, TRICK_VARS } = cardtable;
const { cardOf, cardText, cardVar, checkGame, defineGame, defineTable, seatVar } = cardtable;
const { awardSide, knownSameSide, sameSide, sideName, sideOf, simplePlay, tricks } = cardtable;

const isCaller = (t, seat) =>
  seat === t.vars.caller || seat === t.vars.partner || t.hands[seat].has(t.vars.called);
const partnerIn = (t) => sideOf(t, t.vars.caller).find((seat) => seat !== t.vars.caller) ?? -1;

/** The first player calls an ace, whose holder is their partner. Each scores their own tricks. */
function callAnAce({ afterCall = (t) => t, afterPlay = (t) => t, table = {}, ...rules } = {}) {
  const layout = defineTable({
    seats: 4,
    phases: ['calling', 'playing'],
    pack: { ranks: [JACK, QUEEN, KING, ACE] },
    piles: TRICK_PILES,
    vars: { ...TRICK_VARS, caller: seatVar(), called: cardVar(), partner: seatVar() },
    ...table,
  });
  const afterLast = (t) => {
    t.vars.tricksWon.forEach((won, seat) => t.award(seat, won));
    t.endRound();
  };
  const toTrick = tricks({ phase: 'playing', afterLast });
  const play = (t, chosen) => {
    if (chosen === t.vars.called) t.vars.partner = t.turn;
    toTrick.run(t, chosen);
    afterPlay(t);
  };
  const call = (t, suit) => {
    Object.assign(t.vars, { caller: t.turn, called: cardOf(ACE, suit) });
    t.phase = 'playing';
    afterCall(t);
  };
  return defineGame(layout, {
    id: 'call-an-ace',
    title: 'Call an Ace',
    summary: 'Find your partner.',
    instructions: 'Call an ace, and take tricks.',
    deal: (t) => t.dealEach(4),
    sides: {
      callers: (t, seat) => t.vars.called !== NO_CARD && isCaller(t, seat),
      others: (t) => t.vars.called !== NO_CARD,
    },
    winners: (t) => (t.round === 2 ? t.leaders() : undefined),
    commands: {
      call: { phase: 'calling', takes: 'suit', help: 'call the ace of S', run: call },
      play: { ...toTrick, run: play },
    },
    ...rules,
  });
}

const HONEST = callAnAce();
const HANDS = ['KC JH QH JS', 'JC KH QS JD', 'AC QC AH QD', 'KS AS KD AD'];
const position = (moves, game = HONEST, hands = HANDS) => played(dealt(game, hands, ''), moves);
const rolesFor = (match, seat) => match.scene(seat, false).seats.map(({ role }) => role);

describe('sides', () => {
  it('follow from the cards, and are known only to who can see them', () => {
    const { runner } = position('call h');
    expect([0, 1].map((seat) => sideOf(runner.table, seat))).to.eql([
      [0, 2],
      [1, 3],
    ]);
    const knows = [0, 1, 2, 3].map((seat) => knownSameSide(runner.seenBy(seat), 0, 2));
    expect(knows).to.eql([false, false, true, false]);
    expect(() => sameSide(runner.seenBy(0), 0, 2)).to.throw('hidden pile');
  });

  it('leave each seat to its team until they are made', () => {
    expect(sideOf(position('').runner.table, 1)).to.eql([1]);
    expect(sideOf(position('', callAnAce({ table: { teams: 2 } })).runner.table, 1)).to.eql([1, 3]);
  });

  it('show the caller no partner until the ace is played', () => {
    const match = position('call h, JH, KH');
    expect([rolesFor(match, 0), rolesFor(match, 2)]).to.eql([
      ['', '', '', ''],
      ['', '', 'partner', ''],
    ]);
    expect(rolesFor(played(match, 'AH'), 0)).to.eql(['', '', 'partner', '']);
  });

  it('give the caller the same observation, scene and log whoever the partner is', () => {
    const elsewhere = ['KC JH QH JS', 'JC AH QS JD', 'AC QC KH QD', 'KS AS KD AD'];
    const [one, other] = [HANDS, elsewhere].map((hands) =>
      position('call h, KC, JC', HONEST, hands),
    );
    const shown = (match) =>
      JSON.stringify([match.observe(0), match.scene(0, false), match.journal.lines(0)]);
    expect(sideOf(other.runner.table, 0)).to.eql([0, 1]);
    expect(shown(one)).to.equal(shown(other));
  });

  it('are paid together, and a team only once', () => {
    const pay = (t) => awardSide(t, t.turn, 5);
    expect(scores(position('call s', callAnAce({ afterCall: pay })))).to.eql([5, 0, 0, 5]);
    const inTeams = callAnAce({ afterCall: pay, table: { teams: 2 } });
    expect(scores(position('call h', inTeams))).to.eql([5, 0, 5, 0]);
  });

  it('pool their points for the opponents, the review and the simulator', () => {
    const { table } = position('call s').runner;
    table.award(3, 6);
    expect([0, 1, 2, 3].map((seat) => leadInPoints(table, seat))).to.eql([2, -2, -2, 2]);
    const measured = Object.entries(measuresOf(HONEST)).map(([name, of]) => `${name} ${of(table)}`);
    expect(measured).to.eql(['callersWins 1', 'callersPoints 3', 'othersWins 0', 'othersPoints 0']);
  });

  it('keep a beginner from overtaking a partner that it knows of', () => {
    const cardAfter = (call) => {
      const { runner } = position(`${call}, KC, JC`);
      return cardText(simplePlay(runner.seenBy(2), new Ranking(), runner.legal().cards('play')));
    };
    expect([cardAfter('call h'), cardAfter('call s')]).to.eql(['QC', 'AC']);
  });

  it('have the free opponent leave a trick to its secret partner, and take it from a rival', () => {
    const larger = {
      table: { pack: { ranks: [9, 10, JACK, QUEEN, KING, ACE] } },
      deal: (t) => t.dealEach(6),
    };
    const hands = [
      'KC QC JH QH KH 9D',
      '9C JS QS KS AS 10D',
      '10C JD QD KD 9H 10H',
      'AC JC AH AD 9S 10S',
    ];
    const chosen = (game, call) => choice('normal', position(`${call}, KC, 9C, 10C`, game, hands));
    const game = callAnAce(larger);
    expect([chosen(game, 'call h'), chosen(game, 'call s')]).to.eql(['play JC', 'play AC']);
    expect(chosen(callAnAce({ ...larger, sides: {} }), 'call h')).to.equal('play AC');
  });

  it('share the win of a round in the statistics', () => {
    const afterCall = (t) => {
      awardSide(t, t.turn, 5);
      t.endRound();
    };
    const game = callAnAce({ afterCall, winners: undefined });
    const recorded = RecordedMatch.start(game, resolveSetup(game, { deck: ['JC', 'AH'] }), 'easy');
    recorded.match.play('call h');
    expect([scores(recorded.match), resultOf(recorded, '').outcomes]).to.eql([[5, 5, 0, 0], 'W']);
  });

  it('are refused at loading unless each is a test', () => {
    for (const sides of [() => 0, [() => true], { callers: 1 }, { 'two words': () => true }]) {
      expect(() => callAnAce({ sides })).to.throw('"sides" must have a one-word name and a test');
    }
  });
});

describe('check, on a secret partner', () => {
  const findingsOf = (parts) => checkGame(callAnAce(parts), { games: 1 }).findings;
  const isLate = (t) => t.vars.tricks === 1 && t.trick.size === 0;
  const LEAKS = {
    'the narration': { afterCall: (t) => t.say(`${sideName(t, t.turn)} are partners.`) },
    'the variable "partner"': { afterCall: (t) => (t.vars.partner = partnerIn(t)) },
    'the turn order': { afterCall: (t) => (t.turn = Math.max(0, partnerIn(t))) },
    'the scores': { afterPlay: (t) => isLate(t) && awardSide(t, t.vars.caller, 1) },
    'a hidden pile': { display: { role: (t, seat) => (sameSide(t, 0, seat) ? 'ally' : '') } },
    'who is looking': { sides: { holders: (t) => t.hand.has(t.vars.called) } },
  };

  it('passes the honest game', () => {
    expect(checkGame(HONEST, { games: 3 }).findings).to.eql([]);
  });

  for (const [channel, parts] of Object.entries(LEAKS)) {
    it(`names ${channel}`, () => {
      expect(
        findingsOf(parts)
          .map(({ message }) => message)
          .join(),
      ).to.include(channel);
    });
  }
});
