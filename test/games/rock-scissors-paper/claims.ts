const BEATS = { rock: 'scissors', scissors: 'paper', paper: 'rock' };

/** Of finished rounds alone: a reason must not count a throw that is still secret. */
function threw({ match, seat, view, command }, thrown, times, rounds) {
  const theirs = match.moves.filter((move) => move.seat !== seat).slice(0, view.round - 1);
  const recent = theirs.slice(-rounds).map(({ text }) => text);
  const count = recent.filter((each) => each === thrown).length;
  return BEATS[command] === thrown && recent.length === +rounds && count === +times;
}

export default {
  tables: [{ moves: 800, rules: { throws: 14 } }],
  claims: [
    [
      /^the dealer threw (\w+) in (\d+) of the last (\d+)$/,
      (f, ...said) => f.seat === 0 && threw(f, ...said),
    ],
    [/^your opponent threw (\w+) in (\d+) of the last (\d+)$/, threw],
  ],
};
