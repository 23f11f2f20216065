/** A move that the rules refuse. The message is the reason, written for the player. */
export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';
}

/** A command of the game, but not of this phase. */
export class WrongPhaseError extends IllegalMoveError {}

/** A match asked for with a wrong game, option, number of players or deck. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** A game module that breaks the contract. The message is written for its author. */
export class GameError extends Error {
  override readonly name = 'GameError';
}
