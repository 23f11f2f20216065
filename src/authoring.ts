// All that a game may import, in the order of docs/api.md: the core, and then each kit.

// The table, the game and its commands
export { defineTable } from './engine/table/define-table';
export type { TableDefinition } from './engine/table/define-table';
export { cardVar, perSeat, rankVar, seatVar, suitVar } from './engine/table/variables';
export { decimal, flag, int, intList, intPerSeat, oneOf } from './engine/table/options';
export type { Seen } from './engine/table/seen';
export { defineGame } from './engine/define/define-game';
export type { Definition, Game, Rules } from './engine/define/game';
export type { Feat } from './engine/define/feats';
export type { Choice, Command, Parameter } from './engine/define/command';
export { OMITTED } from './engine/define/command-spec';
export { namePiles } from './engine/define/arguments';
export type { NamedPiles } from './engine/define/arguments';

// Piles and cards
export type { Pile, ReadonlyPile } from './cards/pile';
export type { Deck, Pack } from './cards/deck';
export type { Dealer } from './cards/dealer';
export type { Random } from './cards/random';
export type { Hand } from './cards/hand';
export { ACE, JACK, QUEEN, KING, RANKS, JOKER, NO_CARD, NO_SEAT } from './cards/card';
export { CLUBS, DIAMONDS, HEARTS, SPADES, SUITS } from './cards/card';
export { cardOf, highRankOf, isRed, pipsOf, rankOf, suitOf } from './cards/card';
export type { Card, Rank, Seat, Suit } from './cards/card';
export { card, sortCards } from './cards/pack';
export type { HandOrder } from './cards/pack';
export { CardSet } from './cards/card-set';

// Narration and display
export { cardText, cardsText, rankName, rankPlural, suitName } from './cards/card';
export { counted, listOf, quoted } from './text/english';
export type { Display, Middle, PegBoard, Spot, TallyRow } from './engine/define/display';

// Strategy and reviews
export type { Move, Moves, Policy, Strategy } from './engine/define/strategy';
export type { PastMove, Situation, Thinker, World } from './engine/define/strategy';
export type { Appraisal, Reviewing } from './engine/define/strategy';
export type { ComparisonOptions, Plan, SearchOptions } from './bots/guide';
export { compareMoves } from './bots/search';
export { likelyHands } from './bots/likely-deals';
export { treeSearch } from './bots/tree-search';
export { estimateOf } from './bots/statistics';

// Formats
export type { Format, Histories, PastGame, PastStep, RecordedRound } from './engine/define/format';
export { FormatError } from './engine/errors';

// Packs
export { definePack } from './engine/table/define-pack';
export type { MarkingSpec, PackSpec } from './engine/table/define-pack';
export { NO_RANK, NO_SUIT } from './cards/pack';
export type { CardPack, Colour } from './cards/pack';

// Sets of cards
export { cardsCommand, sets } from './engine/define/sets';
export type { CardsCommand, SetChoice, Sets } from './engine/define/sets';
export { subsetsOf } from './cards/subsets';
export type { Sizes } from './cards/subsets';

// Layouts
export { formation } from './engine/table/formation';
export type { Formation, FormationKind, PlacePlan } from './engine/table/formation';

// Teams and sides
export { partnerOf, sameTeam, teamName, teamOf } from './engine/table/teams';
export { awardSide, knownSameSide, sameSide, sideName, sideOf } from './engine/table/sides';

// Tricks
export { TRICK_PILES, TRICK_VARS, startTricks, tricks } from './kits/tricks/tricks';
export { hasShownOut, lastTrick, trickDisplay, trickSpots } from './kits/tricks/tricks';
export type { SeenTricks, TrickRules, TrickTable } from './kits/tricks/tricks';
export { AUCTION_VARS, auction } from './kits/tricks/auction';
export type { Auction, AuctionRules, AuctionTable } from './kits/tricks/auction';
export { NO_TRUMPS, Ranking } from './kits/tricks/ranking';
export type { RankingSpec } from './kits/tricks/ranking';
export { CardCounter } from './kits/tricks/card-counter';
export { meritOf, reasonToPlay, redealToFit, simplePlay } from './kits/tricks/advice';

// Melds
export { meldPiles } from './engine/table/meld-piles';
export type { MeldPiles, MeldsKind } from './engine/table/meld-piles';
export { meldRules } from './kits/melding';
export type { MeldRules, MeldSpec } from './kits/melding';
export { deadwoodAfterDiscard, deadwoodAfterLayOffs, deadwoodOf } from './kits/melds';
export { meldingOf, showdownOf, unmeldedOf } from './kits/melds';
export type { Holding, Melding } from './kits/melds';

// Poker hands
export { pokerHand, pokerKind, pokerValue } from './kits/poker';
export type { PokerHand, PokerKind } from './kits/poker';
export { pokerSets } from './kits/poker-sets';
export type { PokerSets } from './kits/poker-sets';

// Betting
export { BETTING_VARS, awardPots, noLimitBetting, stake, stakeAnte } from './kits/betting';
export { canRaise, costOfCall, raiseTotal, seatsInHand } from './kits/betting';
export { amountOf, potAfter, potTotal, potsOf } from './kits/betting';
export type { Betting, BettingOptions, BettingTable, Pot, SeenBetting } from './kits/betting';

// Patience
export { PICK_ONCE, patience, pickCommand } from './kits/patience';
export type { PatienceRules, WasteTable } from './kits/patience';

// Tableaux
export { columnSpots, tableau } from './kits/tableau/tableau';
export type { TableauRules, TableauStep } from './kits/tableau/tableau';
export { DOWN, DOWN_IN_ALTERNATE_COLOURS, DOWN_IN_SUIT, UP_IN_SUIT } from './kits/tableau/piles';
export { HOME, canAllGoHome, playSafeCard, sendAllHome } from './kits/tableau/piles';
export { cardAt, cardsIn, dealColumns, moveRun, runLength } from './kits/tableau/piles';
export type { Building, PileRules } from './kits/tableau/piles';
export type { Patience } from './engine/define/game';

// Solving a patience
export { bestFirst, depthFirst } from './kits/solver/search';
export type { BestFirstOptions, Puzzle, SearchResult, Verdict } from './kits/solver/search';
export { LinkedPiles } from './kits/solver/linked-piles';
export type { Transfer } from './kits/solver/linked-piles';
export { Replay, firstToDecide, solutionOf } from './kits/solver/plans';
export { followPlans, guessOrders, whyUncover } from './kits/solver/plans';
export type { Course, Planner, Uncovering } from './kits/solver/plans';
export type { Solution } from './engine/define/strategy';
export type { Staging } from './engine/define/staging';
