import { card, cardText } from '../../../src';
import { pointsOfShow } from '../../../src/games/cribbage/rules';
import { PACK, pegged, pegging, pips } from '../../support/cribbage';
import { rank } from '../../support/reasons';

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

/** The unseen cards, less those that would have fitted at a count to which they did not add. */
function mayHold(f) {
  const { played } = f.view.piles;
  let [count, least] = [0, 1];
  for (let i = 0; i <= played.length; i++) {
    const isReset = i < played.length ? count + pips([played[i]]) > 31 : f.view.vars.count === 0;
    const isOwn = (n) => n === played.length || f.view.vars.playedBy[n] === f.seat;
    if (i > 0 && (isReset || (isOwn(i - 1) && isOwn(i)))) least = Math.max(least, 32 - count);
    count = (isReset ? 0 : count) + pips(played.slice(i, i + 1));
  }
  return unseen(f).filter((each) => pips([each]) >= least);
}

const scoring = (f) => mayHold(f).filter((reply) => after(f, reply).points > 0);

function handsAverage(f, kept, mean) {
  const four = f.hand.filter((each) => !thrown(f).includes(each));
  const shows = unseen(f).map((starter) => pointsOfShow(four.map(card), card(starter), false));
  return String(kept.split(' ').sort()) === String(four.sort()) && isNear(shows, +mean);
}

/** Every crib is too many to count for every move, so one discard of each hand is. */
function cribsAverage(f, whose, mean) {
  if ((whose === 'your') !== (f.seat === f.view.dealer)) return false;
  if (f.move !== f.match.legal()[0]) return true;
  const [own, rest] = [thrown(f).map(card), unseen(f).map(card)];
  const pairs = rest.flatMap((a, i) => rest.slice(0, i).map((b) => [...own, a, b]));
  const cribs = pairs.flatMap((crib) =>
    rest.filter((each) => !crib.includes(each)).map((starter) => pointsOfShow(crib, starter, true)),
  );
  return isNear(cribs, +mean);
}

export default {
  tables: [{ moves: 80 }],
  rare: () => [
    pegging(['2C 2H AS KD', '2D 2S KS QS'], '7H', '2C 2D'),
    pegging(['KH 8D AS 2S', '6C 7S KS QS'], '7H', 'KH 6C 8D'),
    pegging(['KH 5D AS 2S', 'QC 9S KS QS'], '7H', 'KH QC 5D'),
    pegging(['AC AD KH 2S', 'AH KS QS 9S'], 'AS', 'KH KS 2S'),
    pegging(['AC AD KH 4S', 'AH KS QS 6S'], 'AS', 'KH KS 4S 6S'),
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
    [/^to which they cannot add$/, (f) => f.others[0].every((each) => after(f, each).count > 31)],
    [/^on which they can make no combination$/, (f) => scoring(f).length === 0],
    [
      /^on which (\d+) of the (\d+) cards? they may hold would score$/,
      (f, some, all) => scoring(f).length === +some && mayHold(f).length === +all,
    ],
  ],
};
