import { inSuit, rank } from '../../support/reasons';
import { blindPosition, position } from '../../support/spades';
import { partner, trickClaims, trickFacts } from '../../support/trick-claims';

const facts = trickFacts(() => 'spades', false);
const { isAbove, trick, best, toCome, taker, unseen, wins, suitOf } = facts;

const isOnNil = ({ view: { vars } }, seat) => vars.bids[seat] === 0 && vars.tricksWon[seat] === 0;
const spades = (f) => inSuit(f.hand, 'spades');
const held = (f, wanted) => f.hand.filter((card) => rank(card) === wanted).length;

/** Whether the side has made its contract, or holds the top spades to make it, or can no longer make it. */
function needsNoTrick(f) {
  const { bids, tricksWon, tricks } = f.view.vars;
  const side = [...new Set([f.seat, partner(f)])];
  const counts = (seat) => bids[seat] > 0 || f.view.options['nil-tricks'] === 'count';
  const short = side.reduce(
    (sum, seat) => sum + bids[seat] - (counts(seat) ? tricksWon[seat] : 0),
    0,
  );
  const top = spades(f).filter((card) => !unseen(f).some((other) => isAbove(f, other, card)));
  return short <= top.length || short > 13 - tricks;
}

const own = (f, name) => (suitOf(f, f.argument) === name ? inSuit(f.hand, name) : undefined);
const HANDS = ['BJ 2S AH 5H 3D', '', 'LJ 3S KH 2H'];

export default {
  tables: [
    { moves: 900 },
    { moves: 400, rules: { 'nil-tricks': 'count', bags: false, jokers: true } },
    { moves: 200, rules: { partners: false } },
  ],
  rare: () => [
    ...['', 'nil, 3, 4, 3', 'nil, 3, 4, 3, g BJ AH'].map((moves) =>
      blindPosition([0, 120, 0, 120], HANDS, moves, { jokers: true }),
    ),
    position(['2H 3H 5H 7H 2D 4D 6D 9D 2C 3C 5C 8C 10C']),
  ],
  partsOf: (reason) => reason.split(/, (?=for your nil|to avoid a bag|to cover|counting)/),
  claims: [
    ...trickClaims(facts),
    [
      /^nil, with no spade that could be forced to win$/,
      (f) => f.argument === '0' && spades(f).length === 0,
    ],
    [
      /^nil, with (\d+) spades? and none above (\w+)$/,
      (f, count, top) =>
        f.argument === '0' &&
        spades(f).length === +count &&
        f.hand.includes(top) &&
        !spades(f).some((card) => isAbove(f, card, top)),
    ],
    [
      /^you hold (\w+) aces?, (\w+) kings? and (\w+) spades?$/,
      (f, ...counts) =>
        counts.join().replaceAll('no', '0') === [held(f, 1), held(f, 13), spades(f).length].join(),
    ],
    [
      /^counting (.+)$/,
      (f, names) => names === ['LJ', 'BJ'].filter((card) => f.hand.includes(card)).join(' and '),
    ],
    [
      /^you are (\d+) behind, and it plays for 200$/,
      (f, gap) =>
        f.command === 'blind' && Math.max(...f.view.scores) - f.view.scores[f.seat] === +gap,
    ],
    [/^leaves every other bid open$/, (f) => f.command === 'look'],
    [/^leaves you with no (\w+)$/, (f, name) => own(f, name).length === 1],
    [
      /^is the highest of your (\w+)$/,
      (f, name) => !own(f, name).some((card) => isAbove(f, card, f.argument)),
    ],
    [
      /^is the lowest of your (\w+), for your partner's nil$/,
      (f, name) =>
        isOnNil(f, partner(f)) && !own(f, name).some((card) => isAbove(f, f.argument, card)),
    ],
    [/^raises the trick$/, (f) => trick(f).length > 0 && wins(f)],
    [
      /^beats most of its suit$/,
      (f) =>
        unseen(f).filter((card) => isAbove(f, f.argument, card)).length >
        unseen(f).filter((card) => isAbove(f, card, f.argument)).length,
    ],
    [/^loses to (\w+)$/, (f, card) => best(f) === card && !wins(f)],
    [
      /^lets your partner, who has no (\w+), throw a card that could spoil the nil$/,
      (f, name) =>
        isOnNil(f, partner(f)) &&
        trick(f).length === 0 &&
        suitOf(f, f.argument) === name &&
        !facts.handOf(f, partner(f)).some((card) => suitOf(f, card) === name),
    ],
    [/^risks the nil$/, (f) => isOnNil(f, f.seat) && wins(f)],
    [
      /^gives up the nil(, unless it is trumped)?$/,
      (f, unless) => {
        const over = toCome(f)
          .flatMap((seat) => facts.handOf(f, seat))
          .filter((card) => facts.beats(f, card, f.argument));
        return (
          isOnNil(f, f.seat) &&
          wins(f) &&
          over.every((card) => unless && !isAbove(f, card, f.argument))
        );
      },
    ],
    [/^for your nil$/, (f) => isOnNil(f, f.seat)],
    [/^to avoid a bag$/, (f) => needsNoTrick(f) && f.view.options.bags],
    [
      /^beats (\d+) of the (\d+) unseen (\w+)$/,
      (f, beaten, all, name) =>
        suitOf(f, f.argument) === name &&
        inSuit(unseen(f), name).length === +all &&
        unseen(f).filter((card) => isAbove(f, f.argument, card)).length === +beaten,
    ],
    [
      /^overtakes your partner, to save the nil$/,
      (f) => isOnNil(f, partner(f)) && taker(f) === partner(f) && wins(f),
    ],
    [
      /^to cover your partner's nil$/,
      (f) => isOnNil(f, partner(f)) && toCome(f).includes(partner(f)) && wins(f),
    ],
    [
      /^leaves the opponent who bid nil winning with (\w+)$/,
      (f, card) =>
        trick(f).length > 0 &&
        best(f) === card &&
        !wins(f) &&
        isOnNil(f, taker(f)) &&
        taker(f) !== partner(f),
    ],
  ],
};
