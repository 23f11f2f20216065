import type { Seat } from '../cards/card';
import { findGame } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { fullName } from '../engine/define/game';
import { SetupError } from '../engine/errors';
import type { Price } from '../review/price';
import { Review } from '../review/review';
import type { RecordedMatch } from '../room/recorded-match';
import { Replay } from '../room/replay';
import { indexOfSeat } from '../room/seating';
import { SavedGame } from '../store/read-save';
import { gameOf } from '../store/save-names';
import { shownPath } from '../text/describe-error';
import { listOf, quoted } from '../text/english';
import type { Front } from '../ui/front';
import { askWhose, showPast } from '../ui/session/replay';
import type { ReplayTools } from '../ui/session/replay';
import type { Ending, LookBack } from '../ui/session/session';
import type { App } from './app';
import type { PastFlags } from './flags';
import { askedPricer, keepingPricer } from './pricers';

/** A saved match, with the game that it is of. */
interface OpenSave {
  readonly entry: CatalogEntry;
  readonly recorded: RecordedMatch;
  /** Whether it is a shared game that goes on, here or in the save that this is a copy of. */
  readonly keepsSecrets?: boolean;
  /** Whose view it is. By default the first seat's, but a review asks those who shared a keyboard. */
  readonly seat?: Seat;
}

const NO_REVIEW = 'is a shared game that is still in progress. It can be reviewed once it is over.';

/** Throws if the file cannot be replayed, or may not be reviewed. */
export async function openPastGame(
  app: App,
  how: LookBack,
  file: string,
  flags: PastFlags = {},
): Promise<OpenSave> {
  if (!/\.jsonl?$/i.test(file)) {
    const { openHistory } = await import('./histories');
    const history = await openHistory(file, { ...flags, needsCards: how === 'review' });
    const name = history?.recorded.match.names[history.seat];
    if (name && how === 'review' && flags.seat === undefined)
      app.warn(`These are the decisions of ${name}. --seat chooses another player's.`);
    if (history !== undefined) return history;
  }
  const save = await openSave(app, how, file, flags.game);
  return flags.seat === undefined ? save : { ...save, seat: seatIn(save, flags.seat) };
}

/** Only a person's decisions are recorded as such, and a game that goes on keeps its secrets. */
function seatIn({ recorded: { match, seating }, keepsSecrets }: OpenSave, typed: string): Seat {
  if (keepsSecrets) throw new SetupError('--seat must wait until that shared game is over.');
  const seat = indexOfSeat(typed, match.names);
  if (seating[seat]?.kind === 'person') return seat;
  const people = match.names.flatMap((name, each) =>
    seating[each].kind === 'person' ? `${each + 1} (${name})` : [],
  );
  throw new SetupError(`--seat must be ${listOf(people, 'or')}, not ${quoted(typed)}.`);
}

async function openSave(
  app: App,
  how: LookBack,
  file: string,
  gameFile?: string,
): Promise<OpenSave> {
  const saved = new SavedGame(file);
  const id = fullName(gameOf(saved.header));
  const entry = await (gameFile === undefined ? app.gameOf(saved.header) : findGame(gameFile));
  if (entry === undefined) {
    const played = app.store.gameFileOf(saved.header);
    const fault = played ? `whose file ${shownPath(played)} has gone` : 'which is not installed';
    const advice = 'Name its file with --game, or put that in your games folder.';
    throw new Error(`${file} is a game of ${quoted(id)}, ${fault}. ${advice}`);
  }
  const recorded = saved.replay(entry.game);
  const keepsSecrets =
    recorded.isShared && (!recorded.finished || app.store.hasOtherSaveOf(recorded.header, file));
  if (keepsSecrets && how === 'review') throw new Error(`${file} ${NO_REVIEW}`);
  recorded.onRecord = () => app.store.noteHelp(recorded.header);
  if (saved.warning !== undefined) app.warn(saved.warning);
  return { entry, recorded, keepsSecrets };
}

export async function lookBack(
  how: LookBack,
  front: Front,
  { entry, recorded, keepsSecrets, seat: given }: OpenSave,
  playOn?: ReplayTools['playOn'],
): Promise<Ending> {
  const asks = how === 'review' && recorded.header.shared?.at === 'keyboard';
  const seat = given ?? (asks ? await askWhose(front, recorded) : 0);
  if (seat === undefined) return 'done';
  const replay = new Replay(recorded, { seat, keepsSecrets });
  return showPast(how, front, replay, { pricer: askedPricer(entry), playOn });
}

/** A game's rules or bots may loop for ever, and there may be nobody to stop them. */
const MOST_SECONDS_A_DECISION = 120;

/** Reviews one of the user's finished games for their record, and shows nothing. */
export async function reviewUnseen(
  app: App,
  file: string,
  cores?: number,
  stop?: AbortSignal,
): Promise<void> {
  const { entry, recorded } = await openSave(app, 'review', file);
  const [review, stuck] = [new Review(recorded, 0), new AbortController()];
  const patience = setTimeout(() => stuck.abort(), MOST_SECONDS_A_DECISION * 1000).unref();
  const onPrice = (price: Price): void => (review.add(price), void patience.refresh());
  const until = AbortSignal.any([stuck.signal, stop ?? stuck.signal]);
  await keepingPricer(entry, app.store, cores)(review, onPrice, until);
}
