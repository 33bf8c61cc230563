import { Bucket } from 'aws-cdk-lib/aws-s3';
import { AwsSolutionsChecks } from 'cdk-nag';
import { expect, test } from 'vitest';
import { KEYS } from '../../src/store/attributes.ts';
import { sampleApp, synthesise } from './assembly.ts';

const { template, stackName } = await synthesise();

function all(type) {
  const found = Object.entries(template.Resources).filter(([, resource]) => resource.Type === `AWS::${type}`);
  expect(found, type).not.toEqual([]);
  return found.map(([id, { Properties, ...attributes }]) => ({ id, ...attributes, ...Properties }));
}
const [table] = all('DynamoDB::Table');
const api = all('Lambda::Function').find(({ id }) => id.startsWith('Api'));

test('the table has the keys of the store, and survives its stack and mistakes', () => {
  expect(table).toMatchObject({
    KeySchema: [
      { AttributeName: KEYS.partition, KeyType: 'HASH' },
      { AttributeName: KEYS.sort, KeyType: 'RANGE' },
    ],
    AttributeDefinitions: [{ AttributeType: 'S' }, { AttributeType: 'N' }],
    TimeToLiveSpecification: { AttributeName: KEYS.expiry, Enabled: true },
    BillingMode: 'PAY_PER_REQUEST',
    DeletionPolicy: 'Retain',
    UpdateReplacePolicy: 'Retain',
    DeletionProtectionEnabled: true,
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
  });
});

test('the table keeps its logical id, because a new one would deploy an empty table', () => {
  expect(table.id).toBe('StorageTableB43FDCE7');
});

test('the API function may query and put on its table, post to its sockets, write its own logs, and nothing else', () => {
  const [role] = api.Role['Fn::GetAtt'];
  const grants = all('IAM::Policy')
    .filter(({ Roles }) => Roles.some(({ Ref }) => Ref === role))
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .flatMap(({ Action, Resource }) =>
      [Action]
        .flat()
        .flatMap((action) =>
          [Resource].flat().map((on) => `${action} ${on['Fn::GetAtt']?.[0] ?? on['Fn::Join'][1].at(-1)}`),
        ),
    );
  const logs = api.LoggingConfig.LogGroup.Ref;
  expect(grants.sort()).toEqual([
    `dynamodb:PutItem ${table.id}`,
    `dynamodb:Query ${table.id}`,
    'execute-api:ManageConnections /graphql/*/@connections/*',
    `logs:CreateLogStream ${logs}`,
    `logs:PutLogEvents ${logs}`,
  ]);
  for (const each of all('IAM::Role')) expect(each.ManagedPolicyArns ?? each.Policies).toBeUndefined();
});

function partsOf(protocol, type) {
  const { id } = all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === protocol);
  return all(`ApiGatewayV2::${type}`).filter(({ ApiId }) => ApiId.Ref === id);
}

test("each of a socket's routes may invoke the same function, which knows the socket's address", () => {
  const routes = partsOf('WEBSOCKET', 'Route').map(({ RouteKey }) => RouteKey);
  expect(routes.sort()).toEqual(['$connect', '$default', '$disconnect']);
  for (const { IntegrationUri } of partsOf('WEBSOCKET', 'Integration'))
    expect(JSON.stringify(IntegrationUri)).toContain(api.id);
  const permitted = JSON.stringify(all('Lambda::Permission').filter(({ id }) => id.startsWith('Sockets')));
  for (const route of routes) expect(permitted).toContain(route);
  expect(api.Environment.Variables.WEBSOCKET_URL).toEqual(template.Outputs.WebSocketUrl.Value);
  expect(partsOf('WEBSOCKET', 'Stage')[0].DefaultRouteSettings).toHaveProperty('ThrottlingRateLimit');
});

test('every request but the page reaches the function as payload 2.0, throttled, with CORS left to the handler', () => {
  for (const each of all('ApiGatewayV2::Api')) expect(each).not.toHaveProperty('CorsConfiguration');
  const routes = partsOf('HTTP', 'Route');
  expect(routes.map(({ RouteKey }) => RouteKey)).toEqual(['$default', 'GET /play', 'GET /play/{screen+}']);
  expect(partsOf('HTTP', 'Integration')).toMatchObject([
    { PayloadFormatVersion: '2.0', IntegrationUri: { 'Fn::GetAtt': [api.id, 'Arn'] } },
    { IntegrationType: 'HTTP_PROXY' },
  ]);
  const [{ StageName, DefaultRouteSettings, RouteSettings, DependsOn }] = partsOf('HTTP', 'Stage');
  for (const { id, RouteKey } of routes.slice(1)) {
    expect(RouteSettings[RouteKey]).toEqual(DefaultRouteSettings);
    expect(DependsOn).toContain(id);
  }
  expect(all('ApiGateway::Stage')[0].DependsOn).toContain(api.id);
  expect(StageName).toBe('$default');
  for (const limit of ['ThrottlingRateLimit', 'ThrottlingBurstLimit']) {
    expect(template.Parameters[DefaultRouteSettings[limit].Ref].Default).toBeGreaterThan(0);
  }
  expect(api.Timeout).toBeLessThan(30);
});

test('logs are JSON and expire, and access logs have the request id but none of the caller’s text', () => {
  for (const group of all('Logs::LogGroup')) expect(group.RetentionInDays).toBe(30);
  for (const lambda of all('Lambda::Function')) {
    expect(lambda.LoggingConfig).toEqual({ LogFormat: 'JSON', LogGroup: { Ref: expect.any(String) } });
  }
  const { Format } = partsOf('HTTP', 'Stage')[0].AccessLogSettings;
  expect(JSON.parse(Format).requestId).toBe('$context.requestId');
  expect(Format).not.toMatch(/path|userAgent|\$request/);
});

test('errors, throttles and latency raise alarms, on a topic that CloudWatch may publish to', () => {
  const [topic] = all('SNS::Topic');
  const alarms = all('CloudWatch::Alarm');
  const watched = alarms
    .flatMap((alarm) => alarm.Metrics?.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []) ?? alarm)
    .map(({ MetricName, Dimensions }) => `${MetricName} ${Dimensions?.[0].Value.Ref ?? ''}`.trim());
  const gateway = all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === 'HTTP');
  const counting = (pattern, logs) =>
    all('Logs::MetricFilter').find(
      ({ FilterPattern, LogGroupName }) => FilterPattern === pattern && LogGroupName.Ref.startsWith(logs),
    ).MetricTransformations[0].MetricName;
  expect(watched).toEqual(
    expect.arrayContaining([
      ...all('Lambda::Function').flatMap(({ id }) => [`Errors ${id}`, `Throttles ${id}`]),
      `5xx ${gateway.id}`,
      `Latency ${gateway.id}`,
      `ReadThrottleEvents ${table.id}`,
      `WriteThrottleEvents ${table.id}`,
      counting('{ $.status = "429" }', 'GatewayAccessLogs'),
      counting('{ $.level = "ERROR" }', 'ApiLogs'),
    ]),
  );
  for (const alarm of alarms) expect(alarm.AlarmActions).toEqual([{ Ref: topic.id }]);
  expect(all('SNS::TopicPolicy')[0].PolicyDocument.Statement).toContainEqual(
    expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
  );
});

test('the invitation code is a hidden parameter, and absent from the function when empty', () => {
  expect(template.Parameters.InvitationCode).toMatchObject({ NoEcho: true, Default: '' });
  expect(api.Environment.Variables.INVITATION_CODE).toEqual({
    'Fn::If': ['HasInvitationCode', { Ref: 'InvitationCode' }, { Ref: 'AWS::NoValue' }],
  });
});

test('two stages share no name in an account, and the same source gives the same asset', async () => {
  const other = (await sampleApp({ stage: 'trial', 'aws:cdk:bundling-stacks': ['**'] })).synth().stacks[0];
  expect([stackName, other.stackName]).toEqual(['reach-referee-prod', 'reach-referee-trial']);
  const names = ({ Resources }) =>
    Object.values(Resources).flatMap(({ Properties = {} }) =>
      Object.entries(Properties)
        .filter(([key]) => /^(Table|Function|Role|LogGroup|Topic|Queue|Alarm)?Name$/.test(key))
        .flatMap(([, name]) => (typeof name === 'string' ? name : [])),
    );
  expect(names(template).filter((name) => names(other.template).includes(name))).toEqual([]);
  expect(other.template.Resources[api.id].Properties.Code).toEqual(api.Code);
});

test('a stage that cannot name a stack is refused', async () => {
  await expect(sampleApp({ stage: 'My stage' })).rejects.toThrow('not "My stage"');
});

test('cdk-nag passes the stack, and would notice a careless resource', async () => {
  const app = await sampleApp();
  const findings = () => new AwsSolutionsChecks().validateScope(app).violations.map(({ ruleName }) => ruleName);
  expect(findings()).toEqual([]);
  new Bucket(app.node.findChild(stackName), 'Careless');
  expect(findings()).toContain('AwsSolutions-S1');
});
