// What the opponents may hold, from how they have bet in this hand, and bet and shown in the others.

import type { Card, PastMove, Seat, Situation } from '../../../authoring';
import type { Seen, Table } from '../rules';
import { HandReader, remember } from './actions';
import type { Action, Deed, HandRecord } from './actions';
import { GRADES, Habits, dot, gradeOf } from './habits';
import type { Answer } from './habits';
import { avoids, holdings, meritsOn, opponentsOf, sharesAbove } from './normal';

const BOARD_BY_STREET = [0, 3, 4, 5];
/** The chance that a holding keeps its grade, from each street to the next. */
const KEEPS_GRADE = [0.25, 0.7, 0.65];
/** Only the last hands count, from this many to twice as many: a bot with no notes reads them again. */
const HANDS_RECALLED = 200;

/** A number for each grade. */
type ByGrade = readonly number[];

const EVEN: ByGrade = GRADES.map(() => 1);

function product(factors: readonly ByGrade[]): ByGrade {
  return factors.reduce((all, factor) => {
    const most = Math.max(...all);
    return all.map((each, grade) => (each * factor[grade]) / most);
  }, EVEN);
}

/** For each street, how well each grade explains a player's answers on it. */
function evidenceIn(answers: readonly Answer[]): ByGrade[] {
  return BOARD_BY_STREET.map((_, street) =>
    product(
      answers.filter((each) => each.question.spot.street === street).map((each) => each.likelihood),
    ),
  );
}

/** For each street, how likely each grade is of a player who showed no cards, by all its answers. */
function beliefsAfter(answers: readonly Answer[]): ByGrade[] {
  const evidence = evidenceIn(answers);
  const carried = (street: number, direction: number): ByGrade => {
    const from = street + direction;
    if (from < 0 || from > answers.at(-1)!.question.spot.street) return EVEN;
    const there = product([evidence[from], carried(from, direction)]);
    const mean = dot(there, GRADES);
    const keeps = KEEPS_GRADE[Math.min(street, from)];
    return there.map((each) => keeps * each + (1 - keeps) * mean);
  };
  return evidence.map((own, street) =>
    product([GRADES, own, carried(street, -1), carried(street, 1)]),
  );
}

/** All that is kept from move to move. It can be worked out again from the history. */
class Notes {
  habits: Habits[] = [];
  /** How many of the first hands no longer count. */
  private forgotten = -1;
  /** How many moves of the history, all of finished hands, have been read. */
  private movesRead = 0;
  private readonly grades = new Map<number, { key: string; grades: Uint8Array }>();

  /** Learns from the hands that have finished, and returns the moves of the present one. */
  catchUp({ t, movesFrom }: Situation<Table>): PastMove[] {
    const forgotten = Math.max(0, Math.ceil(t.round / HANDS_RECALLED) - 2) * HANDS_RECALLED;
    if (forgotten !== this.forgotten) {
      Object.assign(this, { forgotten, movesRead: 0, habits: t.out.map(() => new Habits()) });
    }
    const moves: PastMove[] = [];
    for (const move of movesFrom(this.movesRead)) {
      if (move.round !== moves[0]?.round) this.movesRead += moves.splice(0).length;
      moves.push(move);
      if (move.remembered && move.round > forgotten) this.learn(t.seat, moves);
    }
    if (moves[0]?.round !== t.round) this.movesRead += moves.splice(0).length;
    return moves;
  }

  /** For each holding, its grade on a street. */
  gradesOn(board: readonly Card[], street: number): Uint8Array {
    const cards = board.slice(0, BOARD_BY_STREET[street]);
    const key = cards.join();
    if (this.grades.get(street)?.key !== key) {
      const grades = new Uint8Array(sharesAbove(meritsOn(cards)).map(gradeOf));
      this.grades.set(street, { key, grades });
    }
    return this.grades.get(street)!.grades;
  }

  answersOf(seat: Seat, actions: readonly Action[]): Answer[] {
    return actions.flatMap((each) => (each.seat === seat ? this.habits[seat].answersIn(each) : []));
  }

  private learn(self: Seat, moves: readonly PastMove[]): void {
    const hand = moves.at(-1)!.remembered as HandRecord;
    const { actions } = new HandReader(hand, moves);
    hand.shown.forEach((cards, seat) => {
      const answers = seat === self ? [] : this.answersOf(seat, actions);
      if (answers.length === 0) return;
      const beliefs = cards.length > 0 ? this.shownBy(cards, hand.board) : beliefsAfter(answers);
      this.habits[seat].learn(answers, beliefs);
    });
  }

  private shownBy(cards: readonly Card[], board: readonly Card[]): ByGrade[] {
    const index = holdings().findIndex(([a, b]) => cards.includes(a) && cards.includes(b));
    const none = GRADES.map(() => 0);
    return BOARD_BY_STREET.map((_, street) => none.with(this.gradesOn(board, street)[index], 1));
  }
}

/** A weight for each holding. */
export type Range = Float64Array;

export function anyHolding(t: Seen): Range {
  const seen = [...t.board, ...t.hand];
  return new Float64Array(holdings().map((holding) => Number(avoids(holding, seen))));
}

/** One who is still in the hand. */
export interface Opponent {
  readonly seat: Seat;
  readonly range: Range;
  readonly habits: Habits;
}

export interface Inference {
  readonly opponents: readonly Opponent[];
  /** For each holding, its grade on the board as it is. */
  readonly grades: Uint8Array;
  readonly street: number;
  /** The hand as it would be after one more move. */
  after(deed: Deed): HandReader;
}

export function infer(situation: Situation<Table>): Inference {
  const { t } = situation;
  const notes = situation.notes(() => new Notes());
  const [hand, moves] = [remember(t), notes.catchUp(situation)];
  const { actions } = new HandReader(hand, moves);
  const street = BOARD_BY_STREET.indexOf(t.board.size);
  const opponents = opponentsOf(t).map((seat): Opponent => {
    const range = anyHolding(t);
    evidenceIn(notes.answersOf(seat, actions)).forEach((likelihood, each) => {
      if (each > street) return;
      notes.gradesOn(hand.board, each).forEach((grade, i) => (range[i] *= likelihood[grade]));
    });
    return { seat, range, habits: notes.habits[seat] };
  });
  const after = (deed: Deed): HandReader => new HandReader(hand, [...moves, deed]);
  return { opponents, grades: notes.gradesOn(hand.board, street), street, after };
}
