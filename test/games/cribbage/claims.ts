import { card, cardText } from '../../../src';
import { pointsOfShow } from '../../../src/games/cribbage/rules';
import { PACK, pegged, pegging, pips } from '../../support/cribbage';
import { rank, suit } from '../../support/reasons';

const KINDS = { 'a pair': 2, 'three of a kind': 3, 'four of a kind': 4 };

const series = ({ view }) => view.piles.played.slice(view.vars.start);
const after = (f, ...more) => pegged([...series(f), f.argument, ...more]);
const thrown = (f) => f.move.split(' ').slice(1);
const isNear = (values, mean) =>
  Math.abs(values.reduce((a, b) => a + b) / values.length - mean) < 0.0501;

function unseen({ view: { piles }, hand, seat }) {
  const seen = [...hand, ...piles.crib[seat], ...piles.starter, ...piles.played];
  return PACK.map(cardText).filter((each) => !seen.includes(each));
}

/** The unseen cards, less those that would have fitted at a count to which the next player did not add. */
function mayHold(f) {
  const { played, hands } = f.view.piles;
  const placeOf = (n) => (n === played.length ? f.seat : f.view.vars.playedBy[n]);
  const after = (seat, from) => (seat - from + hands.length - 1) % hands.length;
  let [count, least] = [0, 1];
  for (let i = 1; i <= played.length; i++) {
    count += pips([played[i - 1]]);
    const isReset = i < played.length ? count + pips([played[i]]) > 31 : f.view.vars.count === 0;
    const wasPassedBy = after(f.seat + 1, placeOf(i - 1)) < after(placeOf(i), placeOf(i - 1));
    if (isReset || wasPassedBy) least = Math.max(least, 32 - count);
    if (isReset) count = 0;
  }
  return unseen(f).filter((each) => pips([each]) >= least);
}

const nextHand = ({ others, seat }) => others[seat % others.length];

/** The five cards that are being counted. */
function shown({ view: { piles, vars }, seat }) {
  const isCrib = vars.shown === piles.hands.length;
  const hand = piles.played.filter((_, i) => vars.playedBy[i] === seat);
  return { isCrib, four: isCrib ? [...piles.crib.flat(), ...piles.dealtToCrib] : hand };
}

function scoredAs(f, name) {
  const [{ four, isCrib }, [starter]] = [shown(f), f.view.piles.starter];
  const five = [...four, starter];
  const sets = five.reduce((all, each) => all.flatMap((set) => [set, [...set, each]]), [[]]);
  const kinds = (size) =>
    five.filter((a) => five.filter((b) => rank(a) === rank(b)).length === size);
  const runs = (size) => sets.filter((set) => set.length === size && pegged(set).run === size);
  const suited = five.filter((each) => suit(each) === suit(four[0]));
  const isFlush = four.every((each) => suited.includes(each)) && (!isCrib || suited.length === 5);
  return {
    fifteen: 2 * sets.filter((set) => pips(set) === 15).length,
    pair: kinds(2).length,
    three: 2 * kinds(3).length,
    four: 3 * kinds(4).length,
    run: [5, 4, 3].map((size) => size * runs(size).length).find(Boolean),
    flush: isFlush ? suited.length : 0,
    'his nob': Number(four.includes(`J${starter.at(-1)}`)),
  }[name];
}

const scoring = (f) => mayHold(f).filter((reply) => after(f, reply).points > 0);

function handsAverage(f, kept, mean) {
  const four = f.hand.filter((each) => !thrown(f).includes(each));
  const shows = unseen(f).map((starter) => pointsOfShow(four.map(card), card(starter), false));
  return String(kept.split(' ').sort()) === String(four.sort()) && isNear(shows, +mean);
}

/** Every crib is too many to count for every move, so one discard of each hand is. */
function cribsAverage(f, whose, mean) {
  const teams = f.others.length === 2 ? 3 : 2;
  if ((whose === 'your') !== (f.seat % teams === f.view.dealer % teams)) return false;
  // strategy.test.ts counts the cribs of a single card.
  if (f.move !== f.match.legal()[0] || thrown(f).length === 1) return true;
  const [own, rest] = [thrown(f).map(card), unseen(f).map(card)];
  const pairs = rest.flatMap((a, i) => rest.slice(0, i).map((b) => [...own, a, b]));
  const cribs = pairs.flatMap((crib) =>
    rest.filter((each) => !crib.includes(each)).map((starter) => pointsOfShow(crib, starter, true)),
  );
  return isNear(cribs, +mean);
}

export default {
  tables: [
    { moves: 80 },
    { moves: 60, players: 3, rules: { count: 'self' } },
    { moves: 75, players: 4, rules: { count: 'muggins' } },
  ],
  rare: () => [
    pegging(['2C 2H AS KD', '2D 2S KS QS'], '7H', '2C 2D'),
    pegging(['KH 8D AS 2S', '6C 7S KS QS'], '7H', 'KH 6C 8D'),
    pegging(['KH 5D AS 2S', 'QC 9S KS QS'], '7H', 'KH QC 5D'),
    pegging(['AC AD KH 2S', 'AH KS QS 9S'], 'AS', 'KH KS 2S'),
    pegging(['AC AD KH 4S', 'AH KS QS 6S'], 'AS', 'KH KS 4S 6S'),
    pegging(['2C 4D 8H QS', 'AC AD AH AS'], 'KH', '2C AC 4D AD 8H AH QS AS', {
      rules: { count: 'self' },
    }),
    pegging(['7C 7D 7H KD', 'KS QS 9S AS'], '7S', 'KD AS'),
  ],
  partsOf: (reason) => reason.split(/, (?:and )?| for | and /),
  claims: [
    [/^(\w+ \w+ \w+ \w+) averages ([\d.]+)$/, handsAverage],
    [/^(your|their) crib ([\d.]+)$/, cribsAverage],
    [/^scores (\d+)$/, (f, points) => after(f).points === +points],
    [/^(fifteen|thirty-one)$/, (f, count) => after(f).count === (count === 'fifteen' ? 15 : 31)],
    [/^(a pair|\w+ of a kind)$/, (f, kind) => after(f).kind === KINDS[kind]],
    [/^a run of (\d)$/, (f, length) => after(f).run === +length],
    [/^makes (\d+)$/, (f, count) => after(f).count === +count],
    [
      /^if they pair it you hold a third$/,
      (f) =>
        f.hand.filter((each) => rank(each) === rank(f.argument)).length > 1 &&
        after(f, f.argument, f.argument).count <= 31,
    ],
    [
      /^to which (?:they|the next player) cannot add$/,
      (f) => nextHand(f).every((each) => after(f, each).count > 31),
    ],
    [/^on which (?:they|the next player) can make no combination$/, (f) => scoring(f).length === 0],
    [
      /^on which (\d+) of the (\d+) cards? (?:they|the next player) may hold would score$/,
      (f, some, all) => scoring(f).length === +some && mayHold(f).length === +all,
    ],
    [
      /^(fifteen|pair|three|four|run|flush|his nob)s? (\d+)$/,
      (f, name, points) => scoredAs(f, name) === +points,
    ],
    [/^the five cards make no combination$/, (f) => f.argument === '0'],
  ],
};
