import type { CatalogEntry } from '../../catalog/catalog';
import { PartyFront } from '../../net/party-front';
import type { Front } from '../../ui/front';
import { FullScreen } from '../../ui/screen';
import { PartySession } from '../../ui/session/party-session';
import type { Ending } from '../../ui/session/session';
import { blaming } from '../activities';
import type { Activity } from '../activities';
import type { App } from '../app';
import { beforeEnding } from '../signals';
import { HostWords } from './host-words';
import { HostedTable } from './hosted-table';

/** Listens at once, so that a port which is taken is reported before a screen opens. */
export async function hosting(app: App, entry: CatalogEntry, save?: string): Promise<Activity> {
  const table = new HostedTable(app, entry, { save });
  await table.listen();
  return async (front) => {
    const stopGuarding = dismissAtExit(table, front);
    try {
      return await blaming(
        table.matches,
        app.warningAt(front, () => host(table, front)),
      );
    } finally {
      const farewell = `${table.isSaved ? 'Your game is saved. ' : ''}Thanks for playing!`;
      stopGuarding();
      await table.close();
      app.dropMatchFlags();
      front.say([farewell]);
    }
  };
}

/** The host's own part at the table. */
async function host(table: HostedTable, front: Front): Promise<Ending> {
  const { party, list, matches } = table;
  const words = new HostWords(party, list, matches, () => showInvitations(table, front));
  const { whileWaiting, atTheTable } = words;
  const heading = (): string[] => table.invitations;
  const own = new PartyFront(front, party, table.host);
  const session = new PartySession(own, party, table.host, { whileWaiting, atTheTable, heading });
  party.arrive(table.host, {
    hear: (...news) => own.hear(...news),
    tick: () => own.tick(),
    dismiss: () => session.end(),
  });
  try {
    for (;;) {
      const ending = await session.run();
      if (!(await staysAfterAll(front))) return ending;
    }
  } finally {
    own.release();
  }
}

/** Esc is too easily pressed to send everyone home by itself. */
async function staysAfterAll(front: Front): Promise<boolean> {
  if (!(front instanceof FullScreen && front.wantsMenu)) return false;
  const answer = await front.ask({
    kind: 'yes or no',
    prompt: 'Close the table for everyone (y or n)?',
  });
  front.wantsMenu = answer === 'y';
  return answer !== 'y' && answer !== 'quit' && !front.loop.ended;
}

async function showInvitations({ invitations: lines }: HostedTable, front: Front): Promise<void> {
  if (front.scrolls) return front.say(lines);
  const board = { title: 'Invitations', lines };
  await front.ask({
    kind: 'text',
    prompt: 'Press Enter to go back:',
    offers: [],
    general: [],
    board,
  });
}

/** However the program ends, the guests get their terminals back. Returns what undoes this. */
function dismissAtExit({ dismissEveryone }: HostedTable, front: Front): () => void {
  if (front instanceof FullScreen) {
    front.onClosed = dismissEveryone;
    return () => void (front.onClosed = undefined);
  }
  return beforeEnding(dismissEveryone);
}
