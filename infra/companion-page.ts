import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Stack, Validations } from 'aws-cdk-lib';
import { EndpointType, MockIntegration, RestApi } from 'aws-cdk-lib/aws-apigateway';
import type { ThrottleSettings } from 'aws-cdk-lib/aws-apigatewayv2';
import { Construct } from 'constructs';
import { loaderSource, policyOf } from '../functions/api/site/policy.ts';
import type { BundledFunction } from './bundled-function.ts';

// cdk-nag's rules for a REST API, none of which bears on this one.
const RULES = ['APIG1', 'APIG2', 'APIG3', 'APIG4', 'APIG6', 'COG4'];

interface CompanionPageProps {
  /** Its bundle holds the page, and the files that the page names. */
  api: BundledFunction;
  socketsOrigin: string;
  throttle: ThrottleSettings;
}

/**
 * Serves the companion's page with no function, so that a phone's first request never finds them all busy. The page
 * then asks for everything else until it gets it. Only a REST API can answer by itself, so the HTTP API asks this one.
 */
export class CompanionPage extends Construct {
  readonly url: string;

  constructor(scope: Construct, id: string, { api, socketsOrigin, throttle }: CompanionPageProps) {
    super(scope, id);
    const page = api.folder ? gunzipSync(readFileSync(join(api.folder, 'web', 'play.html.gz'))) : Buffer.alloc(0);
    const headers = Object.entries({
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': policyOf(socketsOrigin, loaderSource(String(page))),
      'X-Content-Type-Options': 'nosniff',
    });
    const forEachHeader = <Value>(given: (value: string) => Value): Record<string, Value> =>
      Object.fromEntries(headers.map(([name, value]) => [`method.response.header.${name}`, given(value)]));

    const restApi = new RestApi(this, 'RestApi', {
      restApiName: `${Stack.of(this).stackName}-page`,
      endpointTypes: [EndpointType.REGIONAL],
      cloudWatchRole: false,
      deployOptions: {
        stageName: 'page',
        throttlingRateLimit: throttle.rateLimit,
        throttlingBurstLimit: throttle.burstLimit,
      },
    });
    // Its own address is of no use to anyone.
    restApi.node.tryRemoveChild('Endpoint');
    const answer = new MockIntegration({
      requestTemplates: { 'application/json': '{"statusCode": 200}' },
      integrationResponses: [
        {
          statusCode: '200',
          // Quotes mark a fixed value.
          responseParameters: forEachHeader((value) => `'${value}'`),
          // Written out, the page's script would be read as a template.
          responseTemplates: { 'text/html': `$util.base64Decode("${page.toString('base64')}")` },
        },
      ],
    });
    restApi.root.addMethod('GET', answer, {
      methodResponses: [{ statusCode: '200', responseParameters: forEachHeader(() => true) }],
    });
    // A release's page must not be served before its files are.
    restApi.deploymentStage.node.addDependency(api.lambda);
    this.url = restApi.url;

    for (const rule of RULES)
      Validations.of(restApi).acknowledge({
        id: `AwsSolutions-${rule}`,
        reason: 'It reads nothing of a request and serves one public page. The HTTP API in front of it keeps the log.',
      });
  }
}
