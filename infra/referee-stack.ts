import { CfnOutput, Duration, Stack, type StackProps } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { Alarms } from './alarms.ts';
import { BundledFunction } from './bundled-function.ts';
import { CompanionPage } from './companion-page.ts';
import { Gateway } from './gateway.ts';
import { addParameters } from './parameters.ts';
import { SocketGateway } from './socket-gateway.ts';
import { Storage } from './storage.ts';
import { Webhooks } from './webhooks.ts';

export class RefereeStack extends Stack {
  constructor(scope: Construct, id: string, props: StackProps) {
    super(scope, id, props);
    const { invitationCode, alarmEmail, rateLimit, burstLimit, maxCouriers } = addParameters(this);
    const alarms = new Alarms(this, 'Alarms', alarmEmail);
    const { table } = new Storage(this, 'Storage', alarms);

    const api = new BundledFunction(this, 'Api', {
      name: 'api',
      memorySize: 1024,
      timeout: Duration.seconds(15),
      environment: { TABLE_NAME: table.tableName, INVITATION_CODE: invitationCode.valueIfSet },
      alarms,
    });
    table.grant(api.lambda, 'dynamodb:Query', 'dynamodb:PutItem');
    new Webhooks(this, 'Webhooks', { table, alarms, maxCouriers });

    const throttle = { rateLimit, burstLimit };
    const sockets = new SocketGateway(this, 'Sockets', { handler: api.lambda, throttle, alarms });
    const page = new CompanionPage(this, 'Page', { api, socketsOrigin: sockets.origin, throttle });
    const { url } = new Gateway(this, 'Gateway', { handler: api.lambda, pageUrl: page.url, throttle, alarms });

    new CfnOutput(this, 'Url', { value: url });
    new CfnOutput(this, 'WebSocketUrl', { value: sockets.url });
    new CfnOutput(this, 'TableName', { value: table.tableName });
    new CfnOutput(this, 'AlarmTopic', { value: alarms.topic.topicArn });
  }
}
