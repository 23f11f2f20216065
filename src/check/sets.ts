import type { Card } from '../cards/card';
import type { Random } from '../cards/random';
import { without } from '../cards/subsets';
import { commandText } from '../engine/define/command-spec';
import { CardSets } from '../engine/run/card-sets';
import type { SetsAfter } from '../engine/run/card-sets';
import type { Runner } from '../engine/run/runner';
import { Fault } from './faults';

type Cards = readonly Card[];

const SETS_TRIED = 4;
const LARGEST_GUESS = 4;

const ADVICE =
  'A typed set is judged by giving "among" only its cards. So "among" must list every set that ' +
  'can be made from the cards given, whatever else is among them, and no other. Cards that are ' +
  '"alike" must be so to every rule.';

/** The sets that are listed for the opponents must be those that a player may type. */
export function inspectSets(runner: Runner): void {
  if (!runner.game.commands.some(({ sets }) => sets)) return;
  const offered = runner.legal().offered.filter((choice) => choice instanceof CardSets);
  for (const choice of offered.flatMap(({ choices }) => choices)) {
    demandOwnCards(choice);
    for (const set of choice.spread(SETS_TRIED)) {
      for (const cards of [set, ...neighboursOf(set, choice)]) demandAgreement(choice, cards);
    }
  }
}

function demandOwnCards({ command, packing, pool, table, first }: SetsAfter): void {
  const listed = packing.shape.among?.(pool, table, first, packing.shape) ?? [];
  const [stray] = listed.flatMap((set) => without(set, pool));
  if (stray === undefined) return;
  const card = command.pack.text(stray) || String(stray);
  const message = `The command "${command.name}" lists a card that it was not given: ${card}.`;
  throw new Fault('allow', message, 'Make each set from the cards given, and use none twice.');
}

/** A set without each of its cards, and with the last of the pool that is alike in its place. */
function neighboursOf(set: Cards, { pool, packing }: SetsAfter): Cards[] {
  const { alike } = packing.declared;
  return set.flatMap((card) => {
    const rest = without(set, [card]);
    const twin = alike && without(pool, set).findLast((each) => alike(each) === alike(card));
    return twin === undefined ? [rest] : [rest, [...rest, twin]];
  });
}

function demandAgreement(choice: SetsAfter, cards: Cards): void {
  const isListed = choice.holds(cards);
  if (isListed === (choice.refusalOf(cards) === undefined)) return;
  const { command, packing, first } = choice;
  const fault = isListed ? 'lists a set that it refuses' : 'takes a set that it does not list';
  const text = commandText(command, packing.packed(cards, first));
  throw new Fault('allow', `The command "${command.name}" ${fault}: ${text}.`, ADVICE);
}

/** A few of the cards that there are to choose from, as a move that is most likely refused. */
export function anySet({ command, choices }: CardSets, random: Random): string {
  if (choices.length === 0) return command.name;
  const { available, packing, first } = choices[random.below(choices.length)];
  const left = [...available];
  const length = random.below(1 + Math.min(left.length, LARGEST_GUESS));
  const cards = Array.from({ length }, () => left.splice(random.below(left.length), 1)[0]);
  return commandText(command, packing.packed(cards, first));
}
