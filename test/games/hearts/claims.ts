import { inSuit, rank, suit } from '../../support/reasons';

const high = (card) => (rank(card) === 1 ? 14 : rank(card));
const beats = (a, b) => suit(a) === suit(b) && high(a) > high(b);
const hasPoints = (cards) => cards.some((card) => card === 'QS' || suit(card) === 'hearts');
const winnerOf = (trick) => trick.reduce((best, card) => (beats(card, best) ? card : best));

const trick = ({ view }) => view.piles.trick;
const trickAfter = (f) => [...trick(f), f.argument];
const leads = (f) => f.command === 'play' && trick(f).length === 0;
const sheds = (f) => f.command === 'give' || (!leads(f) && suit(trick(f)[0]) !== suit(f.argument));
const seats = ({ view }) => [...view.scores.keys()];
const playersToCome = (f) =>
  seats(f)
    .slice(trick(f).length + 1)
    .map((_, i) => f.match.view((f.seat + i + 1) % seats(f).length).hand);
/** The cards that the others hold, or will once the pass is over. */
const out = (f) => [
  ...f.others.flat(),
  ...seats(f).flatMap((seat) => f.match.view(seat).piles.passed[seat]),
];
const takers = (f) => seats(f).filter((seat) => hasPoints(f.view.piles.won[seat]));

const mustWin = (f) =>
  winnerOf(trickAfter(f)) === f.argument &&
  !playersToCome(f)
    .flat()
    .some((card) => beats(card, f.argument));

function mustLose(f) {
  if (!leads(f)) return winnerOf(trickAfter(f)) !== f.argument;
  const rivals = inSuit(out(f), suit(f.argument));
  return rivals.length > 0 && rivals.every((card) => beats(card, f.argument));
}

const isMoonOff = (f) =>
  takers(f).some((seat) => seat !== f.seat) || (mustLose(f) && hasPoints(trickAfter(f)));
const isOfSuit = (f, name) => suit(f.argument) === name;

export default {
  tables: [
    { moves: 900 },
    { moves: 600, rules: { jack: true, pass: 'left' } },
    { moves: 150, players: 3 },
    { moves: 150, players: 5 },
  ],
  partsOf: (reason) => reason.split(', and '),
  claims: [
    [/^gets rid of the queen of spades$/, (f) => sheds(f) && f.argument === 'QS'],
    [
      /^sheds a spade that the queen could fall on$/,
      (f) => sheds(f) && beats(f.argument, 'QS') && out(f).includes('QS'),
    ],
    [/^leaves you with no (\w+)$/, (f, name) => inSuit(f.hand, name).join() === f.argument],
    [
      /^sheds one of the high (\w+)$/,
      (f, name) => sheds(f) && isOfSuit(f, name) && high(f.argument) >= 10,
    ],
    [
      /^nobody else holds a higher (\w+)$/,
      (f, name) => isOfSuit(f, `${name}s`) && !out(f).some((card) => beats(card, f.argument)),
    ],
    [/^shortens your (\w+)$/, isOfSuit],
    [/^puts a point in the trick$/, (f) => f.command === 'play' && isOfSuit(f, 'hearts')],
    [/^(?:is sure to win|wins the trick)$/, mustWin],
    [/^is sure to lose the trick$/, mustLose],
    [
      /^helps to drive out the queen of spades$/,
      (f) => leads(f) && beats('QS', f.argument) && out(f).includes('QS'),
    ],
    [
      /^beats (\d+) of the (\d+) (\w+) that the others hold$/,
      (f, beaten, held, name) =>
        inSuit(out(f), name).length === +held &&
        inSuit(out(f), name).filter((card) => beats(f.argument, card)).length === +beaten,
    ],
    [
      /^the first trick is a safe time for a high card$/,
      (f) => f.view.vars.tricks === 0 && high(f.argument) >= 10,
    ],
    [
      /^wins the jack of diamonds$/,
      (f) => mustWin(f) && trickAfter(f).includes('JD') && f.view.options.jack,
    ],
    [
      /^wins a trick with no points in it( so far)?$/,
      (f, soFar) =>
        mustWin(f) && !hasPoints(trickAfter(f)) && Boolean(soFar) === playersToCome(f).length > 0,
    ],
    [
      /^takes points, so that nobody can shoot the moon$/,
      (f) =>
        mustWin(f) && hasPoints(trickAfter(f)) && takers(f).length === 1 && takers(f)[0] !== f.seat,
    ],
    [
      /^drops the queen under (\w+)$/,
      (f, card) => f.argument === 'QS' && card === winnerOf(trick(f)) && beats(card, 'QS'),
    ],
    [/^stays under (\w+)$/, (f, card) => card === winnerOf(trick(f)) && beats(card, f.argument)],
    [/^the moon is still on$/, (f) => !isMoonOff(f)],
  ],
};
