import { card, pokerValue } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { holdem } from '../../support/holdem';
import { PACK, randomCards } from '../../support/poker';

const DEALS = 1500;
/** In points: about four standard errors of the two estimates together. */
const TOLERANCE = 6.5;

const random = new SeededRandom('reasons');
const sum = (numbers) => numbers.reduce((a, b) => a + b);
const opponents = ({ view }) =>
  view.out.filter((isOut, seat) => !isOut && !view.sitsOut[seat]).length - 1;
const cost = ({ view: { vars }, seat }) =>
  Math.min(vars.toMatch - vars.bets[seat], vars.stacks[seat]);

const chances = new WeakMap();

function chanceAgainstRandomHands(f) {
  const [hand, board] = [f.hand, f.view.piles.board].map((names) =>
    names.map((name) => card(name)),
  );
  const unseen = PACK.filter((each) => !hand.includes(each) && !board.includes(each));
  const shareOfPot = () => {
    const cards = randomCards(random, 2 * opponents(f) + 5 - board.length, unseen);
    const full = [...board, ...cards.splice(2 * opponents(f))];
    const values = [pokerValue([...full, ...hand])];
    while (cards.length > 0) values.push(pokerValue([...full, ...cards.splice(0, 2)]));
    return values[0] < Math.max(...values) ? 0 : 1 / values.filter((v) => v === values[0]).length;
  };
  if (!chances.has(f.view))
    chances.set(f.view, (100 * sum(Array.from({ length: DEALS }, shareOfPot))) / DEALS);
  return chances.get(f.view);
}

function isChance(f, percent, hands) {
  return (
    (hands === 'a' ? 1 : +hands) === opponents(f) &&
    Math.abs(percent - chanceAgainstRandomHands(f)) < TOLERANCE
  );
}

function isPotOdds(f, call, pot, needs) {
  const { staked } = f.view.vars;
  const winnable = sum(staked.map((chips) => Math.min(chips, staked[f.seat] + cost(f))));
  return (
    +call === cost(f) &&
    +pot === winnable &&
    +needs === Math.round((100 * call) / (+call + winnable))
  );
}

function isBluff(f, needs) {
  const { bets, stacks, staked } = f.view.vars;
  const others = stacks.map((chips, seat) =>
    seat === f.seat || f.view.sitsOut[seat] ? 0 : chips + bets[seat],
  );
  const total = f.command === 'allin' ? bets[f.seat] + stacks[f.seat] : +f.argument;
  const risk = Math.min(total, Math.max(...others)) - bets[f.seat];
  return total > Math.max(...bets) && Math.abs(needs - (100 * risk) / (risk + sum(staked))) <= 0.5;
}

// strategy.test.ts checks the chance that goes by the betting against how hands really turn out.
export default {
  tables: [
    { moves: 30, players: 2, rules: { chips: 9, refill: true } },
    { moves: 30, rules: { stacks: '5,12,8,10', refill: true } },
  ],
  // The first to act on the flop has nothing.
  rare: () => [holdem([30, 30], 'call, check', { board: 'AS KS QD JC 4H' })],
  partsOf: (reason) => reason.split('; '),
  claims: [
    [/^you win about (\d+)% against (a|\d) random hands?$/, isChance],
    [
      /^you win about (\d+)% against (a|\d) random hands?, \d+% going by the betting$/,
      (f, ...figures) =>
        isChance(f, ...figures) && f.match.moves.some(({ round }) => round === f.view.round),
    ],
    [
      /^but there is more betting to come$/,
      ({ view: { piles, vars, sitsOut } }) =>
        piles.board.length < 5 &&
        vars.stacks.filter(
          (chips, seat) => !sitsOut[seat] && chips + vars.bets[seat] > vars.toMatch,
        ).length > 1,
    ],
    [/^calling (\d+) to win (\d+) needs (\d+)%$/, isPotOdds],
    [/^a bluff, which pays if it takes the pot (\d+)% of the time$/, isBluff],
  ],
};
