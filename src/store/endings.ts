// One match can end more than once: after an undo, or in a copy of its save.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import mean from 'lodash/mean';
import type { Seat } from '../cards/card';
import { markOf } from '../engine/define/game';
import type { LiveMatch } from '../engine/match/live-match';
import { houseRules } from '../engine/table/options';
import { hasSides } from '../engine/table/sides';
import { countTeams, sameTeam } from '../engine/table/teams';
import type { Seated } from '../engine/table/teams';
import type { RecordedMatch } from '../room/recorded-match';
import type { Save, SaveRecord } from '../room/records';
import type { UserFolders } from './folders';
import { wasHelped } from './help-log';
import { jsonLines } from './json-stream';
import { SavedGame } from './read-save';
import { addResult, findResult } from './results';
import type { Result } from './results';
import { saveName } from './save-names';
import { makeFolder, writeWholeFile } from './text-file';

/** Enters the endings of one match in the user's statistics and finished games. */
export class Endings {
  /** If it was opened with its last move made, a kill may have come just after it was counted. */
  private readonly recordsWhenOpened: number;

  constructor(
    private readonly recorded: RecordedMatch,
    private readonly folders: UserFolders,
  ) {
    this.recordsWhenOpened = recorded.records.length;
  }

  /**
   * Whether an earlier ending keeps the match's id, so that this one must count as a game of its
   * own: that of a copy, or one reached without help, whose replay is then put back.
   */
  leaveIdToEarlier(): boolean {
    const { earlier, untilLastEnd, replayFile } = this;
    const hasReplay = existsSync(replayFile);
    if (hasReplay && !this.continues(replayFile)) return true;
    if (earlier === undefined) return false;
    if (untilLastEnd.records.length === 0) {
      return this.recorded.records.length > this.recordsWhenOpened;
    }
    const stands = !earlier.assisted && (earlier.resigned || !isSame(earlier, this.result));
    if (stands && !hasReplay) this.keepReplay(untilLastEnd);
    return stands;
  }

  /** Whether the match has been played otherwise: in this file, or to an end that was counted. */
  wasPlayedElsewhere(file: string): boolean {
    if (existsSync(file)) return !this.continues(file);
    return this.earlier !== undefined;
  }

  /** Replaces the match's earlier result, unless that was the same. `save` is as the help log has it. */
  count(save: string): void {
    const { recorded, folders, earlier, result } = this;
    if (earlier !== undefined && isSame(earlier, result)) return;
    const assisted = result.assisted || wasHelped(folders.helpLog, recorded.header, save);
    addResult(folders.statistics, { ...result, assisted });
  }

  keepReplay({ header, records }: Save): void {
    const { finished } = this.folders;
    makeFolder(finished);
    writeWholeFile(join(finished, saveName(header)), jsonLines([header, ...records]));
  }

  private get result(): Result {
    return resultOf(this.recorded, saveName(this.recorded.header));
  }

  private get earlier(): Result | undefined {
    return findResult(this.folders.statistics, this.recorded.id);
  }

  private get replayFile(): string {
    return join(this.folders.finished, saveName(this.recorded.header));
  }

  private get untilLastEnd(): Save {
    const { header, records } = this.recorded;
    const isEnd = (record: SaveRecord): boolean => 'event' in record && record.event === 'end';
    return { header, records: records.slice(0, records.findLastIndex(isEnd) + 1) };
  }

  /** Whether the match has all of this save's records, so that it may replace it. */
  private continues(file: string): boolean {
    try {
      const { records } = new SavedGame(file);
      return isDeepStrictEqual(records, this.recorded.records.slice(0, records.length));
    } catch {
      return false;
    }
  }
}

function isSame(one: Result, other: Result): boolean {
  return one.outcomes === other.outcomes && one.resigned === other.resigned;
}

type Verdict = 'W' | 'L' | 'D';

/** How a finished match went for the player, who has seat 0. */
export function resultOf(recorded: RecordedMatch, save: string): Result {
  const { id, game, level, assisted, match, setup } = recorded;
  const resigned = recorded.resigner === 0;
  const format = recorded.isShared
    ? ({ version: 2, shared: true } as const)
    : { version: 1 as const };
  const about = { id, ended: new Date().toISOString(), ...markOf(game), title: game.title, level };
  const isRun = game.isEndless(setup.rules) && setup.rounds === undefined;
  const outcomes = isRun ? roundOutcomes(match).join('') : gameOutcome(recorded);
  const unit = isRun ? 'round' : 'game';
  const details = { ...patienceOf(recorded), ...detailsOf(recorded) };
  return { ...format, ...about, assisted, resigned, unit, outcomes, ...details, save };
}

function detailsOf({ match, header: { daily }, game }: RecordedMatch): Partial<Result> {
  const { feats, runner, over } = match;
  // Lives and chips run out, so what is left of them at the end says nothing.
  const isScored = over && !game.definition.startingScore && !game.definition.patience;
  const score = isScored ? { score: runner.table.scores[0] } : {};
  return { ...score, ...(Object.keys(feats).length > 0 && { feats }), ...(daily && { daily }) };
}

function patienceOf({ game, setup, match, stopwatch }: RecordedMatch): Pick<Result, 'patience'> {
  if (game.definition.patience === undefined) return {};
  const rules = houseRules(game.options, setup).join(' ');
  return { patience: { rules, moves: match.moves.length, seconds: stopwatch.atLastMove } };
}

/** A win that is shared is still a win, unless everyone shares it. */
function gameOutcome({
  resigner,
  match: { winners = [], runner },
  setup: { players },
}: RecordedMatch): Verdict {
  if (resigner !== undefined) return afterResignation(runner.table, resigner);
  const isContest = countTeams(runner.table) > 1;
  if (isContest && (winners.length === 0 || winners.length === players)) return 'D';
  return winners.includes(0) ? 'W' : 'L';
}

/** It loses for the resigner's side. It wins for the other only if there is just one other. */
function afterResignation(table: Seated, resigner: Seat): Verdict {
  if (sameTeam(table, resigner, 0)) return 'L';
  return countTeams(table) === 2 ? 'W' : 'D';
}

/**
 * A round is won by gaining more than any other team; alone or against the house, by gaining at all. With sides,
 * partners gain alike, so it is enough to be ahead of the others on the whole.
 */
function roundOutcomes({ game, standings, runner }: LiveMatch): Verdict[] {
  const { options } = runner.table;
  const start = (seat: number): number => game.definition.startingScore?.(options, seat) ?? 0;
  const direction = game.layout.lowScoreWins ? -1 : 1;
  return standings.map((scores, round) => {
    const before = standings[round - 1] ?? scores.map((_, seat) => start(seat));
    const gains = scores.map((score, seat) => direction * (score - before[seat]));
    const others = gains.filter((_, seat) => !sameTeam(runner.table, seat, 0));
    const rival = hasSides(runner.table) ? mean(others) : Math.max(...others);
    const lead = gains[0] - (others.length > 0 && !game.definition.display?.house ? rival : 0);
    if (lead === 0) return 'D';
    return lead > 0 ? 'W' : 'L';
  });
}
