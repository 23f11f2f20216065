import { expect } from 'chai';
import { CardSet, cardText, games } from '../../../src';
import { unseenBy } from '../../../src/games/gin-rummy/bots/heuristics';
import { Rollout } from '../../../src/games/gin-rummy/bots/rollout';
import { played, position } from '../../support/gin-rummy';
import { liveMatch, randomPlay } from '../../support/matches';

const RULES = [{}, { knock: 0 }, { knock: 30, scoring: 'classic' }, { 'big-gin': true }];

function putOnTop(deck, card) {
  expect(deck.has(card), `${cardText(card)} is in the deck`).to.equal(true);
  while (deck.top !== card) deck.moveUnder(deck.top, deck);
}

/**
 * Rolls out a legal move on the true cards, and makes each of the rollout's moves in the match too,
 * which refuses any that is illegal. Returns the last command.
 */
function rollOutInStep(match, move, isPatient = false) {
  const { table } = match.runner;
  const me = match.turn;
  const t = match.runner.seenBy(me);
  const [mine, theirs] = [me, 1 - me].map((seat) => CardSet.of(...table.hands[seat]));
  const guess = { mine, theirs, unseen: unseenBy(t), deck: [...table.deck], isPatient };
  let last;
  const rollout = new Rollout(t, guess, (isMine, command, card) => {
    expect(match.turn, `the turn at ${command}`).to.equal(isMine ? me : 1 - me);
    if (command === 'pick') putOnTop(table.deck, card);
    if (command === 'hit') expect(table.discard.top).to.equal(card);
    match.play(['discard', 'knock'].includes(command) ? `${command} ${cardText(card)}` : command);
    last = command;
  });
  const moves = match.runner.legal();
  const points = rollout[moves.commandOf(move)](moves.argumentOf(move));
  expect(table.roundOver, 'the round is over').to.equal(true);
  expect(points).to.equal(table.points[me] - table.points[1 - me]);
  return last;
}

/** A match in its first round, after at most so many random moves. */
function after(count, seed, rules) {
  const start = () => liveMatch(games['gin-rummy'], { seed, rules: { ...rules, target: 1000 } });
  const match = start();
  for (const each of randomPlay(match, seed, count)) if (each.runner.table.round > 1) break;
  return match.runner.table.round > 1 ? after(count >> 1, seed, rules) : match;
}

describe("Gin Rummy's rollout agrees with the rules", () => {
  for (const rules of RULES) {
    it(`from seeded positions, with ${JSON.stringify(rules)}`, () => {
      const endings = new Set();
      for (let seed = 0; seed < 150; seed++) {
        const match = after([0, 1, 1, 2, seed, seed >> 2][seed % 6], seed, rules);
        const moves = match.runner.legal().list();
        endings.add(rollOutInStep(match, moves[Math.floor(seed / 6) % moves.length], seed % 5 < 2));
      }
      expect([...endings]).to.have.members(['knock', 'discard']);
    });
  }

  const GIN = '5H 6H 7H 9C 9D 9S 10S JS QS KS';
  const POOR = '2C 4D 6S 8C 10D QC KD AS 3H 7D';
  const rollOut = (match, text) => rollOutInStep(match, match.read(text)[0]);

  it('when both pass a card that the first could have melded', () => {
    rollOut(played(position(GIN, POOR, '8H', { target: 1000 }), 'n'), 'n');
  });

  it('on big gin, for either player', () => {
    const rules = { 'big-gin': true, target: 1000 };
    expect(rollOut(position(GIN, POOR, '8H', rules), 'h')).to.equal('knock');
    expect(rollOut(position(POOR, GIN, '8H', rules), 'n')).to.equal('knock');
  });

  it('at the turn limit', () => {
    const match = played(position(POOR, '3C 5D 7S 9C JD KC QH 2S 4H 8D', '10H'), 'h', 'd KD');
    match.runner.table.vars.turns = 197;
    expect(rollOut(match, 'p')).to.equal('discard');
    expect(match.runner.table.vars.turns).to.equal(200);
  });
});
