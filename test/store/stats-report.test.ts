import { expect } from 'chai';
import { statisticsOf } from '../../src/store/statistics';
import { statsReport } from '../../src/ui/stats-report';

const result = { game: 'a', title: 'A', level: 'normal', assisted: false, unit: 'round' };

describe('the statistics report', () => {
  it('says when there is nothing to show', () => {
    const statistics = statisticsOf([{ ...result, outcomes: '' }]);
    expect(statsReport(statistics)).to.eql(['No finished games yet.']);
  });

  it('draws the latest twenty results, and carries a streak from run to run', () => {
    const runs = ['L'.repeat(30) + 'WW', 'DW'].map((outcomes) => ({ ...result, outcomes }));
    const row = statsReport(statisticsOf(runs))[2];
    expect(row.trim().split(/ +/)).to.eql([
      'normal',
      '34',
      '3',
      '9%',
      '3',
      '3',
      `${'▁'.repeat(16)}██▄█`,
    ]);
  });

  it('lists levels from the weakest, and assisted games after the others', () => {
    const kinds = [{ level: 'easy', assisted: true }, { level: 'hard' }, { level: 'random' }];
    const statistics = statisticsOf(kinds.map((kind) => ({ ...result, ...kind, outcomes: 'W' })));
    expect(statistics.map(({ level }) => level)).to.eql(['random', 'hard', 'easy']);
  });

  it('keeps to 76 columns of plain text, whatever the title and the counts', () => {
    const title = `\u001b[2J${'long '.repeat(40)}`;
    const huge = { ...result, title, assisted: true, outcomes: 'WL'.repeat(1e6) };
    for (const line of statsReport(statisticsOf([huge]), { ascii: true })) {
      expect(line).to.match(/^[ -~]{0,76}$/);
    }
  });
});
