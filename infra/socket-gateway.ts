import { type CfnElement, Stack, Validations } from 'aws-cdk-lib';
import { type ThrottleSettings, WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IRole } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { Alarms } from './alarms.ts';

const STAGE = 'graphql';

interface SocketGatewayProps {
  handler: LambdaFunction;
  throttle: ThrottleSettings;
  alarms: Alarms;
}

/** The WebSocket API. It shares the HTTP API's function, so following a game warms an instance that will serve it. */
export class SocketGateway extends Construct {
  readonly url: string;
  readonly origin: string;

  constructor(scope: Construct, id: string, { handler, throttle, alarms }: SocketGatewayProps) {
    super(scope, id);
    const stack = Stack.of(this);
    // Each route needs an integration of its own, or only the first is allowed to invoke the function.
    const route = (name: string): { integration: WebSocketLambdaIntegration } => ({
      integration: new WebSocketLambdaIntegration(name, handler),
    });
    const webSocketApi = new WebSocketApi(this, 'WebSocketApi', {
      apiName: `${stack.stackName}-sockets`,
      connectRouteOptions: route('Connect'),
      disconnectRouteOptions: route('Disconnect'),
      defaultRouteOptions: route('Message'),
    });
    const stage = new WebSocketStage(this, 'Stage', { webSocketApi, stageName: STAGE, autoDeploy: true, throttle });
    this.url = stage.url;
    this.origin = webSocketApi.apiEndpoint;

    handler.addEnvironment('WEBSOCKET_URL', stage.url);
    stage.grantManagementApiAccess(handler);

    const apiId = stack.resolve(stack.getLogicalId(webSocketApi.node.defaultChild as CfnElement));
    const anyConnection = `arn:<AWS::Partition>:execute-api:<AWS::Region>:<AWS::AccountId>:<${apiId}>/${STAGE}/*/@connections/*`;
    Validations.of(handler.role as IRole).acknowledge({
      id: `AwsSolutions-IAM5[Resource::${anyConnection}]`,
      reason: 'The function posts to any connection of its own stage, and their ids are not known beforehand.',
    });
    Validations.of(webSocketApi).acknowledge({
      id: 'AwsSolutions-APIG4',
      reason: 'Public views are open by design, and the function checks player keys itself.',
    });
    Validations.of(stage).acknowledge({
      id: 'AwsSolutions-APIG1',
      reason: 'These access logs would need a role for the whole account. The function logs each message itself.',
    });
    alarms.watch('socket-errors', {
      description: 'The WebSocket API could not hand a message to the function.',
      metric: stage.metric('ExecutionError', { statistic: 'Sum' }),
    });
  }
}
