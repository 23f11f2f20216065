import { resolveSetup } from '../../src/engine/define/setup';
import { dealOn } from '../../src/engine/match/match';
import { createBot } from '../../src/index';
import { Judge } from '../../src/judge/judge';
import { pricingOf } from '../../src/judge/pricing';
import { pricesOf } from '../../src/review/price';
import { Review } from '../../src/review/review';
import { hintFrom } from '../../src/room/hint';
import { RecordedMatch } from '../../src/room/recorded-match';
import { leastFor } from './matches';

/** A match that bots have played, saved as if the one in seat 0 had been a person. `others` is a level or a bot. */
export function playedBy(
  game,
  level,
  options,
  { others = 'normal', opening = [], instead = undefined } = {},
) {
  const recorded = RecordedMatch.start(game, resolveSetup(game, options), 'normal');
  const { match, setup } = recorded;
  const botOf = (player, seat) =>
    player.choose
      ? player
      : createBot(game, player, { seed: `${setup.seed} ${seat}`, budget: leastFor(game, player) });
  const bots = match.names.map((_, seat) => botOf(seat === 0 ? level : others, seat));
  for (dealOn(match); !match.over; dealOn(match)) {
    const seat = match.turn;
    const given = opening[match.moves.length] ?? (seat === 0 && instead?.(match));
    const move = given || bots[seat].choose(match.observe(seat));
    recorded.play(move, 'automatic');
  }
  const records = recorded.steps.map((step) => ({ ...step, decision: step.seat === 0 }));
  return new RecordedMatch(game, { header: recorded.header, records });
}

/** `effort` may lower the pricing's `budget` and `playouts`. Any `levels` are asked too. */
export function reviewOf(recorded, effort = {}, levels = []) {
  const review = new Review(recorded, 0);
  const pricing = { ...pricingOf(recorded.game), ...effort };
  const played = {
    ...review.played,
    ...(levels.length > 0 && { sample: review.sampleFor(levels) }),
  };
  for (const price of pricesOf(recorded.dealAgain(), played, pricing)) review.add(price);
  return review;
}

/** `effort` is as for `reviewOf`. */
export function judgementOf(match, effort = {}) {
  return new Judge(match.game, { ...pricingOf(match.game), ...effort }).at(match, match.turn);
}

/** What the seat to act would be told. The match may have been arranged by hand. */
export function hintAt(match, effort = {}, wanted = undefined) {
  return hintFrom(judgementOf(match, effort), wanted);
}

/** An effort whose playouts are by `easy`, where that is quicker than the game's own way. */
export function byEasy(game, effort) {
  const { easy } = game.definition.strategy ?? {};
  return typeof easy === 'function' ? { ...effort, policy: easy } : effort;
}
