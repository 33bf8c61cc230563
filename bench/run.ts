import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleAll } from './contenders.ts';
import { load, memory } from './endurance.ts';
import { eveningCost } from './hall/evening-cost.ts';
import { coldStart, followedGames, spreadGames } from './hall/measure.ts';
import { NODE } from './instances.ts';
import { everyOperation } from './operations/every-operation.ts';
import { compared } from './ratios.ts';
import { startServices } from './services.ts';
import type { Samples, Trial } from './side-by-side.ts';
import { backups } from './targets/backups.ts';
import { fileFormats } from './targets/file-formats.ts';
import { largeCampaign } from './targets/large-campaign.ts';
import { largestJobs } from './targets/largest-jobs.ts';
import { localAction } from './targets/local-action.ts';
import { socketSize } from './targets/socket-size.ts';
import { story } from './targets/story.ts';

const { values } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'string' },
    only: { type: 'string' },
    games: { type: 'string' },
  },
});
const by = <Size>(quick: Size, full: Size): Size => (values.quick ? quick : full);
const games = (usual: number): number => Number(values.games ?? usual);

const secondsSince = (start: number): number => Math.round((performance.now() - start) / 1000);

/** So many unmeasured games for each contender, and then so many measured ones. */
function trial(unmeasured: number, measured: number): Trial {
  const seconds = by(75, 600);
  return { services, warmUp: { count: games(unmeasured), seconds }, turns: { count: games(measured), seconds } };
}

const SIDE_BY_SIDE: Readonly<Record<string, () => Promise<Record<string, Samples>>>> = {
  hall: () => followedGames(trial(by(5, 30), by(5, 30))),
  spread: () => spreadGames(trial(by(4, 30), by(2, 10))),
  coldStart: () => coldStart(trial(0, by(2, 8))),
};
const ALONE: Readonly<Record<string, () => Promise<object>>> = {
  eveningCost: () => eveningCost(services),
  operations: () => everyOperation(services, { 1: games(by(2, 30)), 10: games(by(1, 10)) }),
  campaign: () => largeCampaign(services.endpoint),
  largestJobs: () => largestJobs(services),
  story: () => story(services.endpoint, games(by(20, 100))),
  files: () => fileFormats(services.endpoint, by(4, 20)),
  backups: () => backups(by(30, 300)),
  localAction: () => localAction(by(10, 100)),
};
const LONG: typeof ALONE = {
  socketSize: () => socketSize(services.endpoint),
  companion: async () => (await import('./targets/companion.ts')).measureCompanion(),
  memory: () => memory(services, games(500)),
  load: () => load(games(200), games(60)),
};

const PARTS = Object.keys({ ...SIDE_BY_SIDE, ...ALONE, ...LONG });
const wanted = values.only?.split(',') ?? PARTS.filter((part) => !(values.quick && part in LONG));
if (wanted.some((part) => !PARTS.includes(part))) throw new Error(`--only takes any of ${PARTS.join(', ')}.`);

await bundleAll({ withPeers: wanted.some((part) => part in SIDE_BY_SIDE) });
const services = await startServices();
const node = execFileSync(NODE, ['--version'], { encoding: 'utf8' }).trim();
const machine = `Node ${node}, ${cpus().length} x ${cpus()[0]?.model}, dynalite in memory on loopback (not AWS)`;
console.log(machine);

const samples: Record<string, Samples> = {};
for (const part of wanted) Object.assign(samples, await SIDE_BY_SIDE[part]?.());
const results: Record<string, unknown> = { ...compared(samples), machine };

for (const part of wanted) {
  const measure = ALONE[part] ?? LONG[part];
  const started = performance.now();
  if (measure) {
    results[part] = await measure();
    console.log(`  That took ${secondsSince(started)} seconds.`);
  }
  // After each part, so that one which fails loses no other. npm runs scripts from the project's root.
  if (values.json)
    writeFileSync(resolve(process.env.INIT_CWD ?? '.', values.json), `${JSON.stringify(results, null, 2)}\n`);
}
services.stop();
console.log(`\nIt took ${secondsSince(0)} seconds.`);
