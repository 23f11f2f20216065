import type { Seat } from '../cards/card';
import { parametersOf, spellingsOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import { couldBe } from '../engine/language/argument-reader';
import { instructionsOf } from '../engine/language/help';
import type { LiveMatch } from '../engine/match/live-match';
import { valuesForRules } from '../engine/table/options';
import type { Scene } from '../engine/view/scene';
import type { SceneSpot } from '../engine/view/spots';
import { isText } from './declaration';
import { Fault } from './faults';
import { fingerprint } from './integrity';

const UNFILLED_SLOT = /\{[^{}]*\}/;
const MISSING_VALUE = /\bundefined\b|\bNaN\b|\[object \w+\]/;

/** Text that a player would read must have no slot or value left unfilled. */
export function demandFilledIn(where: string, text: string): void {
  const [flaw] = UNFILLED_SLOT.exec(text) ?? MISSING_VALUE.exec(text) ?? [];
  if (flaw) throw new Fault('wording', `${where} shows "${flaw}" to the player: ${text}`);
}

export function inspectInstructions(game: Game, setup: Setup): void {
  const { instructions } = game.definition;
  const options = valuesForRules(game.options, setup.rules);
  if (typeof instructions === 'function' && !isText(instructions(options, setup.players))) {
    throw new Fault('help', '"instructions" returned no text.');
  }
  if (typeof instructions !== 'function' && !isText(instructions)) return;
  const line = instructionsOf(game, setup).find((each) => /\bNaN\b|\[object /.test(each));
  if (line !== undefined) demandFilledIn('The instructions', line);
}

/** Builds all that would be drawn for a seat. */
export function inspectDisplay(live: LiveMatch, seat: Seat, peeking: boolean): void {
  const before = fingerprint(live.runner);
  const scene = live.scene(seat, peeking);
  if (fingerprint(live.runner) !== before)
    throw new Fault('display', 'The display changed the table.');
  const spots = spotsOf(scene);
  const captions = spots.flatMap(({ label, note = '' }) => [label, note]);
  for (const text of [scene.status, ...scene.seats.map(({ score }) => score), ...captions]) {
    demandFilledIn('The display', String(text));
  }
  for (const spot of spots) demandClickable(live, spot);
  const shown = scene.pack.sorted(scene.seats[0].hand?.groups.flat() ?? []);
  if (shown.join() !== scene.pack.sorted(live.runner.table.hands[seat]).join()) {
    const advice = 'Return every card of the hand, once.';
    throw new Fault('display', '"arrange" lost or added a card.', advice);
  }
}

function spotsOf({ seats, house, middle }: Scene): SceneSpot[] {
  const own = seats.flatMap(({ hand, beside }) => [hand, ...beside]);
  return [house, ...middle, ...own].filter((spot) => spot !== undefined);
}

/** A click may type a command, or only its argument, as a player may. */
function demandClickable({ game, names }: LiveMatch, { label, click = '' }: SceneSpot): void {
  const [word] = game.layout.pack.wordsOf(click);
  const begins = (command: CommandSpec): boolean =>
    spellingsOf(command).includes(word) ||
    parametersOf(command).some((parameter) => couldBe(parameter, word, names));
  if (word === undefined || game.commands.some(begins)) return;
  const message = `A click on "${label}" types "${click}", which is no command.`;
  throw new Fault('display', message, 'Give "click" the name of a command, or its argument.');
}
