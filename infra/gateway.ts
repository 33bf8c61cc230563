import { Stack, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  type CfnStage,
  HttpApi,
  HttpMethod,
  HttpStage,
  LogGroupLogDestination,
  type ThrottleSettings,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration, HttpUrlIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { Alarms } from './alarms.ts';
import { countLines, createLogGroup } from './logs.ts';

// No path, query or header: they hold callers' text, ids and keys.
const ACCESS_LOG = {
  requestId: '$context.requestId',
  functionRequestId: '$context.integration.requestId',
  time: '$context.requestTime',
  ip: '$context.identity.sourceIp',
  method: '$context.httpMethod',
  status: '$context.status',
  ms: '$context.responseLatency',
};

const PAGE_PATHS = ['/play', '/play/{screen+}'];

interface GatewayProps {
  handler: IFunction;
  /** What serves the companion's page. */
  pageUrl: string;
  throttle: ThrottleSettings;
  alarms: Alarms;
}

/** The public HTTP API. It passes on everything but the companion's page: routes and CORS belong to the handler. */
export class Gateway extends Construct {
  readonly url: string;

  constructor(scope: Construct, id: string, { handler, pageUrl, throttle, alarms }: GatewayProps) {
    super(scope, id);
    const httpApi = new HttpApi(this, 'HttpApi', {
      apiName: Stack.of(this).stackName,
      createDefaultStage: false,
      defaultIntegration: new HttpLambdaIntegration('Handler', handler),
    });
    const integration = new HttpUrlIntegration('Page', pageUrl, { method: HttpMethod.GET });
    const pageRoutes = PAGE_PATHS.flatMap((path) =>
      httpApi.addRoutes({ path, methods: [HttpMethod.GET], integration }),
    );
    Validations.of(httpApi).acknowledge({
      id: 'AwsSolutions-APIG4',
      reason: 'The calculators and public views are open by design, and the function checks player keys itself.',
    });
    const logs = createLogGroup(this, 'AccessLogs');
    const stage = new HttpStage(this, 'Stage', {
      httpApi,
      autoDeploy: true,
      throttle,
      accessLogSettings: {
        destination: new LogGroupLogDestination(logs),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    // The page has limits of its own, so that phones which are loading the app use up none of a latecomer's.
    const limits = { ThrottlingRateLimit: throttle.rateLimit, ThrottlingBurstLimit: throttle.burstLimit };
    (stage.node.defaultChild as CfnStage).routeSettings = Object.fromEntries(
      PAGE_PATHS.map((path) => [`GET ${path}`, limits]),
    );
    // A stage refuses settings for a route that is not there yet.
    stage.node.addDependency(...pageRoutes);
    this.url = httpApi.apiEndpoint;

    alarms.watch('gateway-errors', {
      description: 'The API answered with a 5xx status.',
      metric: stage.metricServerError({ statistic: 'Sum' }),
    });
    alarms.watch('gateway-latency', {
      description: 'The slowest 1% of requests took 3 seconds or more, for 15 minutes.',
      metric: stage.metricLatency({ statistic: 'p99' }),
      threshold: 3000,
      periods: 3,
    });
    // An HTTP API has no metric of its own for throttling.
    alarms.watch('gateway-throttles', {
      description: 'The API turned requests away at its rate limit.',
      metric: countLines(logs, 'gateway-throttles', 'status', '429'),
    });
  }
}
