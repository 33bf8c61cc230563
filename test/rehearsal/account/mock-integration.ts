// Stands in for a REST API that answers by itself. It knows only what the stack uses, and throws at anything else.
import { REGION } from './template.ts';

function known<Found>(found: Found, what: string): NonNullable<Found> {
  if (!found) throw new Error(`The rehearsal does not know ${what}.`);
  return found;
}

/** What an HTTP API's proxy `integration` is answered with. `addresses` has the true value of each that is made up. */
export function answerOfMock(resources, { IntegrationUri, IntegrationMethod }, addresses: Record<string, string>) {
  const isCalled = ({ RestApiId, id }) =>
    IntegrationUri === `https://${RestApiId}.execute-api.${REGION}.invalid/${id}/`;
  const stage = known(resources('ApiGateway::Stage').find(isCalled), IntegrationUri);
  const { Integration, MethodResponses } = known(
    resources('ApiGateway::Method').find(
      ({ RestApiId, HttpMethod, AuthorizationType, Integration: { Type } }) =>
        RestApiId === stage.RestApiId &&
        HttpMethod === IntegrationMethod &&
        AuthorizationType === 'NONE' &&
        Type === 'MOCK',
    ),
    `a ${IntegrationMethod} to ${IntegrationUri}`,
  );
  const { statusCode } = JSON.parse(Integration.RequestTemplates['application/json']);
  const withStatus = (responses) => responses.find(({ StatusCode }) => Number(StatusCode) === statusCode);
  const { ResponseParameters, ResponseTemplates } = withStatus(Integration.IntegrationResponses);

  const headers = Object.entries<string>(ResponseParameters).map(([name, mapping]) => {
    known(name in withStatus(MethodResponses).ResponseParameters, `${name}, which the method does not declare`);
    const [, value] = known(/^'(.*)'$/.exec(mapping), `the mapping ${mapping}`);
    const real = Object.entries(addresses).reduce((text, [madeUp, address]) => text.replace(madeUp, address), value);
    return [name.replace('method.response.header.', ''), real];
  });
  const [, body] = known(
    /^\$util\.base64Decode\("([\w+/=]*)"\)$/.exec(ResponseTemplates['text/html']),
    'this template',
  );
  return { statusCode, headers: Object.fromEntries(headers), body, isBase64Encoded: true };
}
