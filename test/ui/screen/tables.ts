import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { resolveSetup } from '../../../src/engine/define/setup';
import { LiveMatch } from '../../../src/engine/match/live-match';
import { handInPlay } from '../../../src/engine/view/scene';
import { games } from '../../../src/games';
import { generalOffers, legalOffers } from '../../../src/room/offers';
import { Grid } from '../../../src/ui/screen/drawing/grid';
import { themeOf } from '../../../src/ui/screen/drawing/theme';
import { CommandHistory } from '../../../src/ui/screen/prompt/line-editor';
import { LinePrompt } from '../../../src/ui/screen/prompt/line-prompt';
import { PileCursor, PilePrompt } from '../../../src/ui/screen/prompt/pile-prompt';
import { withSuitsApart } from '../../../src/ui/screen/table/fan';
import { NO_NARRATION, continued } from '../../../src/ui/screen/table/narration-log';
import { endsOnSheet } from '../../../src/ui/screen/table/scores';
import { drawTable } from '../../../src/ui/screen/table/view';
import { isAllTableau } from '../../../src/ui/screen/tableau/felt';

const OUTLINES = { theme: 'terminal', color: true, ascii: false };

/** A grid that notes each character drawn off the screen, over another, or then painted out. */
export class AuditedGrid extends Grid {
  readonly faults: string[] = [];

  constructor(width = 80, height = 24, look = {}) {
    super(width, height, themeOf({ ...OUTLINES, ...look }));
  }

  get text() {
    const textOf = (row) => row.map(({ character }) => character).join('');
    return this.rows.map((row) => textOf(row).trimEnd()).join('\n');
  }

  override fill(box, ink) {
    const rows = this.rows.slice(box.y, box.y + box.height);
    const cells = rows.flatMap((row) => row.slice(box.x, box.x + box.width));
    if (cells.some(({ character }) => character !== ' ')) this.faults.push('painted out');
    super.fill(box, ink);
  }

  protected override put(x, y, character, style) {
    const beneath = this.rows[y]?.[x];
    if (!beneath) this.faults.push(`"${character}" is off the screen at ${x},${y}`);
    else if (beneath.character !== ' ') this.faults.push(`"${character}" overlaps at ${x},${y}`);
    super.put(x, y, character, style);
  }
}

/** A match, and the screen that seat 0 would have. No bot plays, so tuning one changes nothing. */
export class Table {
  readonly match: LiveMatch;
  log = NO_NARRATION;
  private heard = 0;

  constructor(game, options = {}) {
    const module = typeof game === 'string' ? games[game] : game;
    this.match = new LiveMatch(module, resolveSetup(module, { seed: 1, ...options }));
    this.listen('deal');
  }

  play(...moves: string[]) {
    for (const move of moves) {
      const cause = this.match.turn === 0 ? 'own move' : 'other move';
      this.match.play(move);
      this.listen(cause);
    }
    return this;
  }

  /** Plays arbitrary legal moves until this holds or the round ends. */
  playUntil(isDone: (table: Table) => boolean = () => false) {
    while (this.match.turn !== undefined && !isDone(this)) {
      const legal = this.match.legal();
      this.play(legal[(((this.match.moves.length * 7919) % 104_729) % 97) % legal.length]);
    }
    return this;
  }

  state({ peeking = false, hint = undefined, inputs = [], ...changes } = {}) {
    const { game, turn } = this.match;
    const scene = withSuitsApart(changes.scene ?? this.match.scene(0, peeking));
    const general = generalOffers(game);
    const question =
      turn === 0
        ? { kind: 'command', prompt: 'Enter a command:', offers: legalOffers(this.match), hint }
        : { kind: 'go on', prompt: 'Press Enter for the next round:' };
    const hand = handInPlay(scene);
    const line = new LinePrompt({ ...question, general }, hand, new CommandHistory(), scene.pack);
    const prompt = PilePrompt.around(line, { ...question, general }, scene, new PileCursor(), []);
    inputs.forEach((input) => prompt.take(input));
    const heading = { title: game.title, about: 'normal level', welcome: '', game };
    const { footer, marks } = prompt;
    return { heading, scene, log: this.log, notices: [], footer, marks, prompt, ...changes };
  }

  private listen(cause) {
    const { journal } = this.match;
    this.log = continued(this.log, { cause, lines: journal.lines(0, this.heard) });
    this.heard = journal.length;
  }
}

function withSymbols(text, pack) {
  return text.replace(new RegExp(pack.pattern, 'g'), (name) => {
    const { suit, rank } = pack.faceOf(pack.card(name));
    return rank.text + (suit?.symbol ?? '');
  });
}

/** A tableau may fold any other card away. */
function exposedCards({ middle, pack }) {
  const tops = middle.flatMap(({ groups }) => groups.flat().slice(-1)).filter(Boolean);
  return tops.map((card) => withSymbols(pack.text(card), pack));
}

function sheetWords({ sheet: { sides }, pack }, log) {
  const texts = sides.flatMap(({ name, total }) => [name.slice(0, 2), `${total}`]);
  return [...texts, ...log.lines.slice(-log.latest)].flatMap((text) =>
    withSymbols(text, pack).split(' '),
  );
}

/** Every word and face-up card that the scene holds, and at a round's end its scoring. */
function wordsDue({ scene, log }) {
  if (isAllTableau(scene)) return exposedCards(scene);
  if (endsOnSheet(scene)) return sheetWords(scene, log);
  const hands = scene.seats.flatMap(({ hand }) => hand ?? []);
  const others = [
    scene.house ?? [],
    scene.middle,
    ...scene.seats.map(({ beside }) => beside),
  ].flat();
  const cardsIn = ({ groups, style }) => groups.flat().slice(style === 'stack' ? -1 : 0);
  const tallies = others.flatMap(({ tally }) => (tally ? [tally] : []));
  const wordsOfRow = ({ name, cards, points }) => [
    name,
    ...cards.map(scene.pack.text),
    `${points}`,
  ];
  const scoring = scene.turn === undefined && log.latest > 0 ? log.lines.slice(-log.latest) : [];
  return [
    scene.status,
    ...scene.seats.flatMap(({ name, score }) => [name.slice(0, 5), score]),
    ...[...hands, ...others].flatMap((spot) => [spot.note ?? '', ...(spot.picture ?? [])]),
    ...[...hands, ...others].flatMap(cardsIn).filter(Boolean).map(scene.pack.text),
    ...others.flatMap(({ label, playedBy }) => (playedBy ? [] : label)),
    ...(tallies.length > 0 ? tallies.flat().flatMap(wordsOfRow) : scoring),
  ].flatMap((text) => withSymbols(text, scene.pack).split(' ').filter(Boolean));
}

/** Draws the table, and fails if anything overlaps, is cut off or is missing. */
export function drawWhole(state, grid = new AuditedGrid()) {
  drawTable(grid, state);
  const { text } = grid;
  expect(grid.faults, `\n${text}\n`).to.deep.equal([]);
  const missing = wordsDue(state).filter((word) => !text.includes(word));
  expect(missing, `\n${text}\n`).to.deep.equal([]);
  return text;
}

export function expectSnapshot(name, state) {
  expectScreen(name, drawWhole(state));
}

export function expectScreen(name, text) {
  const file = join(__dirname, 'snapshots', `${name}.txt`);
  const screen = `${text.replace(/ +$/gm, '')}\n`;
  if (process.env.UPDATE_SNAPSHOTS) writeFileSync(file, screen);
  const advice = 'if the change is meant, run the test with UPDATE_SNAPSHOTS=1';
  expect(screen, advice).to.equal(existsSync(file) ? readFileSync(file, 'utf8') : '');
}
