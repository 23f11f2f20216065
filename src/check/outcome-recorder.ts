import type { Seat } from '../cards/card';
import { witnessesOf } from '../engine/knowledge/events';
import type { CardEvent } from '../engine/knowledge/events';
import { Journal } from '../engine/knowledge/journal';
import type { Runner } from '../engine/run/runner';
import { cardsSeen, sees } from '../engine/table/seen';

/** How a move or a deal turned out, from one seat. */
export interface SeenOutcome {
  /** What the seat was shown of the cards. */
  readonly evidence: string;
  /** All else that it can tell, by the name that an author knows it by. */
  readonly facts: Readonly<Record<string, string>>;
  /** Whether the cards are about to be gathered, which makes their secrets worthless. */
  readonly isSpent: boolean;
}

/** Watches one move or deal on a scratch table. */
export class OutcomeRecorder extends Journal {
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
