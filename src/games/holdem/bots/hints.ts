import { amountOf, costOfCall, potAfter, potTotal } from '../../../authoring';
import type { Seat, Situation, Strategy } from '../../../authoring';
import { FULL_BOARD } from '../rules';
import type { Seen, Table } from '../rules';
import { chanceOfWinning, sampleShowdowns } from './hard';
import { anyHolding, infer } from './inference';
import type { Range } from './inference';
import { mostAgainst, mostFrom, potOdds, totalOf } from './normal';

/** Enough for a standard error of under one point. */
const DEALS = 4000;
/** A bet is called a bluff when the hand has less than this much of an even share of the wins. */
const BLUFF_BELOW = 0.8;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

interface Chances {
  /** Against any cards at all. */
  readonly random: number;
  /** Against the cards that the opponents' moves suggest, once any of them has moved. */
  readonly likely?: number;
}

function chancesOf(situation: Situation<Table>): Chances {
  const { t } = situation;
  const { opponents } = infer(situation);
  const against = (ranges: Range[]): number =>
    chanceOfWinning(sampleShowdowns(situation, ranges, DEALS));
  const random = against(opponents.map(() => anyHolding(t)));
  const hasMoved = (seat: Seat): boolean =>
    situation.movesThisRound().some((move) => move.seat === seat);
  if (!opponents.some(({ seat }) => hasMoved(seat))) return { random };
  return { random, likely: against(opponents.map(({ range }) => range)) };
}

function describeChances({ random, likely }: Chances, opponents: number): string {
  const hands = opponents === 1 ? 'a random hand' : `${opponents} random hands`;
  const first = `you win about ${percent(random)} against ${hands}`;
  return likely === undefined ? first : `${first}, ${percent(likely)} going by the betting`;
}

function describeOdds(t: Seen): string {
  const cost = costOfCall(t);
  if (cost === 0) return '';
  const [call, pot] = [cost, potAfter(t, cost) - cost].map((chips) => amountOf(t, chips));
  return `calling ${call} to win ${pot} needs ${percent(potOdds(t))}`;
}

/** Why a fold or a call may go against the odds. */
function describeFuture(t: Seen, command: string, chance: number): string {
  const isAgainstOdds = command === (chance > potOdds(t) ? 'fold' : 'call');
  const hasChipsBehind = Math.min(mostFrom(t, t.seat), mostAgainst(t)) > t.vars.toMatch;
  return isAgainstOdds && hasChipsBehind && t.board.size < FULL_BOARD
    ? 'but there is more betting to come'
    : '';
}

function describeRaise(t: Seen, total: number, chance: number): string {
  const evenShare = 1 / t.seatsIn().length;
  if (t.board.size === 0 || chance > BLUFF_BELOW * evenShare) return '';
  const risk = Math.min(total, mostAgainst(t)) - t.vars.bets[t.seat];
  return `a bluff, which pays if it takes the pot ${percent(risk / (risk + potTotal(t)))} of the time`;
}

export const explain: Strategy<Table>['explain'] = (t, command, _argument, situation, move) => {
  if (command === 'rebuy') return 'a new stack keeps you in the game';
  if (command === 'leave') return `you have lost ${1 + t.lasting.rebuys[t.seat]} stacks`;
  const chances = chancesOf(situation);
  const chance = chances.likely ?? chances.random;
  const total = totalOf(t, situation.moves, move);
  const aim =
    total > t.vars.toMatch ? describeRaise(t, total, chance) : describeFuture(t, command, chance);
  const parts = [describeChances(chances, t.seatsIn().length - 1), describeOdds(t), aim];
  return parts.filter(Boolean).join('; ');
};
