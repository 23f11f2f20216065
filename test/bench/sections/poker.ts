import { cardCode, evaluateCardCodes } from 'phe';
import { cardText, pokerValue } from '../../../dist';
import { SeededRandom } from '../../../src/cards/random';
import { countEveryHand, randomCards } from '../../support/poker';
import { cpuSecondsFor } from '../rates';
import { median, whole } from '../rows';
import type { Row } from '../rows';

/** Too many for the processor to learn their branches, and few enough to stay in its cache. */
const HANDS = 50_000;
const PASSES = 60;
const PAIRS_OF_RUNS = 7;
const LEAST_RATIO = 2;

const BEST_OF_SEVEN = {
  counts: [
    41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460,
  ],
  distinct: 4824,
};

function codeOf(card: number): number {
  const text = cardText(card).replace('10', 'T');
  return cardCode(text[0], text[1].toLowerCase());
}

function rateOf(rank: (hand: number[]) => number, hands: number[][]): number {
  const values = new Int32Array(hands.length);
  const seconds = cpuSecondsFor(() => {
    for (let pass = 0; pass < PASSES; pass++) {
      for (let i = 0; i < hands.length; i++) values[i] = rank(hands[i]);
    }
  });
  return (PASSES * hands.length) / seconds;
}

/** Each gets the same hands, as arrays of its own numbers for cards. */
function speed(): Row {
  const random = new SeededRandom('poker');
  const hands = Array.from({ length: HANDS }, () => randomCards(random, 7));
  const coded = hands.map((hand) => hand.map(codeOf));
  const runs = Array.from({ length: PAIRS_OF_RUNS }, () => [
    rateOf(pokerValue, hands),
    rateOf(evaluateCardCodes, coded),
  ]);
  const ratio = median(runs.map(([ours, theirs]) => ours / theirs));
  return {
    name: 'Seven random cards, hands ranked a second',
    measured: `${whole(median(runs.map(([ours]) => ours)))}, ${ratio.toFixed(2)}x phe`,
    target: `${LEAST_RATIO}x`,
    ok: ratio >= LEAST_RATIO,
  };
}

export default function* poker(): Iterable<Row> {
  yield speed();
  const found = countEveryHand(7, pokerValue);
  yield {
    name: 'All 133,784,560 hands of seven, by kind',
    measured: `${found.counts.join(' ')}, in ${found.distinct} values`,
    target: 'the known totals',
    ok: JSON.stringify(found) === JSON.stringify(BEST_OF_SEVEN),
  };
}
