import { CARD_CODES, NO_CARD } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { Hand } from '../../cards/hand';
import { EVERYONE, NOBODY, Pile } from '../../cards/pile';
import type { PileListener, ReadonlyPile, Taking } from '../../cards/pile';
import { OMITTED, commandText, kindOfValue, valuesOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Game } from '../define/game';
import type { PastMove } from '../define/strategy';
import { moveOf } from '../run/moves';
import type { Runner } from '../run/runner';
import { cardsSeen, sees } from '../table/seen';
import { deciderOf } from '../table/table';
import type { Table, Witness } from '../table/table';
import { stateOf, witnessesOf } from './events';
import type { CardEvent, CardMove } from './events';
import { Memory } from './memory';
import type { Knowledge } from './memory';
import { narrate } from './narration';
import type { Sentence } from './narration';
import { Proofs } from './proofs';
import { Trail, Visits } from './recent-play';
import type { Step } from './recent-play';
import { Recollection } from './recollection';
import type { Recalled } from './recollection';

interface Entry extends Sentence {
  readonly heardBy: number;
  /** Who may know the value or the cards. */
  readonly knownBy: number;
}

/** The piles by id as one seat knows them, from which a table can be rebuilt. */
export interface Position extends Knowledge {
  readonly cards: readonly (readonly Card[])[];
  readonly seenBy: readonly number[];
  readonly rulesVersion: number;
  /** The round's last few moves. */
  readonly trail: readonly Step[];
  /** The positions that the seat has been in during its turn. */
  readonly visited: readonly number[];
  readonly recalled: Recalled;
}

/** Witnesses everything on a table, and tells each seat only its share. */
export class Journal implements PileListener, Witness {
  onPause: (() => void) | undefined = undefined;
  /** By seat, the cards that have come to its hand since its last move. */
  readonly arrivals: Card[][];
  /** What has happened to the cards since the last shuffle. */
  events: CardEvent[] = [];
  private readonly game: Game;
  private readonly table: Table;
  private readonly entries: Entry[] = [];
  private readonly histories: PastMove[][];
  /** By seat, the cards that have left its hand in this move. One that comes back is no arrival. */
  private readonly departures: Card[][];
  /** Those shuffled in this move, whose order nobody has had time to see. */
  private justShuffled: Pile[] = [];
  /** By card, who saw it last move. */
  private readonly lastSeenBy = new Int32Array(CARD_CODES);
  /** By pile and place in it, the seat that put the card there. */
  private readonly sources: Seat[][];
  private readonly proofs: Proofs;
  private readonly recollection: Recollection;
  private readonly trail = new Trail();
  private readonly visits = new Visits();
  private memories: Memory[] = [];
  private pack: readonly Card[] = [];

  constructor(
    { game, table }: Runner,
    private readonly names: readonly string[],
  ) {
    this.game = game;
    this.table = table;
    this.proofs = new Proofs(table);
    this.recollection = new Recollection(game, table);
    this.arrivals = names.map(() => []);
    this.departures = names.map(() => []);
    this.histories = names.map(() => []);
    this.sources = table.piles.map(() => []);
    table.witness = this;
    for (const pile of table.piles) pile.listener = this;
  }

  get length(): number {
    return this.entries.length;
  }

  /** The narration as a seat heard it, between two earlier values of `length`. */
  lines(seat: Seat, start?: number, end?: number): string[] {
    const naming = { names: this.names, pack: this.game.layout.pack };
    return this.entries
      .slice(start, end)
      .filter((entry) => sees(seat, entry.heardBy))
      .flatMap((entry) => narrate(redacted(entry, seat), seat, naming).split('\n'));
  }

  history(seat: Seat): readonly PastMove[] {
    return this.histories[seat];
  }

  /** The seat that put each card on a pile, for one whose cards leave from the top or all at once. */
  sourcesOf(pile: Pile): Seat[] {
    return this.sources[pile.setup.id].slice(0, pile.size);
  }

  knowledge(seat: Seat): Knowledge {
    // Sorted, so that the order of the shuffle stays secret.
    this.memories[seat] ??= new Memory(
      seat,
      this.pack.toSorted((a, b) => a - b),
      this.table.piles,
    );
    return this.memories[seat].recall(this.events);
  }

  position(seat: Seat): Position {
    const { piles, rulesVersion } = this.table;
    return {
      cards: piles.map((pile) => cardsSeen(pile, seat)),
      seenBy: piles.map((pile) => pile.seenBy),
      rulesVersion,
      ...this.knowledge(seat),
      recalled: this.recollection.shareOf(seat),
      trail: this.trail.seenBy(seat, this.events),
      visited: this.visits.of(seat, this.table),
    };
  }

  /** What went before has no bearing on what follows, as when a round starts. */
  forgetRecentPlay(): void {
    this.trail.clear();
    this.visits.clear();
    this.recollection.forgetMoves();
  }

  said(
    line: string | (() => string),
    seat: Seat,
    value: number | ReadonlyPile,
    heardBy = EVERYONE,
  ): void {
    const template = typeof line === 'string' ? line : line();
    if (typeof value === 'number') {
      const knownBy = /\{card\}/i.test(template) ? this.lastSeenBy[value] : EVERYONE;
      this.entries.push({ template, seat, value, heardBy, knownBy });
    } else {
      const { order } = this.game.definition.display ?? {};
      const cards = value instanceof Hand ? value.sorted(order) : [...value];
      const knownBy = value instanceof Pile ? value.seenBy : NOBODY;
      this.entries.push({ template, seat, value: cards.length, cards, heardBy, knownBy });
    }
  }

  playing(index: number, argument: number): void {
    const command = this.game.commands[index];
    const seat = deciderOf(this.table);
    const { secret } = command.declared;
    const move = pastMove(command, argument, this.table);
    const masked = secret ? withoutArguments(move) : move;
    this.histories.forEach((history, viewer) => history.push(viewer === seat ? move : masked));
    this.arrivals[seat] = [];
    this.arrivals[this.table.turn] = [];
    this.departures.forEach((cards) => (cards.length = 0));
    this.justShuffled = [];
    const [firstEvent, recalled] = [this.events.length, this.recollection.commonShare()];
    this.trail.add(this.table, { command, move: moveOf(command, argument), firstEvent, recalled });
    this.visits.add(this.table);
    this.recollection.note(command, argument);
    this.proofs.publish(command, argument, this);
    this.announce(command, argument, move);
  }

  reshuffled(): void {
    this.pack = [...this.table.deck];
    this.events = [];
    this.memories = [];
    this.forgetRecentPlay();
    this.lastSeenBy.fill(NOBODY);
    if (this.pack.length > 0) this.said('Shuffling.', 0, 0);
    if (this.pack.length > 0) this.said('Beginning play.', 0, 0);
  }

  moved(card: Card, from: Pile, to: Pile, taking: Taking): void {
    this.recollection.moved(card, from, to, taking);
    const ends = { from: stateOf(from), to: stateOf(to), emptied: from.size === 0 };
    const move: CardMove = { kind: 'move', card, taking, ...ends };
    this.events.push(move);
    if (this.justShuffled.includes(from)) this.events.push({ kind: 'shuffle', at: move.to });
    this.lastSeenBy[card] = witnessesOf(move);
    this.sources[to.setup.id][to.size - 1] = from instanceof Hand ? from.seat : this.table.turn;
    if (to instanceof Hand && !this.departures[to.seat].includes(card))
      this.arrivals[to.seat].push(card);
    if (from instanceof Hand) this.departures[from.seat].push(card);
  }

  tucked(pile: Pile): void {
    this.events.push({ kind: 'tuck', at: stateOf(pile) });
  }

  shuffled(pile: Pile): void {
    this.recollection.shuffled(pile);
    this.events.push({ kind: 'shuffle', at: stateOf(pile) });
    if (pile.seenBy !== NOBODY) this.justShuffled.push(pile);
  }

  revealed(card: Card, pile: Pile): void {
    this.recollection.revealed(card, pile);
    this.events.push({ kind: 'reveal', card, at: stateOf(pile) });
    this.lastSeenBy[card] = EVERYONE;
  }

  denied(cards: CardSet, pile: Pile): void {
    this.recollection.denied(cards, pile);
    this.events.push({ kind: 'lacks', cards, at: stateOf(pile) });
  }

  affirmed(cards: CardSet, pile: Pile): void {
    this.recollection.affirmed(cards, pile);
    this.events.push({ kind: 'holds', cards, at: stateOf(pile) });
  }

  /** Only the checker cares: memory holds where cards are, and nothing else. */
  disclosed(_fact: unknown): void {}

  turningUp(pile: Pile, seats: number): void {
    this.events.push({ kind: 'turn up', cards: [...pile], at: stateOf(pile), seats });
    for (const card of pile) this.lastSeenBy[card] |= seats;
  }

  turnedDown(pile: Pile, seats: number): void {
    this.recollection.turnedDown(pile, seats);
    this.events.push({ kind: 'turn down', cards: [...pile], at: stateOf(pile), seats });
    if (this.justShuffled.includes(pile)) this.shuffled(pile);
  }

  private announce(command: CommandSpec, value: number, move: PastMove): void {
    const { says: template, secret } = command.declared;
    if (template === undefined) return;
    const { seat } = move;
    const word = command.argument.text(value);
    const several = move.arguments?.map((each, i) => ({
      kind: kindOfValue(command, i),
      value: each,
    }));
    const cards = command.sets?.allCardsIn(value, this.table);
    const audience = { heardBy: EVERYONE, knownBy: secret ? 1 << deciderOf(this.table) : EVERYONE };
    const counted = cards?.length ?? value;
    this.entries.push({ template, seat, value: counted, several, cards, word, ...audience });
  }
}

function pastMove(command: CommandSpec, argument: number, t: Table): PastMove {
  const text = commandText(command, argument);
  const move = { round: t.round, seat: t.turn, command: command.name, text, argument };
  if (!command.packing && !command.sets) return Object.freeze(move);
  const values = Object.freeze(valuesOf(command, argument, t));
  return Object.freeze({ ...move, argument: values[0] ?? OMITTED, arguments: values });
}

function withoutArguments({ round, seat, command }: PastMove): PastMove {
  return Object.freeze({ round, seat, command, text: command, argument: null });
}

function redacted(entry: Entry, seat: Seat): Sentence {
  if (sees(seat, entry.knownBy)) return entry;
  const cards = entry.cards?.map(() => NO_CARD);
  if (cards && entry.several === undefined) return { ...entry, cards };
  // How many cards were in a secret set can be seen, but not which.
  const several = cards && [{ kind: 'number', value: cards.length }];
  return { ...entry, value: null, several, cards, word: undefined };
}

/** @internal The journal of a table that people or bots play on. */
export function journalOf({ witness }: Table): Journal | undefined {
  return witness instanceof Journal ? witness : undefined;
}
