import type { Knex } from 'knex';
import * as journal from './0001-journal.js';
import * as jobs from './0002-jobs.js';
import * as jobTimes from './0003-job-times.js';
import * as waits from './0004-waits.js';
import * as cost from './0005-cost.js';

/** In order. A released migration is never edited; a change to the tables is a new one. */
export const MIGRATIONS: Record<string, Knex.Migration> = {
  '0001-journal': journal,
  '0002-jobs': jobs,
  '0003-job-times': jobTimes,
  '0004-waits': waits,
  '0005-cost': cost,
};
