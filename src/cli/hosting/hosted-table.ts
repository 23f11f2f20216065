import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { CatalogEntry } from '../../catalog/catalog';
import { GuestList } from '../../net/guest-list';
import {
  fingerprintOf,
  invitedAddress,
  isLoopback,
  listeningAddress,
  newHostKey,
  newInvitation,
} from '../../net/invitations';
import type { Limits } from '../../net/limits';
import { SshServer } from '../../net/server';
import { Member } from '../../room/party/member';
import { Party } from '../../room/party/party';
import type { RecordedMatch } from '../../room/recorded-match';
import { distinctName, visibleText } from '../../room/seating';
import { userFolders } from '../../store/folders';
import { HostingFiles } from '../../store/hosting-files';
import type { StoredInvitations } from '../../store/hosting-files';
import { storedName } from '../../store/save-names';
import { describeError } from '../../text/describe-error';
import type { App } from '../app';
import { USUAL_GRACE, USUAL_PORT } from '../flags';
import { HostedMatches } from './hosted-matches';

const CANNOT_LISTEN: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use. Choose another with --port, or any free one with --port 0',
  EACCES: 'is not open to you. Choose one above 1023 with --port',
};

/** A party, the server that its guests come by, and the files that let it be opened again. */
export class HostedTable {
  readonly host = new Member('host', 'Host');
  readonly matches: HostedMatches;
  readonly party: Party;
  readonly list: GuestList;
  private readonly files: HostingFiles;
  private readonly hostKey: string;
  private readonly server: SshServer;
  private bound: AddressInfo | undefined = undefined;

  /** Throws if the flags do not suit the game. `save` is a game in progress, to resume. */
  constructor(
    private readonly app: App,
    entry: CatalogEntry,
    { save, limits }: { save?: string; limits?: Limits } = {},
  ) {
    const { grace = USUAL_GRACE, clock } = app.flags;
    const matches = (this.matches = new HostedMatches(app, entry, this.host, save));
    const onChange = (): void => this.files.keep(this.name, this.list.stored);
    const report = (error: unknown): void =>
      app.warn(`A guest was disconnected by a fault: ${describeError(error, matches.file)}`);
    this.party = new Party(matches.plan, { grace, clock, open: matches.open, onChange });
    this.list = new GuestList(this.party, { report, pricer: matches.pricer });
    this.files = new HostingFiles(userFolders().hosting, app.warn);
    this.hostKey = this.readHostKey();
    this.server = new SshServer(this.hostKey, this.list, limits);
    this.seatEveryone();
  }

  /** The host key's fingerprint, and each guest's command. */
  get invitations(): string[] {
    const { address, port } = this.bound as AddressInfo;
    const reach = isLoopback(address)
      ? 'Only this machine can connect. To open it to your network, host with --lan.'
      : 'Anyone who can reach this machine and has a line can use it.';
    return [
      `Host key: ${fingerprintOf(this.hostKey)}`,
      '',
      ...this.list.lines(invitedAddress(address, networkInterfaces()), port),
      '',
      'Send each friend one line. The same command takes them back to their seat.',
      reach,
      '',
    ];
  }

  async listen(): Promise<void> {
    const { port = USUAL_PORT } = this.app.flags;
    const address = listeningAddress(this.app.flags);
    try {
      this.bound = await this.server.listen(address, port);
    } catch (error) {
      await this.matches.close();
      const cause = CANNOT_LISTEN[(error as NodeJS.ErrnoException).code ?? ''];
      const elsewhere = `Cannot listen on ${address}. Give --listen an address of this machine.`;
      throw new Error(cause ? `Port ${port} ${cause}.` : elsewhere, { cause: error });
    }
  }

  get isSaved(): boolean {
    const { unfinished } = this.matches;
    return unfinished !== undefined && this.app.store.fileOf(unfinished) !== undefined;
  }

  /** It needs no turn of the event loop, so that guests get their terminals back even at an exit. */
  readonly dismissEveryone = (): void => {
    const saved = this.isSaved
      ? ' The game is saved, and the same command will bring you back.'
      : '';
    this.party.close(`The host has closed the table.${saved}`);
  };

  /** The invitations outlast the table only if its game does. */
  async close(): Promise<void> {
    this.dismissEveryone();
    if (!this.isSaved) this.files.forget();
    await Promise.all([this.server.close(), this.matches.close()]);
  }

  /** What the invitations are filed under. */
  private get name(): string {
    return this.matches.unfinished?.id ?? storedName(this.party.plan.game);
  }

  private readHostKey(): string {
    const { files } = this;
    const key = files.hostKey(newHostKey);
    if (fingerprintOf(key) !== undefined) return key;
    throw new Error(`${files.hostKeyFile} is not a host key. Remove it, and a new one is made.`);
  }

  private seatEveryone(): void {
    const { app, matches, host, party } = this;
    const { saved, seats } = party.plan;
    const seatsWanted = saved ? guestSeats(saved) : [...seats.keys()].slice(1, matches.people);
    const stored = app.flags.new ? undefined : this.files.read(this.name);
    const open = saved ? seatsWanted : [...seats.keys()].slice(1);
    const fits = stored !== undefined && fills(stored, open, seatsWanted.length);
    const own = visibleText(app.settings.name ?? '');
    host.name = saved?.match.names[0] ?? (own ? distinctName(own, []) : undefined);
    this.list.restore(fits ? stored : newInvitations(seatsWanted, saved));
  }
}

/** Whether stored invitations seat so many guests, each in one of these seats. */
function fills({ guests }: StoredInvitations, open: readonly number[], count: number): boolean {
  const taken = guests.map(({ seat }) => seat).filter((seat) => seat > 0);
  return taken.length === count && open.filter((seat) => taken.includes(seat)).length === count;
}

function guestSeats({ seating }: RecordedMatch): number[] {
  return [...seating.keys()].filter((seat) => seat > 0 && seating[seat].kind === 'person');
}

function newInvitations(seats: readonly number[], saved?: RecordedMatch): StoredInvitations {
  const guests = seats.map((seat) => ({
    invitation: newInvitation(),
    name: saved?.match.names[seat],
    seat,
  }));
  return { version: 1, guests, watchers: newInvitation() };
}
