import type { Decision } from '../../bots/decision';
import type { Guess } from '../../bots/guess';
import { Inputs } from '../inputs';
import { Model } from '../model';
import type { Scales } from '../model';
import { Workspace } from '../network';
import { PolicyTable } from '../policy';
import { loadWeights } from '../weights';
import type { Weights } from '../weights';

/** A trained model, with the scratch tables that it has been asked about. */
export class LoadedModel extends Model {
  readonly scales: Scales;
  private readonly inputs = new Inputs(this.space, this.vocabulary, 0);
  private readonly tables = new WeakMap<Guess, PolicyTable>();

  constructor(weights: Weights) {
    super(new Workspace({ megabytes: 3 }));
    loadWeights(this, weights);
    this.scales = weights.scales;
  }

  tableOf(world: Guess): PolicyTable {
    let table = this.tables.get(world);
    if (table === undefined) this.tables.set(world, (table = new PolicyTable(world, this.inputs)));
    return table;
  }

  /** A guess that recalls what the deciding seat does. */
  recalling(decision: Decision): PolicyTable {
    const table = this.tableOf(decision.spareWorld());
    table.recollection.load(decision.recalled, decision.seat);
    return table;
  }
}
