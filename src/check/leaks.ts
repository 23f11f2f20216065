import isEqual from 'lodash/isEqual';
import type { Card, Seat } from '../cards/card';
import type { Pile } from '../cards/pile';
import type { Random } from '../cards/random';
import type { Move } from '../engine/define/strategy';
import { witnessesOf } from '../engine/knowledge/events';
import type { CardEvent } from '../engine/knowledge/events';
import { Journal } from '../engine/knowledge/journal';
import { mayBeIn, slotHolds } from '../engine/knowledge/memory';
import type { Knowledge } from '../engine/knowledge/memory';
import { namesOf } from '../engine/knowledge/narration';
import type { LiveMatch } from '../engine/match/live-match';
import { moveOf } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import { cardsSeen, sees } from '../engine/table/seen';
import type { Seen } from '../engine/table/seen';
import { hasSides, sideIndexOf, unlessSecret } from '../engine/table/sides';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { Fault } from './faults';
import type { Trial } from './trial';

const SWAPS_PER_MOVE = 3;
const SWAPS_PER_DEAL = 20;
const SWAPS_FOR_A_PARTNER = 60;
const SECRET_ADVICE =
  'Variables and narration are public. Keep a secret card in a hidden pile, and make any other ' +
  'secret choice in a "simultaneous" phase.';
const SIDES_ADVICE =
  'Until a card shows who is on which side, nothing that is said, set, scored or played next may ' +
  'depend on it. To make a partner known, use t.revealHolder(card).';

/**
 * Finds leaks by playing twice: once as things are, and once with two cards swapped that a seat
 * cannot tell apart. If the seat is shown the same cards both times, all else must be the same.
 * A whole new deal would nearly always show it different cards, and so prove nothing.
 */
export class LeakCheck {
  private readonly twin: Runner;
  private readonly names: readonly string[];
  private beforeDeal: ((t: Table) => void) | undefined = undefined;

  constructor(private readonly trial: Trial) {
    const { game } = trial;
    const deal = (t: Table): void => {
      this.beforeDeal?.(t);
      game.definition.deal(t);
    };
    this.twin = trial.newRunner({ ...game, definition: { ...game.definition, deal } });
    this.names = namesOf(game, trial.setup);
  }

  /** `real` is about to deal. */
  inspectDeal(real: Runner): void {
    const { random } = this.trial;
    const deal = (): void => this.twin.startRound();
    this.beforeDeal = undefined;
    const plain = this.watch(real, deal);
    const outcomes = this.names.map((_, seat) => plain?.outcomeFor(seat));
    for (let tries = 0; tries < SWAPS_PER_DEAL; tries++) {
      let swap: Swap | undefined;
      this.beforeDeal = (t) => void ((swap = swapInDeck(t, random)) && applySwap(t, swap));
      const swapped = this.watch(real, deal);
      for (const [seat, outcome] of outcomes.entries()) {
        if (swap)
          demandAlike(
            'The deal',
            [outcome, swapped?.outcomeFor(seat)],
            unseenSwap(seat, swap, real.table),
          );
      }
    }
  }

  inspectMove({ runner: real, journal }: LiveMatch, move: Move): void {
    const { random, setup, game } = this.trial;
    const seat = random.below(setup.players);
    const memory = { seat, ...journal.knowledge(seat) };
    const plain = this.outcomeOf(real, move, seat);
    const culprit = `The command "${game.commands[move >> 24].name}"`;
    for (let tries = 0; tries < SWAPS_PER_MOVE; tries++) {
      const swap = swapUnseen(real.table, memory, random);
      if (swap === undefined) break;
      const swapped = this.outcomeOf(real, move, seat, swap);
      demandAlike(culprit, [plain, swapped], unseenSwap(seat, swap, real.table));
    }
  }

  /** Few cards decide the sides, so a swap that changes them is sought for each seat. */
  inspectSides({ runner: real, journal }: LiveMatch, move: Move): void {
    if (!hasSides(real.table)) return;
    demandOneAnswer(real);
    const culprit = `The command "${this.trial.game.commands[move >> 24].name}"`;
    for (const { seat } of real.table.hands) {
      const swap = this.swapOfSides(real, move, { seat, ...journal.knowledge(seat) });
      if (swap === undefined) continue;
      const outcomes = [undefined, swap].map((each) => this.outcomeOf(real, move, seat, each));
      const change = `${unseenSwap(seat, swap, real.table)}, and which changes the sides`;
      demandAlike(culprit, outcomes, change, SIDES_ADVICE);
    }
  }

  /** The move may be the one that makes the sides, so they are compared after it. */
  private swapOfSides(
    real: Runner,
    move: Move,
    memory: Knowledge & { seat: Seat },
  ): Swap | undefined {
    const { twin } = this;
    const sidesAfter = (swap?: Swap): (number | undefined)[] | undefined =>
      this.playTwin(real, move, swap) && sidesAt(twin.table);
    const plain = sidesAfter();
    if (!plain || !sidesAt(twin.seenBy(memory.seat)).includes(undefined)) return undefined;
    for (let tries = 0; tries < SWAPS_FOR_A_PARTNER; tries++) {
      const swap = swapUnseen(real.table, memory, this.trial.random);
      if (swap && !isEqual(sidesAfter(swap) ?? plain, plain)) return swap;
    }
    return undefined;
  }

  /** Another argument to a secret command must look the same to the other seats. */
  inspectSecret(real: Runner, move: Move): void {
    const { random, setup } = this.trial;
    const choice = real.legal().offered.find(({ command }) => command.index === move >> 24);
    if (!choice?.command.declared.secret || setup.players === 1) return;
    const other = moveOf(choice.command, choice.nth(random.below(choice.count)));
    const seat = real.table.seatAfter(deciderOf(real.table), 1 + random.below(setup.players - 1));
    const outcomes = [move, other].map((each) => this.outcomeOf(real, each, seat));
    const change = `With "${real.legal().text(other)}" instead, which seat ${seat} should not know`;
    demandAlike(`The secret command "${choice.command.name}"`, outcomes, change, SECRET_ADVICE);
  }

  private outcomeOf(real: Runner, move: Move, seat: Seat, swap?: Swap): SeenOutcome | undefined {
    return this.playTwin(real, move, swap)?.outcomeFor(seat);
  }

  private playTwin(real: Runner, move: Move, swap?: Swap): OutcomeRecorder | undefined {
    const { twin } = this;
    return this.watch(real, () => {
      if (swap) applySwap(twin.table, swap);
      if (!twin.legal().isLegal(move)) throw new Error('The move itself rules this swap out.');
      twin.play(move);
    });
  }

  /** Acts on a copy. Gives nothing if that throws, as a swap may make a table that cannot arise. */
  private watch(real: Runner, act: () => void): OutcomeRecorder | undefined {
    const { twin } = this;
    twin.copyFrom(real);
    twin.table.dealer.random.copyFrom(real.table.dealer.random);
    const recorder = new OutcomeRecorder(twin, this.names);
    try {
      act();
      return recorder;
    } catch {
      return undefined;
    }
  }
}

/** By seat, its side, or `undefined` if this table does not show it. */
function sidesAt(t: Seen<Table>): (number | undefined)[] {
  return t.hands.map((_, seat) => unlessSecret(() => sideIndexOf(t, seat)));
}

function demandOneAnswer(runner: Runner): void {
  const truth = sidesAt(runner.table);
  for (const { seat } of runner.table.hands) {
    if (sidesAt(runner.seenBy(seat)).every((side, i) => (side ?? truth[i]) === truth[i])) continue;
    const advice = "Read t.hands[seat], and not t.hand or t.seat, which are the viewer's.";
    throw new Fault('table', '"sides" gives an answer that depends on who is looking.', advice);
  }
}

function demandAlike(
  culprit: string,
  [a, b]: readonly (SeenOutcome | undefined)[],
  change: string,
  advice?: string,
): void {
  if (!a || !b || a.evidence !== b.evidence || (a.isSpent && b.isSpent)) return;
  const fact = Object.keys(a.facts).find((name) => a.facts[name] !== b.facts[name]);
  if (fact === undefined) return;
  const difference = `${a.facts[fact]} becomes ${b.facts[fact]}`;
  const message = `${culprit} gives a secret away through ${fact}. ${change}: ${difference}.`;
  throw new Fault('leak', message, advice);
}

/** How a move or a deal turned out, from one seat. */
interface SeenOutcome {
  /** What the seat was shown of the cards. */
  readonly evidence: string;
  /** All else that it can tell, by the name that an author knows it by. */
  readonly facts: Readonly<Record<string, string>>;
  /** Whether the cards are about to be gathered, which makes their secrets worthless. */
  readonly isSpent: boolean;
}

/** Watches one move or deal on a scratch table. */
class OutcomeRecorder extends Journal {
  private readonly disclosures: unknown[] = [];

  constructor(
    private readonly runner: Runner,
    names: readonly string[],
  ) {
    super(runner, names);
  }

  override disclosed(fact: unknown): void {
    this.disclosures.push(fact);
  }

  /** What was shown before a shuffle still explains what followed. */
  override reshuffled(): void {
    const { events } = this;
    super.reshuffled();
    this.events = events;
  }

  outcomeFor(seat: Seat): SeenOutcome {
    const { table: t } = this.runner;
    const piles = t.piles.map((pile) => cardsSeen(pile, seat));
    const events = this.events.map((event) => asSeen(event, seat));
    const evidence = JSON.stringify([piles, events, this.disclosures]);
    return { evidence, facts: this.factsFor(seat), isSpent: t.roundOver && !t.layout.keepsCards };
  }

  private factsFor(seat: Seat): SeenOutcome['facts'] {
    const { table: t } = this.runner;
    const facts: Record<string, string> = {};
    for (const [name, value] of Object.entries({ ...t.vars, ...t.lasting })) {
      facts[`the variable "${name}"`] = JSON.stringify(value);
    }
    facts['the turn order'] = t.roundOver ? 'the round ends' : `seat ${t.turn} is next`;
    facts['who decides'] = `seat ${deciderOf(t)}`;
    facts['the phase'] = t.phase;
    facts['the scores'] = t.scores.join(' ');
    facts['who is out'] = [...t.out, ...t.sitsOut].join(' ');
    facts['who deals'] = `seat ${t.dealer.seat}`;
    facts['the narration'] = JSON.stringify(this.lines(seat).join(' '));
    return facts;
  }
}

function asSeen(event: CardEvent, seat: Seat): unknown {
  if (event.kind === 'move') {
    return sees(seat, witnessesOf(event)) ? event : { ...event, card: null };
  }
  return !('seats' in event) || sees(seat, event.seats) ? event : { ...event, cards: null };
}

interface Slot {
  readonly pile: number;
  readonly index: number;
  readonly card: Card;
}

/** Two cards that are to change places. */
type Swap = readonly [Slot, Slot];

const TRIES = 8;

export function unseenSwap(seat: Seat, [a, b]: Swap, { layout }: Table): string {
  return `With ${layout.pack.text(a.card)} and ${layout.pack.text(b.card)} swapped, which seat ${seat} cannot see`;
}

export function applySwap(t: Table, [a, b]: Swap): void {
  replace(t.piles[a.pile], a.index, b.card);
  replace(t.piles[b.pile], b.index, a.card);
}

function replace(pile: Pile, index: number, card: Card): void {
  const cards = [...pile].with(index, card);
  pile.clear();
  for (const each of cards) pile.put(each);
}

/** Two cards of the deck. The first is near the top half the time, since that is what is dealt. */
function swapInDeck({ deck }: Table, random: Random): Swap | undefined {
  if (deck.size < 2) return undefined;
  const depth = random.below(random.below(2) === 0 ? deck.size : Math.min(deck.size, 8));
  const [a, b] = [deck.size - 1 - depth, random.below(deck.size)];
  return [slotOf(deck, a), slotOf(deck, b)];
}

/** Two cards that could be the other way round, for all that the seat has seen. */
export function swapUnseen(
  t: Table,
  { seat, unseen, piles }: Knowledge & { seat: Seat },
  random: Random,
): Swap | undefined {
  const hidden = t.piles.filter((pile) => pile.size > 0 && !sees(seat, pile.seenBy));
  const mayMove = (from: Slot, to: Slot): boolean =>
    unseen.every(
      (each) => each.card !== from.card || !mayBeIn(each, from.pile) || mayBeIn(each, to.pile),
    );
  for (let tries = 0; tries < TRIES && hidden.length > 0; tries++) {
    const [a, b] = [anySlot(hidden, random), anySlot(hidden, random)];
    // A hand's order means nothing, and only in the deck are rules likely to read it.
    if (a.card === b.card || (a.pile === b.pile && a.pile !== t.deck.setup.id)) continue;
    if (mayMove(a, b) && mayMove(b, a) && fitsSlots(piles, [a, b])) return [a, b];
  }
  return undefined;
}

/** Whether each card may be whatever the other is known to be, as with a remembered order. */
function fitsSlots(piles: Knowledge['piles'], swap: Swap): boolean {
  return swap.every(({ pile, index, card }, side) => {
    const { slots = [], isOrdered = false } = piles[pile] ?? {};
    const mayBe = (isOrdered ? [slots[index]] : slots).filter((slot) => slotHolds(slot, card));
    return mayBe.every((slot) => slotHolds(slot, swap[1 - side].card));
  });
}

/** The top card is favoured, since rules look there most. */
function anySlot(piles: readonly Pile[], random: Random): Slot {
  const pile = piles[random.below(piles.length)];
  return slotOf(pile, random.below(4) === 0 ? pile.size - 1 : random.below(pile.size));
}

function slotOf(pile: Pile, index: number): Slot {
  return { pile: pile.setup.id, index, card: pile.at(index) };
}
