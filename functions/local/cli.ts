#!/usr/bin/env node
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { withHostFilledIn } from './addresses.ts';
import type { StorageOptions } from './database/storage.ts';

interface Options extends StorageOptions {
  readonly keepsFormat: boolean;
}

interface Command {
  /** What follows its name, in order. */
  readonly operands: readonly string[];
  readonly summary: string;
  /** Each loads its own code, so that help and mistakes are answered at once. */
  run(options: Options, ...operands: string[]): Promise<void>;
}

const COMMANDS: Readonly<Record<string, Command>> = {
  backup: {
    operands: ['FILE'],
    summary: 'Copy all of the data to a new file, even while people play',
    run: async (storage, file) => (await import('./commands/backups.ts')).backupCommand(storage, file),
  },
  restore: {
    operands: ['FILE'],
    summary: 'Fill an empty data folder or table from a backup',
    run: async (options, file) =>
      (await import('./commands/backups.ts')).restoreCommand(options, file, options.keepsFormat),
  },
  upgrade: {
    operands: [],
    summary: 'Bring what earlier releases stored in a table up to date',
    run: async (storage) => (await import('./commands/upgrade.ts')).upgradeCommand(storage),
  },
  campaigns: {
    operands: [],
    summary: "List every campaign's id and name",
    run: async (storage) => (await import('./commands/organisers.ts')).campaignsCommand(storage),
  },
  'new-organiser': {
    operands: ['ID'],
    summary: 'Print a new key that organises that campaign',
    run: async (storage, campaignId) =>
      (await import('./commands/organisers.ts')).newOrganiserCommand(storage, campaignId),
  },
  check: {
    operands: ['URL'],
    summary: 'Play a demo on a running server, and say what works',
    run: async (_, url) => (await import('./check/check.ts')).checkCommand(url),
  },
};

const usageOf = (name: string): string => [name, ...(COMMANDS[name]?.operands ?? [])].join(' ');

const HELP = `Usage: reach-referee [command] [options]

With no command, serves the referee's API on 127.0.0.1, or to the local network.

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${usageOf(name).padEnd(19)}  ${summary}`)
  .join('\n')}

Options:
  --host [address]     Serve the local network, at this address or at all of this computer's
  --port <number>      The port, or 0 for any free one (PORT; default 4000)
  --public-url <url>   The address of a reverse proxy in front of the server (PUBLIC_URL)
  --data-dir <path>    The embedded database's folder (DATA_DIR; default .data)
  --keep-format        With restore: upgrade nothing, so that the backup's own release can serve it
  --version            Print the version
  --help               Print this

Environment:
  TABLE_NAME           Use this DynamoDB table on AWS instead of the embedded database
  DYNAMODB_ENDPOINT    Use an emulator of DynamoDB, such as DynamoDB Local
  INVITATION_CODE      Require this code to create a player`;

/** A variable that is set but empty counts as not set. */
const setting = (name: string): string | undefined => process.env[name] || undefined;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`The port must be a whole number from 0 to 65535, not "${text}".`);
}

function parsePublicUrl(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(`The public URL must be an address with no path, such as https://club.example, not "${text}".`);
}

function runCommand(name: string, operands: string[], options: Options): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(`There is no command "${name}". There are ${Object.keys(COMMANDS).join(', ')}.`);
  if (operands.length !== command.operands.length || operands.includes(''))
    throw new Error(`Usage: reach-referee ${usageOf(name)} [options]`);
  return command.run(options, ...operands);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    args: withHostFilledIn(process.argv.slice(2)),
    allowPositionals: true,
    options: {
      host: { type: 'string' },
      port: { type: 'string', default: setting('PORT') ?? '4000' },
      'public-url': { type: 'string', default: setting('PUBLIC_URL') },
      'data-dir': { type: 'string' },
      'keep-format': { type: 'boolean', default: false },
      version: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(manifest.version);
  if (values['data-dir'] === '') throw new Error('--data-dir needs the path of a folder.');
  if (values.host === '') throw new Error('--host needs an address, or nothing after it.');

  // The SDK is locked and bundled, so its notice about later releases is of no use to a player.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const storage = {
    dataDir: resolve(values['data-dir'] ?? setting('DATA_DIR') ?? '.data'),
    tableName: setting('TABLE_NAME'),
    endpoint: setting('DYNAMODB_ENDPOINT'),
  };
  const [name, ...operands] = positionals;
  const keepsFormat = values['keep-format'];
  if (keepsFormat && name !== 'restore') throw new Error('--keep-format goes only with restore.');
  // A variable that is left over from the other end of a move must not send a command to the wrong data.
  if (name !== undefined && values['data-dir'] && (storage.tableName || storage.endpoint))
    throw new Error(
      '--data-dir names a folder, but TABLE_NAME or DYNAMODB_ENDPOINT names a table. Give one of the two.',
    );
  if (name !== undefined) return runCommand(name, operands, { ...storage, keepsFormat });
  const address = { host: values.host, port: parsePort(values.port), publicUrl: parsePublicUrl(values['public-url']) };
  await (await import('./serve.ts')).serve({ ...storage, ...address, invitationCode: setting('INVITATION_CODE') });
}

main().catch((error: Error) => {
  console.error(`reach-referee: ${error.message.replaceAll('\n', ' ')}`);
  process.exitCode = 1;
});
