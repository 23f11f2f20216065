import type { Seat } from '../../cards/card';
import type { Game } from '../../engine/define/game';
import type { Setup } from '../../engine/define/setup';
import type { Level } from '../../engine/define/strategy';
import { SetupError } from '../../engine/errors';
import { teamsAt } from '../../engine/table/layout';
import { counted } from '../../text/english';
import type { RecordedMatch } from '../recorded-match';
import type { Member } from './member';

type Table = Pick<Setup, 'players' | 'rules'>;

/**
 * The game that a party will play next, and who will sit where. The host keeps seat 0. A change
 * that cannot be made throws a `SetupError` that says why.
 */
export class TablePlan {
  /** By seat. A bot takes each that is empty. */
  seats: (Member | undefined)[];
  /** A game to go on with. While there is one, it decides all the rest. */
  saved: RecordedMatch | undefined = undefined;

  constructor(
    public game: Game,
    public table: Table,
    public level: Level,
    seats: readonly (Member | undefined)[],
  ) {
    this.seats = Array.from({ length: table.players }, (_, seat) => seats[seat]);
  }

  get people(): Member[] {
    return this.seats.filter((member) => member !== undefined);
  }

  /** The seats of each team, if there are partners. */
  get teams(): Seat[][] {
    const { players, rules } = this.table;
    const count = teamsAt(this.game.layout, players, rules);
    const teamOf = (team: number): Seat[] =>
      [...this.seats.keys()].filter((seat) => seat % count === team);
    return count < players ? Array.from({ length: count }, (_, team) => teamOf(team)) : [];
  }

  /** People keep their seats if those are all still there, and close up if not. */
  change(game: Game, table: Table, level: Level): void {
    this.checkIsNew();
    const { people } = this;
    if (table.players < people.length) {
      const seats = counted(table.players, 'seat');
      throw new SetupError(`That is ${seats}, too few for ${people.length} people.`);
    }
    const kept = this.seats.slice(table.players).some(Boolean) ? people : this.seats;
    this.seats = Array.from({ length: table.players }, (_, seat) => kept[seat]);
    [this.game, this.table, this.level] = [game, table, level];
  }

  /** Whoever is in that seat takes the guest's old one. */
  move(guest: Member, seat: Seat): void {
    this.checkIsNew();
    const { seats } = this;
    const from = seats.indexOf(guest);
    if (from < 0) throw new SetupError(`${guest.shownName} has no seat.`);
    if (!(seat >= 1 && seat < seats.length)) {
      throw new SetupError(`Choose a seat from 2 to ${seats.length}. The first is yours.`);
    }
    [seats[from], seats[seat]] = [seats[seat], guest];
  }

  makePartner(guest: Member): void {
    const seat = this.teams[0]?.[1];
    if (seat === undefined) throw new SetupError(`${this.game.title} has no partners.`);
    this.move(guest, seat);
  }

  /** Gives a guest the first seat that a bot has. */
  add(guest: Member): void {
    if (this.seats.includes(guest)) return;
    this.checkIsNew();
    const seat = this.seats.indexOf(undefined);
    if (seat < 0) throw new SetupError('Every seat is taken.');
    this.seats[seat] = guest;
  }

  /** Bots take the seats of those who are no longer invited. */
  dropUninvited(): void {
    if (this.saved === undefined)
      this.seats = this.seats.map((each) => (each?.isInvited ? each : undefined));
  }

  private checkIsNew(): void {
    if (this.saved === undefined) return;
    throw new SetupError('The saved game keeps its seats and rules. Type new to start afresh.');
  }
}
