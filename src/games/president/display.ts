import { NO_CARD } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { pack } from './rules';
import type { Seen } from './rules';

const SETS = ['one card', 'a pair', 'three of a kind', 'four of a kind'];

function role(t: Seen, seat: Seat): string {
  if (seat === t.lasting.president) return 'President';
  if (seat === t.lasting.last && (t.roundOver || t.phase === 'giving')) return 'last';
  return t.vars.passed[seat] && !t.roundOver ? 'passed' : '';
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (t.phase === 'giving') return `{You} must give {seat:${t.lasting.last}} any card back.`;
  if (t.top.size === 0) return '{You} may lead one to four cards of a rank.';
  const rank = pack.rankName(pack.rankOf(t.top.top));
  const height = t.options.equal === 'skip' ? `${rank} or higher` : `higher than the ${rank}`;
  return `It takes ${SETS[t.top.size - 1]}, ${height}. Twos are high.`;
}

/** What has been beaten is turned over, so that it is not taken for the cards to beat. */
function middle(t: Seen): Spot[] {
  const played: Spot = { label: 'Played', cards: [...t.pile].fill(NO_CARD), style: 'stack' };
  const whose = t.top.size > 0 ? t.vars.player : undefined;
  return [played, { label: whose === undefined ? 'To lead' : 'play', whose, cards: t.top }];
}

export const display: Display<Seen> = {
  order: { by: 'rank' },
  role,
  status,
  middle,
};
