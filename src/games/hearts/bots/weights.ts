// What each consideration in ratings.ts is worth. Only the differences within one table matter.
// All but the jack's were fitted by self-play, and test/bench/fit-hearts.ts fits them again.

export const GIVE = {
  height: 1.3,
  danger: 1.3,
  short: 1.6,
  shortWithQueen: 1.5,
  club: -0.4,
  heartHeight: 1,
  heartDanger: 3.2,
  lowSpade: 0.4,
  queen: 4.6,
  queenGuard: -1.5,
  topSpade: 3.8,
  topSpadeWithQueen: 3.2,
  topSpadeGuard: -0.6,
};

export const LEAD = {
  danger: 1.5,
  short: 0.7,
  shortWithQueen: 1,
  outstanding: 1.4,
  holdLate: -3.6,
  holdWithQueen: 2.7,
  exposedToQueen: -2.6,
  heart: 0.3,
  heartHold: -1.2,
  heartUnderThreat: 2.8,
  queen: 2.2,
  queenHold: -8.3,
  spadeWithQueen: -1.2,
  spareGuard: 0.7,
  topSpade: -4.6,
  spadeUnderTop: -0.5,
  smokeOut: 2.6,
};

export const FOLLOW = {
  height: 0.9,
  rank: 1.4,
  danger: 1,
  queenWins: -8.9,
  queenLoses: 1.4,
  topSpadeExposed: -4.6,
  topSpadeSafe: 0.6,
  stopper: -4.4,
  overtake: -0.8,
  point: -0.8,
  firstPoints: 2.1,
  stopMoon: 2.1,
  behind: -0.7,
  exposedToQueen: -3.4,
  take: 0.9,
  takeLate: -2.5,
  takeWithQueen: 2.1,
  takeQueenOut: 0.8,
  noExit: -1.2,
};

export const THROW = {
  height: 1.1,
  danger: 0.4,
  dangerFromQueen: 0.9,
  short: 1.8,
  lastOfSuit: 1.6,
  queen: 3.6,
  queenToShooter: -2.7,
  heart: 0.2,
  heartHeight: 0.6,
  stopper: -4.8,
  split: 0.6,
  winnerUnderThreat: -2.7,
  topSpade: 0.3,
  guard: -0.8,
  lowSpade: -0.5,
};

export const JACK = { win: 9, lose: -4, loseCatcher: -1.5 };
