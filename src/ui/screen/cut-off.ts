import difference from 'lodash/difference';
import uniq from 'lodash/uniq';
import type { Game } from '../../engine/define/game';
import { handInPlay } from '../../engine/view/scene';
import type { Scene } from '../../engine/view/scene';
import { generalOffers } from '../../room/offers';
import type { Offer } from '../../room/offers';
import { listOf } from '../../text/english';
import { shortened } from '../../text/width';
import type { Footer } from './drawing/chrome';
import { Grid } from './drawing/grid';
import type { Box } from './drawing/grid';
import { themeOf } from './drawing/theme';
import type { Ink, Style } from './drawing/theme';
import type { Input } from './input';
import { ArgumentsPrompt } from './prompt/arguments-prompt';
import { CommandHistory } from './prompt/line-editor';
import { PileCursor, PilePrompt } from './prompt/pile-prompt';
import { withSuitsApart } from './table/fan';
import { NO_MARKS, cardIn } from './table/marks';
import { NO_NARRATION, continued } from './table/narration-log';
import { drawTable } from './table/view';
import type { TableState } from './table/view';

/** The least screen; the least with the narration at its side, which has less felt; and two more. */
const SIZES = [
  [80, 24],
  [116, 24],
  [100, 30],
  [140, 45],
];
const LOOK = { theme: 'terminal', color: true, ascii: false } as const;
const LONGEST_SAMPLE = 40;

/** One seat's table at one moment. With no `offers`, the person has no move to make. */
interface Sight {
  readonly game: Game;
  readonly scene: Scene;
  readonly lines: readonly string[];
  readonly offers: readonly Offer[];
}

export interface CutOff {
  readonly message: string;
  readonly picture: readonly string[];
  /** Whether all fits, but what a command takes is not drawn. */
  readonly isOutOfReach: boolean;
}

/** A grid that keeps what is drawn off the screen, or is drawn and then covered. */
class WatchedGrid extends Grid {
  lost = '';

  override fill(box: Box, ink: Ink): void {
    const rows = this.rows.slice(box.y, box.y + box.height);
    for (const row of rows)
      for (const { character } of row.slice(box.x, box.x + box.width)) this.lost += character;
    super.fill(box, ink);
  }

  protected override put(x: number, y: number, character: string, style: Style): void {
    const covered = this.rows[y]?.[x]?.character;
    if (covered !== ' ') this.lost += covered ?? character;
    super.put(x, y, character, style);
  }
}

/** Draws a table at several sizes, and says what goes wrong at the first that it does not fit. */
export function whatIsCutOff(sight: Sight): CutOff | undefined {
  const state = stateOf(sight);
  for (const [width, height] of SIZES) {
    const grid = new WatchedGrid(width, height, themeOf(LOOK));
    drawTable(grid, state);
    const clicks = clicksOn(grid);
    const lost = lostFrom(grid) ?? lostButton(clicks, state.footer);
    const flaw = lost ?? outOfReach(clicks, sight);
    if (flaw === undefined) continue;
    const picture = grid.rows.map((row) =>
      row
        .map(({ character }) => character)
        .join('')
        .trimEnd(),
    );
    return { message: `At ${width}x${height}, ${flaw}.`, picture, isOutOfReach: !lost };
  }
  return undefined;
}

function stateOf({ game, scene: given, lines, offers }: Sight): TableState {
  const scene = withSuitsApart(given);
  const general = generalOffers(game);
  const question = { kind: 'command', prompt: 'Enter a command:', offers, general } as const;
  const line = new ArgumentsPrompt(question, handInPlay(scene), new CommandHistory(), scene.pack);
  const { footer, marks = NO_MARKS } = PilePrompt.around(
    line,
    question,
    scene,
    new PileCursor(),
    [],
  );
  const heading = { title: game.title, about: '', welcome: '', game };
  const log = continued(NO_NARRATION, { scene, lines, news: 0, cause: 'jump' });
  return { heading, scene, marks, log, notices: [], footer };
}

function lostFrom({ lost }: WatchedGrid): string | undefined {
  if (lost.trim() === '') return undefined;
  const words = lost.match(/[\p{L}\p{N}♣♦♥♠]+/gu)?.join(' ');
  return `part of the table is cut off${words ? `: ${shortened(words, LONGEST_SAMPLE)}` : ''}`;
}

function clicksOn(grid: Grid): Input[] {
  return uniq(grid.rows.flatMap((row, y) => row.flatMap((_, x) => grid.targets.at(x, y) ?? [])));
}

function outOfReach(shown: readonly Input[], { game, offers }: Sight): string | undefined {
  const cards = shown.flatMap((click) => (click.kind === 'card' ? cardIn(click.id) : []));
  const piles = shown.flatMap((click) => (click.kind === 'pile' ? Object.values(click.place) : []));
  for (const { word, cards: offered = [], piles: moves, sets } of offers) {
    const ends = moves?.routes.flatMap(({ from, to }) => (to ? [from, to] : [from])) ?? [];
    const missing = [
      ...difference(sets?.next([]) ?? offered, cards).map(game.layout.pack.text),
      ...uniq(difference(ends, piles)).map((name) => `pile ${name}`),
    ];
    if (missing.length > 0) return `"${word}" takes what is not on the screen: ${listOf(missing)}`;
  }
  return undefined;
}

function lostButton(shown: readonly Input[], { buttons }: Footer): string | undefined {
  const button = buttons.find(([{ click }]) => click && !shown.includes(click));
  return button && `there is no room for every button: "${button[0].text}" is the first left out`;
}
