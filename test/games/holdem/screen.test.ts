import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { KEYS } from '../../support/terminal';
import { useTerminals } from '../../ui/screen/launch';

const { enter, down, up, right } = KEYS;

describe("Hold'em on the full screen", () => {
  const { launch, seated } = useTerminals();

  it('is played through a refusal, a hint and a showdown to a win', async () => {
    const deck = 'AC 9D KC 9H 2C 7C QC 3D 4S';
    const terminal = await seated(['poker', '--players', '2', '--level', 'easy', '--deck', deck]);
    await terminal.waitFor('It costs 4 to call.');
    await terminal.press(`r 7${enter}`, 'The least that you can raise to is 10.');
    await terminal.press(`c${enter}`, 'a flush, ace high');
    await terminal.press(`t${enter}`, /you win about \d+%/);
    await terminal.press(`r pot${enter}`, 'The turn is 3♦.');
    await terminal.press(`a${enter}`, 'you win!');
    await terminal.waitFor(/(✓[^✓]+){5}/);
  });

  it('has its stacks typed in the menu, which sets the players until they are changed', async () => {
    const terminal = launch([]);
    const saved = () =>
      JSON.parse(readFileSync(join(terminal.home, 'settings.json'), 'utf8')).games;
    await terminal.waitFor('▶ Thirty-One');
    terminal.click("Texas Hold'em");
    await terminal.waitFor("▶ Texas Hold'em");
    await terminal.press(`o${down.repeat(4)}`, '▶ Stacks');
    await terminal.press(`5,x${enter}`, 'The option stacks must be');
    await terminal.press(`441, 28${enter}`, '441,28');
    expect(Object.values(saved())).to.eql([{ players: 2, rules: { stacks: '441,28' } }]);
    await terminal.press(`${up}${up}${right}`, /Stacks +none/);
    expect(Object.values(saved())[0]).to.include({ players: 3 });
    expect(JSON.stringify(saved())).not.to.include('441');
  });
});
