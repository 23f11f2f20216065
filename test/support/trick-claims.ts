// The claims of the trick kit's hint reasons, checked against the real cards without the kit.
import { rank, suit } from './reasons';

const SAME_COLOUR = { clubs: 'spades', spades: 'clubs', hearts: 'diamonds', diamonds: 'hearts' };

/** With no partners, the seat itself. */
export const partner = (f) => (f.view.options.partners === false ? f.seat : (f.seat + 2) % 4);

/** `trumpsOf(facts)` names the trump suit. With `hasBowers`, its colour's jacks go on top of it. */
export function trickFacts(trumpsOf, hasBowers) {
  const isBower = (f, card, name = trumpsOf(f)) =>
    hasBowers && rank(card) === 11 && [name, SAME_COLOUR[name]].includes(suit(card));
  const suitOf = (f, card, trumps = trumpsOf(f)) =>
    isBower(f, card, trumps) ? trumps : suit(card);
  const height = (f, card) =>
    isBower(f, card) ? 15 + Number(suit(card) === trumpsOf(f)) : rank(card) === 1 ? 14 : rank(card);
  const isTrump = (f, card) => suitOf(f, card) === trumpsOf(f);
  const isAbove = (f, a, b) => suitOf(f, a) === suitOf(f, b) && height(f, a) > height(f, b);
  const beats = (f, a, b) => isAbove(f, a, b) || (isTrump(f, a) && !isTrump(f, b));
  const trick = (f) => f.view.piles.trick;
  const best = (f, cards = trick(f)) =>
    cards.reduce((top, card) => (beats(f, card, top) ? card : top));
  const inPlay = (f) => [0, 1, 2, 3].filter((seat) => !f.view.sitsOut[seat]);
  const roundFrom = (f) => [...inPlay(f), ...inPlay(f)].slice(inPlay(f).indexOf(f.seat));
  const toCome = (f) => roundFrom(f).slice(1, inPlay(f).length - trick(f).length);
  const taker = (f) => roundFrom(f)[inPlay(f).length - trick(f).length + trick(f).indexOf(best(f))];
  const handOf = (f, seat) => f.match.view(seat).hand;
  const sameSuit = (f, cards, card) => cards.filter((each) => suitOf(f, each) === suitOf(f, card));
  const unseen = (f) => {
    const buried = inPlay(f)
      .filter((seat) => seat !== f.seat)
      .flatMap((seat) => f.match.view(seat).piles.buried?.[seat] ?? []);
    return [...f.others.flat(), ...f.deck, ...buried];
  };
  const wins = (f) => best(f, [...trick(f), f.argument]) === f.argument;
  return {
    suitOf,
    isTrump,
    isAbove,
    beats,
    trick,
    best,
    toCome,
    taker,
    handOf,
    sameSuit,
    unseen,
    wins,
    isBower,
  };
}

export function trickClaims(facts) {
  const {
    suitOf,
    isTrump,
    isAbove,
    beats,
    trick,
    best,
    toCome,
    taker,
    handOf,
    sameSuit,
    unseen,
    wins,
  } = facts;
  const leads = (f) => trick(f).length === 0;
  const named = (f) => (isTrump(f, f.argument) ? 'trumps' : suitOf(f, f.argument));
  const higher = (f) => unseen(f).filter((card) => isAbove(f, card, f.argument));
  const canBeat = (f, seat) => {
    const following = sameSuit(f, handOf(f, seat), trick(f)[0] ?? f.argument);
    return (following.length > 0 ? following : handOf(f, seat)).some((card) =>
      beats(f, card, f.argument),
    );
  };
  const holds = (f) =>
    wins(f) && !toCome(f).some((seat) => seat !== partner(f) && canBeat(f, seat));
  return [
    [/^no opponent can beat it$|^makes sure of the trick for your side$/, holds],
    [
      /^nobody else holds a higher (\w+)$/,
      (f, name) => named(f) === `${name}s` && higher(f).length === 0,
    ],
    [/^makes the others follow with their trumps$/, (f) => leads(f) && isTrump(f, f.argument)],
    [
      /^your partner has no (\w+), and may be able to trump$/,
      (f, name) =>
        named(f) === name &&
        toCome(f).includes(partner(f)) &&
        sameSuit(f, handOf(f, partner(f)), f.argument).length === 0,
    ],
    [/^takes the lead from your partner$/, (f) => taker(f) === partner(f) && holds(f)],
    [
      /^trumps in, since you have no (\w+)$/,
      (f, name) =>
        wins(f) &&
        isTrump(f, f.argument) &&
        suitOf(f, trick(f)[0]) === name &&
        sameSuit(f, f.hand, trick(f)[0]).length === 0,
    ],
    [
      /^your partner is winning with (\w+)$/,
      (f, card) => taker(f) === partner(f) && best(f) === card && !wins(f),
    ],
    [
      /^keeps (\w+), since nobody else holds a higher (\w+)$/,
      (f, kept, name) =>
        !wins(f) &&
        f.hand.includes(kept) &&
        kept !== f.argument &&
        suitOf(f, kept) === `${name}s` &&
        sameSuit(f, f.hand, trick(f)[0]).length === 0 &&
        !unseen(f).some((card) => isAbove(f, card, kept)),
    ],
    [
      /^keeps your higher (\w+)$/,
      (f, name) => {
        const kept = sameSuit(f, f.hand, f.argument).filter((card) => card !== f.argument);
        return (
          named(f) === name && kept.length > 0 && kept.every((card) => isAbove(f, card, f.argument))
        );
      },
    ],
    [
      /^shortens your (\w+), so that you can trump them sooner$/,
      (f, name) =>
        named(f) === name &&
        sameSuit(f, f.hand, f.argument).length === 2 &&
        f.hand.some((card) => isTrump(f, card)),
    ],
    [
      /^leaves you with no (\w+), so that you can trump them$/,
      (f, name) =>
        named(f) === name &&
        sameSuit(f, f.hand, f.argument).length === 1 &&
        f.hand.some((card) => isTrump(f, card)),
    ],
  ];
}
