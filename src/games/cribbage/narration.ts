// The lines that explain a score. They are built only when somebody is listening.

import { cardText, listOf, pipsOf } from '../../authoring';
import type { Card } from '../../authoring';
import { byRank, combinationsOf, scoredFor } from './combinations';
import { LIMIT, SKUNK } from './scoring';
import { otherThan, seriesOf, showsOf } from './table';
import type { Seen } from './table';

export function cardsText(cards: readonly Card[]): string {
  return cards.map(cardText).join(' ');
}

export function whyNotPlay(t: Seen, card: Card): string {
  return `{card} would make ${t.vars.count + pipsOf(card)}, and the count can't pass ${LIMIT}.`;
}

export function describePlay(t: Seen): string {
  const played = `{You} play{s} ${cardText(t.played.top)}, making ${t.vars.count}`;
  const reasons = scoredFor(seriesOf(t), t.vars.count);
  return reasons.length > 0 ? `${played}, and score{s} {n} for ${listOf(reasons)}.` : `${played}.`;
}

export function describeShow(t: Seen): string {
  const [show, starter] = [showsOf(t)[t.vars.shown], t.starter.top];
  const shown = `${cardsText(byRank(show.cards))} with ${cardText(starter)}`;
  const heading = `{Your} ${show.isCrib ? 'crib' : 'hand'}, ${shown}, scores`;
  const rows = combinationsOf(show, starter).map(
    ({ name, cards, points }) => `  ${name}: ${cardsText(cards)}, for ${points}.`,
  );
  return [rows.length > 0 ? `${heading} {n}:` : `${heading} nothing.`, ...rows].join('\n');
}

export function describeRound(t: Seen): string {
  const [first, second] = t.points;
  return `That deal brought {seat:0} ${first}, and {seat:1} ${second}.`;
}

/** "a skunk", if the game has been won by that much. */
export function skunkOf(t: Seen): string | undefined {
  const short = t.options.target - Math.min(...t.scores);
  if (!t.reached(t.options.target) || short <= SKUNK) return undefined;
  return short > 2 * SKUNK ? 'a double skunk' : 'a skunk';
}

export function describeWin(t: Seen): string {
  const loser = otherThan(t.leaders()[0]);
  const win = `{You} peg{s} out, leaving {seat:${loser}} ${t.options.target - t.scores[loser]} short`;
  return skunkOf(t) ? `${win}: ${skunkOf(t)}!` : `${win}.`;
}
