import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Duration, Stack, Stage, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Architecture,
  Code,
  Function as LambdaFunction,
  LoggingFormat,
  type RecursiveLoop,
  Runtime,
} from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { ROOT } from '../scripts/bundle.ts';
import type { Alarms } from './alarms.ts';
import { countLines, createLogGroup } from './logs.ts';

interface BundledFunctionProps {
  /** The entry point is `functions/<name>.ts`. */
  name: string;
  memorySize: number;
  timeout: Duration;
  environment: Record<string, string>;
  recursiveLoop?: RecursiveLoop;
  alarms: Alarms;
}

/** Gives the bundle's folder. */
function bundle(scope: Construct, name: string): string | undefined {
  // The CDK says so for a command that deploys nothing, such as `cdk destroy`.
  if (!Stack.of(scope).bundlingRequired) return undefined;
  const folder = resolve((Stage.of(scope) as Stage).outdir, 'functions', name);
  rmSync(folder, { recursive: true, force: true });
  // A construct cannot wait, and the bundler's plugins need to.
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle-function.ts', name, folder], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  return folder;
}

/** A watched function whose role may do nothing but write its own logs, until it is granted more. */
export class BundledFunction extends Construct {
  readonly lambda: LambdaFunction;
  /** Where its bundle is, unless the command deploys nothing. */
  readonly folder?: string;

  constructor(scope: Construct, id: string, { name, alarms, ...props }: BundledFunctionProps) {
    super(scope, id);
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    const logGroup = createLogGroup(this, 'Logs');
    logGroup.grantWrite(role);

    this.folder = bundle(this, name);
    this.lambda = new LambdaFunction(this, 'Lambda', {
      ...props,
      code: this.folder ? Code.fromAsset(this.folder) : Code.fromInline('// Not bundled.'),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      loggingFormat: LoggingFormat.JSON,
      logGroup,
      role,
    });
    Validations.of(this.lambda).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'The runtime is pinned to a long-term release of Node, so that updating the CDK never changes it.',
    });

    alarms.watch(`${name}-errors`, {
      description: `The ${name} function crashed or timed out.`,
      metric: this.lambda.metricErrors(),
    });
    // A failure inside GraphQL is a 200 to API Gateway and a success to Lambda.
    alarms.watch(`${name}-faults`, {
      description: `The ${name} function logged an error.`,
      metric: countLines(logGroup, `${name}-faults`, 'level', 'ERROR'),
    });
    alarms.watch(`${name}-throttles`, {
      description: `Lambda throttled the ${name} function.`,
      metric: this.lambda.metricThrottles(),
    });
  }
}
