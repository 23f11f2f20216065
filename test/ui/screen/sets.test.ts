import { expect } from 'chai';
import { cardsCommand, defineGame, defineTable, games, rankOf, sets } from '../../../src';
import { legalOffers } from '../../../src/room/offers';
import { commands } from '../../../src/ui/line/describe';
import { answer, pressed } from '../../../src/ui/screen/input';
import { ArgumentsPrompt } from '../../../src/ui/screen/prompt/arguments-prompt';
import { CommandHistory } from '../../../src/ui/screen/prompt/line-editor';
import { layGroup } from '../../../src/ui/screen/table/marks';
import { liveMatch } from '../../support/matches';
import { dealt } from '../../support/positions';
import { KEYS } from '../../support/terminal';
import { useTerminals } from './launch';

function holding(hand, commands) {
  const deal = (t) => t.deck.deal(t.hands[0], hand.split(' ').length);
  const about = { id: 'sets', title: 'Sets', summary: '', instructions: '' };
  const game = defineGame(defineTable({ seats: 2 }), { ...about, deal, commands });
  return liveMatch(game, { seed: 1, deck: hand });
}

/** The prompt for a position. `give` takes cards to click, keys and `:text`, and returns the replies. */
function promptAt(match) {
  const { pack } = match.game.layout;
  const offers = legalOffers(match);
  const hand = [...match.runner.table.hand];
  const question = { kind: 'command', prompt: '', offers, general: [] };
  const prompt = new ArgumentsPrompt(question, hand, new CommandHistory());
  const inputOf = (step) => {
    if (typeof step !== 'string') return step;
    if (step.startsWith(':')) return { kind: 'paste', text: step.slice(1) };
    return /^[a-z]+$/.test(step) ? pressed(step) : { kind: 'card', id: pack.card(step) };
  };
  const give = (...steps) => steps.flatMap((step) => prompt.take(inputOf(step)) ?? []);
  const playable = () => pack.sorted(new Set(prompt.marks.playable)).map(pack.text);
  return { prompt, offers, give, playable };
}

const idle = { help: '', run: () => {} };
const scopa = () => dealt(games.scopa, ['7D 2S KC', 'NB NS NC'], '3C 4S 6B AB');

describe('choosing a set of cards', () => {
  it('narrows to the cards that could complete it, and plays it once none could join', () => {
    const { give, playable } = promptAt(scopa());
    expect(give('7D', '6B')).to.eql([]);
    expect(playable()).to.have.members(['7D', '6B', 'AB']);
    expect(give('AB')).to.eql(['play 7D 6B AB']);
  });

  it('tells twins on the table apart, and from one in the hand', () => {
    const table = defineTable({ seats: 2, pack: { decks: 3 }, piles: { middle: 'faceUp' } });
    const take = cardsCommand({ ...idle, from: (t) => [t.hand, t.middle], takes: sets.any(3) });
    const deal = (t) => (t.deck.deal(t.hands[0]), t.deck.deal(t.middle, 2));
    const about = { id: 'twins', title: 'Twins', summary: '', instructions: '' };
    const match = liveMatch(defineGame(table, { ...about, deal, commands: { take } }), {
      seed: 1,
      deck: '4C 4C 4C',
    });
    const [{ prompt, give }, scene] = [promptAt(match), match.scene(0)];
    const clicks = layGroup(scene.middle[1].groups[0], scene, prompt.marks).map(
      ({ click }) => click,
    );
    expect(give(...clicks, '4C')).to.eql(['take 4C 4C 4C']);
  });

  it('refuses a shape of its own with the closer reason, if it has one', () => {
    const why = (_, cards) => (cards.length === 2 ? '{Cards} are only two.' : undefined);
    const takes = sets.either(sets.listed('a trio', () => [], { why }));
    const match = holding('2C 3C 4C', { play: cardsCommand({ ...idle, takes }) });
    expect(() => match.play('play 2C 3C')).to.throw('2C 3C are only two.');
    expect(() => match.play('play 2C')).to.throw('Choose a trio.');
  });

  it('may begin on the table, and may change its first card', () => {
    expect(promptAt(scopa()).give('3C', '4S', '7D')).to.eql(['play 7D 3C 4S']);
    expect(promptAt(scopa()).give('7D', '2S')).to.eql([]);
    expect(promptAt(scopa()).give('7D', '2S', 'enter')).to.eql(['play 2S']);
  });

  it('sends a wrong one to hear the reason', () => {
    const match = scopa();
    const [text] = promptAt(match).give('7D', '6B', '4S');
    expect(() => match.play(text)).to.throw('Choose cards that add up to 7D.');
  });

  it('completes only what could follow, and lists a small choice in line mode', () => {
    const { prompt, give, offers } = promptAt(scopa());
    give(':d 7d 3c ', 'tab');
    expect(prompt.text).to.equal('d 7d 3c 4S');
    expect(commands(offers, scopa().scene(0))[0]).to.include('7D for AB 6B; 7D for 3C 4S; ');
  });

  it('takes any cards that are alike, and fewer than all by Enter', () => {
    const play = cardsCommand({ ...idle, takes: sets.ofOneRank(), alike: rankOf });
    const at = () => promptAt(holding('5C 5D 5H 9S', { play }));
    expect(at().give('5H', '5D', 'enter')).to.eql(['play 5H 5D']);
    expect(at().give('right', 'enter', 'right', 'enter', 'enter')).to.eql(['play 5C 5D']);
    expect(at().give('5C', '5C', '9S')).to.eql(['play 9S']);
  });

  it('sends nothing unasked where another command takes cards too', () => {
    const meld = cardsCommand({ ...idle, key: 'm', takes: sets.ofOneRank({ min: 3 }) });
    const discard = { ...idle, key: 'd', takes: 'card' };
    const at = (hand = '5C 5D 5H 9S') => promptAt(holding(hand, { meld, discard }));
    expect(at().give('9S')).to.eql([]);
    expect(at('5C 9S').give('5C', '9S')).to.eql(['meld 5C 9S']);
    expect(at().give('5C', 'enter')).to.eql(['discard 5C']);
    expect(at().give('5C', ':d', 'enter')).to.eql(['discard 5C']);
    expect(at().give('5C', ':hand', 'enter')).to.eql(['hand']);
    const { give, offers } = at();
    expect(give('5C', '5D', '5H')).to.eql([]);
    expect(give({ kind: 'offer', offer: offers[0] })).to.eql(['meld 5C 5D 5H']);
  });

  it('asks for the set after a first word', () => {
    const claim = cardsCommand({ ...idle, first: { takes: 'rank' }, takes: sets.any(2) });
    const at = () => promptAt(holding('5C 5D 9S', { claim }));
    expect(at().give(answer('claim K'), '5C', '9S')).to.eql(['claim K 5C 9S']);
    expect(at().give(':claim k', 'enter', ':5c 5d', 'enter')).to.eql(['claim k 5c 5d']);
  });

  it('lists nothing of a huge choice', () => {
    const { pack } = games.hearts.layout;
    const hand = pack.cards.slice(0, 40).map(pack.text);
    const pass = cardsCommand({ ...idle, takes: sets.any(8) });
    const replies = promptAt(holding(hand.join(' '), { pass })).give(...hand.slice(20, 28));
    expect(replies).to.eql([`pass ${hand.slice(20, 28).join(' ')}`]);
  });
});

describe('a capture on the full screen', () => {
  const { seated } = useTerminals();

  it('is chosen by mouse and by key, and undone whole', async () => {
    const deck = '7D NB KS NS KC NC 3C 4S JB ND';
    const terminal = await seated(['scopa', '--level', 'easy', '--seed', '1', '--deck', deck]);
    terminal.click('7●');
    await terminal.waitFor('Enter: play 7');
    terminal.click('J¦');
    await terminal.waitFor('Choose cards that add up to 7●.');
    await terminal.press(KEYS.right + KEYS.enter, '✓');
    await terminal.press((KEYS.right + KEYS.enter).repeat(2), 'You take 3∪ 4† with 7●.');
    await terminal.press('u\r', 'taken back');
    expect(terminal.text).to.include('7●').and.include('3∪').and.not.include('You take');
  });
});
