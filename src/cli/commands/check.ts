import type { Seat } from '../../cards/card';
import { findGame } from '../../catalog/catalog';
import { checkGame } from '../../check';
import type { CheckReport } from '../../check';
import type { Finding } from '../../check/faults';
import type { Game } from '../../engine/define/game';
import type { LiveMatch } from '../../engine/match/live-match';
import { legalOffers } from '../../room/offers';
import { counted } from '../../text/english';
import { jsonText, printable } from '../../text/printable';
import { wrap } from '../../text/width';
import { whatIsCutOff } from '../../ui/screen/cut-off';
import type { CutOff } from '../../ui/screen/cut-off';
import type { MatchFlags } from '../flags';
import { print, printError, printJson } from '../output';

interface CheckFlags extends MatchFlags {
  readonly games?: number;
  readonly json?: boolean;
}

const WIDTH = 79;
const MOST_MOVES_SHOWN = 80;
/** A picture shows where the moves have led. */
const MOST_MOVES_WITH_PICTURE = 5;
/** Enough to fill the tallest screen that is tried. */
const NARRATION_DRAWN = 45;

export async function runCheck(name: string, flags: CheckFlags): Promise<void> {
  const { game } = await findGame(name, printError);
  const { games, seed, players, rule: rules } = flags;
  const report = checkGame(game, { games, seed, players, rules, draw });
  if (flags.json) printJson({ game: game.id, ...report }, 0);
  else print(inWords(game, report));
  if (report.findings.length > 0) process.exitCode = 1;
}

export function draw(live: LiveMatch, seat: Seat): CutOff | undefined {
  const offers = live.turn === seat ? legalOffers(live) : [];
  const lines = live.journal.lines(seat, -NARRATION_DRAWN);
  return whatIsCutOff({ game: live.game, scene: live.scene(seat), lines, offers });
}

function inWords({ title }: Game, { games, moves, findings, notes }: CheckReport): string {
  const effort = `${counted(games, 'game')} (${moves.toLocaleString('en')} moves)`;
  const verdict =
    findings.length === 0
      ? `${title} passes: nothing was wrong in ${effort}.`
      : `${title} has ${counted(findings.length, 'fault')}, found in ${effort}.`;
  const asides = notes.flatMap((note) => [...`Note: ${note}`.split('\n'), '']);
  return [...findings.flatMap(describe), ...wrapped([...asides, verdict])].join('\n');
}

function wrapped(lines: readonly string[]): string[] {
  return wrap(lines.map(printable), WIDTH);
}

function describe({ kind, message, advice, picture, example }: Finding, index: number): string[] {
  const way = example ? recipe(example, picture ? MOST_MOVES_WITH_PICTURE : MOST_MOVES_SHOWN) : [];
  const details = [...message.split('\n'), `Fix: ${advice}`, ...way];
  const text = wrapped([`${index + 1}. ${kind}`, ...details.map((line) => `   ${line}`), '']);
  return picture ? [...text, ...picture.map(printable), ''] : text;
}

function recipe({ options, moves }: NonNullable<Finding['example']>, most: number): string[] {
  const cut = moves.length - most;
  const shown = cut > 0 ? [`(${cut} more: see --json)`, ...moves.slice(cut)] : moves;
  const start = `Start: createMatch(game, ${jsonText(options)})`;
  return [start, `Moves: ${shown.join(', ') || 'none'}`];
}
