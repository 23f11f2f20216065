import blackjack from '../../src/games/blackjack';
import { liveMatch } from './matches';
import { played as playedOn, situationOf } from './positions';

/** Plays moves, separated by commas, from a deck stacked: you, upcard, you, hole card, the draws. */
export function played(deck, moves, rules = {}) {
  return playedOn(liveMatch(blackjack, { seed: 1, deck, rules }), moves);
}

/** The deck that deals these hands, the dealer's last, and then these draws: "8C 8H / 6D KS + 3S". */
export function tableOf(deal) {
  const [dealt, draws = ''] = deal.split(' + ');
  const hands = dealt.split(' / ').map((hand) => hand.split(' '));
  const deck = [...[0, 1].flatMap((lap) => hands.map((hand) => hand[lap])), draws].join(' ');
  return { seed: 1, players: hands.length - 1, deck };
}

/** With 10 chips bet and any insurance declined. The hand and the upcard are given as ranks. */
export function facing(hand, up, rules = {}) {
  const [first, second, ...more] = hand.split(' ').map((rank, i) => rank + 'CHSCH'[i]);
  const moves = ['b 10', ...(up === 'A' ? ['n'] : []), ...more.map(() => 'h')];
  return played([first, `${up}D`, second, '5S', ...more], moves.join(', '), rules);
}

/** By command, what the review expects it to bring. */
export function pricesIn(match) {
  const situation = situationOf(match);
  const moves = situation.moves.list();
  const appraisals = blackjack.definition.strategy.review.appraise(situation, moves);
  return Object.fromEntries(
    moves.map((move, i) => [situation.moves.text(move), appraisals[i].mean]),
  );
}
