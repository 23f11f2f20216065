// All that a game may import.

export type { ComparisonOptions, Plan } from './bots/guide';
export { likelyHands } from './bots/likely-deals';
export { compareMoves } from './bots/search';
export { estimateOf } from './bots/statistics';
export type { SearchOptions } from './bots/guide';
export { treeSearch } from './bots/tree-search';
export { ACE, JACK, QUEEN, KING, RANKS, JOKER, NO_CARD } from './cards/card';
export { CLUBS, DIAMONDS, HEARTS, SPADES, SUITS } from './cards/card';
export { cardOf, highRankOf, isRed, pipsOf, rankOf, suitOf } from './cards/card';
export { cardText, rankName, rankPlural, suitName } from './cards/card';
export type { Card, Rank, Seat, Suit } from './cards/card';
export { CardSet } from './cards/card-set';
export type { Dealer } from './cards/dealer';
export type { Deck, Pack } from './cards/deck';
export { sortCards } from './cards/hand';
export type { Hand, HandOrder } from './cards/hand';
export { noLimitBetting } from './kits/betting';
export type { Betting, BettingOptions } from './kits/betting';
export { BETTING_VARS, canRaise, costOfCall, potTotal, raiseTotal } from './kits/betting';
export { seatsInHand, stake } from './kits/betting';
export type { BettingTable, SeenBetting } from './kits/betting';
export { awardPots, potsOf } from './kits/betting';
export type { Pot } from './kits/betting';
export { pokerHand } from './kits/poker';
export type { PokerHand } from './kits/poker';
export { pokerKind, pokerValue } from './kits/poker';
export type { PokerKind } from './kits/poker';
export type { Holding } from './kits/melds';
export { deadwoodAfterDiscard, deadwoodAfterLayOffs, deadwoodOf } from './kits/melds';
export { meldingOf, showdownOf, unmeldedOf } from './kits/melds';
export type { Melding } from './kits/melds';
export { CardCounter } from './kits/tricks/card-counter';
export { redealToFit } from './kits/tricks/advice';
export { meritOf } from './kits/tricks/advice';
export { reasonToPlay } from './kits/tricks/advice';
export { simplePlay } from './kits/tricks/advice';
export { trickDisplay, trickSpots } from './kits/tricks/tricks';
export { NO_TRUMPS, Ranking } from './kits/tricks/ranking';
export type { RankingSpec } from './kits/tricks/ranking';
export { hasShownOut, lastTrick, startTricks, TRICK_PILES, TRICK_VARS } from './kits/tricks/tricks';
export type { SeenTricks, TrickTable } from './kits/tricks/tricks';
export { tricks } from './kits/tricks/tricks';
export type { TrickRules } from './kits/tricks/tricks';
export { DOWN, DOWN_IN_ALTERNATE_COLOURS, DOWN_IN_SUIT, UP_IN_SUIT } from './kits/tableau/piles';
export type { Building } from './kits/tableau/piles';
export { columnSpots } from './kits/tableau/tableau';
export { HOME, canAllGoHome, playSafeCard, sendAllHome } from './kits/tableau/piles';
export { cardAt, cardsIn, dealColumns, moveRun, runLength } from './kits/tableau/piles';
export type { PileRules } from './kits/tableau/piles';
export { tableau } from './kits/tableau/tableau';
export type { TableauRules } from './kits/tableau/tableau';
export type { Pile, ReadonlyPile } from './cards/pile';
export type { Random } from './cards/random';
export { card } from './cards/spelling';
export type { Choice, Command, Parameter } from './engine/define/command';
export type { Definition, Game, Patience, Rules } from './engine/define/game';
export { defineGame } from './engine/define/define-game';
export { defineTable } from './engine/table/define-table';
export type { TableDefinition } from './engine/table/define-table';
export type { Feat } from './engine/define/feats';
export type { Display, Middle, PegBoard, Spot, TallyRow } from './engine/define/display';
export { namePiles } from './engine/define/arguments';
export type { NamedPiles } from './engine/define/arguments';
export { OMITTED } from './engine/define/command-spec';
export { counted, listOf } from './text/english';
export type { Move, Moves } from './engine/define/strategy';
export { decimal, flag, int, intList, intPerSeat, oneOf } from './engine/table/options';
export type { Appraisal, Reviewing } from './engine/define/strategy';
export type { Seen } from './engine/table/seen';
export type {
  PastMove,
  Policy,
  Situation,
  Solution,
  Strategy,
  Thinker,
  World,
} from './engine/define/strategy';
export { partnerOf, sameTeam, teamName, teamOf } from './engine/table/teams';
export { perSeat } from './engine/table/variables';
export { bestFirst } from './kits/solver/search';
export type { BestFirstOptions } from './kits/solver/search';
export { depthFirst } from './kits/solver/search';
export { LinkedPiles } from './kits/solver/linked-piles';
export type { Transfer } from './kits/solver/linked-piles';
export type { Puzzle, SearchResult, Verdict } from './kits/solver/search';
export { followPlans } from './kits/solver/plans';
export type { Course, Planner } from './kits/solver/plans';
export { guessOrders } from './kits/solver/plans';
export { Replay } from './kits/solver/plans';
export { firstToDecide, solutionOf } from './kits/solver/plans';
export { whyUncover } from './kits/solver/plans';
export type { Uncovering } from './kits/solver/plans';
