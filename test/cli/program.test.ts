import { expect } from 'chai';
import { version } from '../../package.json';
import { createProgram } from '../../src/cli/program';
import { run } from '../support/run';

describe('the command line', () => {
  it('gives its version and its help', () => {
    expect(run(['--version'])).to.deep.equal({ status: 0, stdout: `${version}\n`, stderr: '' });
    const { status, stdout } = run(['--help']);
    expect(status).to.equal(0);
    expect(stdout).to.include('referee').and.include('Examples:');
  });

  it('has examples for every subcommand', () => {
    for (const command of createProgram().commands) {
      let help = '';
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      expect(help, command.name()).to.match(/Examples:\n {2}cardtable/);
    }
  });

  for (const [args, ...parts] of [
    ['--plian', "unknown option '--plian'", 'Did you mean --plain?'],
    ['harts', 'Did you mean "hearts"?', 'The games are thirty-one, rock-scissors-paper,'],
    ['simulat', 'Did you mean "simulate"?'],
    ['--level expert', 'The levels are random, easy, normal and hard.'],
    ['--players two', "'two' is invalid", 'a whole number from 1 up'],
    ['spades --players 3', 'Spades is for 4 players, not 3.'],
    ['--rule lives', 'Write --rule name=value'],
    ['--rule life=2', 'The options are lives, trips and free-ride.'],
    ['--deck 1Z', '"1Z": no such card', 'a suit (C, D, H, S)'],
    ['--theme pink', 'felt, terminal, four-colour'],
    ['rules', "missing required argument 'game'"],
  ]) {
    it(`refuses "${args}" with exit 2, the cause and the choices`, () => {
      const { status, stdout, stderr } = run(args.split(' '));
      expect([status, stdout]).to.deep.equal([2, '']);
      for (const part of parts) expect(stderr).to.include(part);
    });
  }

  it('prints rules that agree with the options', () => {
    const { stdout } = run(['rules', '31', '--rule', 'lives=5']);
    expect(stdout).to.include('starts with 5 lives').and.include('lives=5 (a whole number');
  });
});
