import { games } from '../../src';
import { dealingFrom } from './hearts';
import { liveMatch } from './matches';
import { played } from './positions';

const WITH_JOKERS = { without: ['2C', '2D'], extra: ['LJ', 'BJ'] };

function dealt(game, hands, rules) {
  return liveMatch(game, {
    seed: 1,
    deck: dealingFrom(rules.jokers ? WITH_JOKERS : {}, hands),
    rules,
  });
}

/** The named cards, then whatever is left, clubs first; after these bids and plays. */
export function position(hands, bids = '', plays = '', rules = {}) {
  const match = dealt(games.spades, hands, rules);
  for (const bid of bids.split(' ').filter(Boolean)) match.play(`bid ${bid}`);
  for (const card of plays.split(' ').filter(Boolean)) match.play(`play ${card}`);
  return match;
}

/** With blind nil allowed, from these scores by seat; after moves that are separated by commas. */
export function blindPosition(scores, hands = [], moves = '', rules = {}) {
  const definition = { ...games.spades.definition, startingScore: (_, seat) => scores[seat] };
  return played(
    dealt({ ...games.spades, definition }, hands, { 'blind-nil': true, ...rules }),
    moves,
  );
}
