import type { CardPack } from '../../../cards/pack';
import type { Game, ListedGame } from '../../../engine/define/game';
import type { Look, Settings } from '../../../store/settings';
import type { Store } from '../../../store/store';

/** What the menu lists, and where it saves. */
export interface MenuContext {
  readonly listed: readonly ListedGame[];
  /** Those that are loaded: the first, so that the menu can be drawn, and all once a key is pressed. */
  readonly games: readonly Game[];
  loadAll(): Promise<void>;
  readonly broken: readonly { readonly file: string; readonly message: string }[];
  readonly store: Store;
  /** Those in force: the file's, under the flags. */
  settings(): Settings;
  /** The same, less what this terminal is not to be sent. */
  look(): Look;
  /** Applies the settings to the screen, and shows any warnings that the store has given. */
  refresh(): void;
}

/** How a game with other people is set up. Each has the meaning of its flag. */
export interface Friends {
  readonly with?: readonly string[];
  readonly hints?: boolean;
  readonly people?: number;
  readonly lan?: boolean;
  readonly port?: number;
  readonly clock?: number;
}

/** What the player leaves the menu for. */
export type MenuChoice =
  | {
      readonly kind: 'play' | 'host';
      readonly game: Game;
      readonly save?: string;
      readonly friends?: Friends;
    }
  | { readonly kind: 'replay' | 'review'; readonly file: string }
  | { readonly kind: 'daily'; readonly game: Game }
  | { readonly kind: 'drill'; readonly game?: Game }
  | { readonly kind: 'quit' };

/** What choosing a row does. */
export type Effect =
  | MenuChoice
  | { readonly kind: 'back' }
  | { readonly kind: 'open'; readonly list: List }
  | {
      readonly kind: 'read';
      readonly title: string;
      readonly subject: string;
      readonly lines: string[];
      /** Of the game that it is about. */
      readonly pack?: CardPack;
    };

export interface Row {
  readonly label: string;
  readonly value?: string;
  /** Paragraphs shown beside the list while the row is selected. */
  readonly about: readonly string[];
  /** Whose picture is shown. */
  readonly game?: Game;
  readonly startsGroup?: boolean;
  readonly heading?: string;
  /** The first is what Enter does. The others go by their first letter. */
  readonly actions?: readonly (readonly [meaning: string, effect: () => Effect | void])[];
  /** Left and Right. */
  turn?(by: 1 | -1): void;
  /** Takes a typed value. Throws a `SetupError` that says what is valid. */
  set?(text: string): void;
}

export interface List {
  readonly title: string;
  /** Whether it opens on its first game, and can be searched by typing. */
  readonly isOfGames?: boolean;
  /** Asked again after each change. There is always at least one. */
  rows(): Row[];
}
