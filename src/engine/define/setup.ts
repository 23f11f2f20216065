import { randomInt } from 'node:crypto';
import type { Card } from '../../cards/card';
import type { CardPack } from '../../cards/pack';
import type { Seed } from '../../cards/random';
import { quoted } from '../../text/english';
import { printable } from '../../text/printable';
import { SetupError, described } from '../errors';
import { readOption, seatsNeeded, usualValues } from '../table/options';
import type { GivenValues, OptionValues } from '../table/options';
import { seatsText } from '../table/seat-counts';
import type { Game } from './game';

/** How to start a match. Everything is optional. */
export interface MatchOptions {
  /** The same seed and moves always give the same game. The default is a new one each time. */
  readonly seed?: Seed;
  readonly players?: number;
  /** House rules, by name: `{ target: 50 }`. */
  readonly rules?: GivenValues;
  /** Cards put on top of the deck for the first deal, the first named uppermost. */
  readonly deck?: string | readonly string[];
  /** Ends the match after this many rounds. */
  readonly rounds?: number;
  /** What seat 0 is called. */
  readonly name?: string;
}

/** `MatchOptions`, checked and complete. It is plain JSON, and starts the same match again. */
export interface Setup extends MatchOptions {
  readonly seed: string;
  readonly players: number;
  readonly rules: OptionValues;
  readonly deck: readonly string[];
  /** For a match from a save: the game's `version` when it began. */
  readonly rulesVersion?: number;
  /** For the first rounds, positions from a file, which the game's `format` lays out. */
  readonly positions?: readonly string[];
  /** If they were played elsewhere, and are only looked back at: the seats' names in each. */
  readonly history?: { readonly names: readonly (readonly string[])[] };
}

/** Throws a `SetupError` that names the cause and the valid choices. */
export function resolveSetup(game: Game, given: MatchOptions = {}): Setup {
  const chosen = readRules(game, given.rules ?? {});
  const players = checkPlayers(game, playersFor(game, chosen, given.players));
  const rules = { ...usualValues(game.options, players), ...chosen };
  checkDeckLines(game, given.deck ?? []);
  const deck = checkDeck(game.layout.pack, game.layout.cards(rules, players), given.deck ?? []);
  const { rounds } = given;
  if (rounds !== undefined && !(Number.isInteger(rounds) && rounds >= 1)) {
    throw new SetupError(`The rounds must be a whole number from 1 up, not ${described(rounds)}.`);
  }
  return { seed: checkSeed(given.seed), players, rules, deck, rounds, name: checkName(given.name) };
}

/** Whether the player arranged the first deal, so that the seed does not name it. */
export function isArranged({ deck, positions }: Pick<Setup, 'deck' | 'positions'>): boolean {
  return deck.length > 0 || positions !== undefined;
}

export function checkSeed(given: Seed | undefined): string {
  const seed = String(given ?? freshSeed());
  if (seed === '[object Object]' && given !== seed) {
    throw new SetupError('The seed must be text or a number, not an object.');
  }
  return seed;
}

function checkName(given: string | undefined): string | undefined {
  const name = given ?? '';
  if (typeof name !== 'string')
    throw new SetupError(`The name must be text, not ${described(name)}.`);
  return printable(name).trim() || undefined;
}

/** The one place where a game's chance comes from outside a seed. Short enough to type. */
function freshSeed(): string {
  return randomInt(2 ** 48 - 1).toString(36);
}

function checkPlayers({ title, seats }: Game, players: number): number {
  if (seats.counts.includes(players)) return players;
  if (typeof players !== 'number') {
    throw new SetupError(`The players must be a number, not ${described(players)}.`);
  }
  const valid = `${seatsText(seats)} player${seats.max > 1 ? 's' : ''}`;
  throw new SetupError(`${title} is for ${valid}, not ${players}.`);
}

/** The size of table that these rules call for, if one is a list with a number for each seat. */
export function seatsSetBy(game: Game, rules: GivenValues = {}): number | undefined {
  const lists = Object.entries(readRules(game, rules));
  return lists.map(([name, value]) => seatsNeeded(game.options[name], value)).find(Boolean);
}

function playersFor(game: Game, chosen: OptionValues, given: number | undefined): number {
  const players = given ?? seatsSetBy(game, chosen) ?? game.seats.initial;
  for (const [name, value] of Object.entries(chosen)) {
    const needed = seatsNeeded(game.options[name], value);
    if (needed === undefined || (needed === players && needed >= game.seats.min)) continue;
    const each = players === needed ? 'each player' : `each of the ${players} players`;
    throw new SetupError(`The option ${name} needs a number for ${each}, and it has ${needed}.`);
  }
  return players;
}

function readRules({ options }: Game, given: GivenValues): OptionValues {
  if (typeof given !== 'object' || Array.isArray(given)) {
    throw new SetupError(
      `The rules must be an object, like { target: 50 }, not ${described(given)}.`,
    );
  }
  const chosen = Object.entries(given)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, readOption(options, name, value)]);
  return Object.fromEntries(chosen);
}

function checkDeckLines({ definition, layout }: Game, given: string | readonly string[]): void {
  const lines = [given]
    .flat()
    .join(' ')
    .split(/[\r\n]+/)
    .map((line) => layout.pack.wordsOf(line));
  const refusal = definition.refusesDeck?.(lines.filter((words) => words.length > 0));
  if (refusal !== undefined) throw new SetupError(refusal);
}

function checkDeck(
  pack: CardPack,
  cards: readonly Card[],
  given: string | readonly string[],
): string[] {
  const left = [...cards];
  const text = [given].flat().join(' ');
  if (text.includes('[object ')) {
    throw new SetupError(`The deck must be cards as text, like ['AS', '10H'] or 'AS 10H'.`);
  }
  return pack.wordsOf(text).map((word) => {
    const card = pack.parseCard(word);
    if (cards.length === 0) throw new SetupError('This game has no cards, so no deck to stack.');
    if (card === undefined) throw new SetupError(noSuchCard(word, pack));
    if (!left.includes(card)) throw new SetupError(tooMany(card, cards, pack));
    left.splice(left.indexOf(card), 1);
    return pack.text(card);
  });
}

function noSuchCard(word: string, pack: CardPack): string {
  const { suits, ranks } = pack.markings;
  const [rank, suit] = [ranks, suits].map((all) => all.map(({ text }) => text).join(', '));
  const parts = `a rank (${rank.replace('2, 3, 4, 5, 6, 7, 8, 9, 10', '2 to 10')}) and then a suit (${suit})`;
  const valid = `Write ${parts}, like ${pack.examples[1]}.`;
  return `The deck names ${quoted(word.toUpperCase())}: no such card. ${valid}`;
}

function tooMany(card: Card, cards: readonly Card[], { text }: CardPack): string {
  const copies = cards.filter((each) => each === card).length;
  const named = `The deck names ${text(card)}`;
  if (copies > 0) return `${named} too often: this game has only ${copies}.`;
  const faces = [...new Set(cards)].map(text).join(' ');
  return `${named}, which this game does not use. Its cards are ${faces}.`;
}
