import { counted } from '../../authoring';
import type { Table } from './rules';

function length({ throws }: Table['options']): string {
  if (throws === 0) return 'Play goes on until you quit, with 0 or q.';
  return `The match is ${counted(throws, 'throw')} long, and whoever wins more of them wins it.`;
}

export const instructions = (options: Table['options']): string => `
THE AIM
You and the dealer each choose rock, scissors or paper, and show your choices together.

    1 or r    Rock beats scissors
    2 or s    Scissors beats paper
    3 or p    Paper beats rock

The winner of a throw scores a point. The same choice on both sides is a tie. If you throw
scissors and the dealer throws paper, for example, the point is yours. ${length(options)}

The dealer always chooses before you do, so it cannot cheat. You can: type peek to see its throw.

TIPS
Nobody can beat a dealer who throws at random, which is the default. The other levels look for
your habits, and that gives them habits of their own. On hard, your best defence is to have no
pattern at all, and people find that surprisingly difficult.
`;
