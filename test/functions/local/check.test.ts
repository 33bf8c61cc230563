import { hash } from 'node:crypto';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { check } from '../../../functions/local/check/check.ts';
import { close, listen } from '../../../functions/local/listen.ts';
import { useApi } from '../../support/api.ts';
import { builtServer, launch, temporaryFolder } from '../../support/program.ts';
import { useClusters } from '../../support/sockets.ts';
import { serve } from '../webhooks/support.ts';

const cluster = useClusters(useApi());

async function checked(url: string) {
  const lines = [];
  return { works: await check(url, (line) => lines.push(line)), report: lines.join('\n') };
}

test('the command checks a running server, also one that needs an invitation', async () => {
  const command = await builtServer();
  const env = { INVITATION_CODE: 'sample' };
  const url = await launch([...command, '--port', '0', '--data-dir', temporaryFolder()], { env }).url();
  const { code, stdout, stderr } = await launch([...command, 'check', `${url}/graphql`]).exited;
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/^works /gm)).toHaveLength(6);
  expect(stdout).toContain('works      A push of over 32 KB');
});

test('a gateway that hangs up on a large push fails that part alone, of the sockets', async () => {
  const post = (send, message, id) => (JSON.stringify(message).length > 32 * 1024 ? server.sockets.close(id) : send());
  const server = await cluster({ post });
  const { works, report } = await checked(server.origin);
  expect(works).toBe(false);
  expect(report).toContain('works      A move pushed over a WebSocket');
  expect(report).toContain('FAILS      A push of over 32 KB: The socket closed with code 1000.');
});

test('with nothing at the address, it says so once and exits with 1', async () => {
  const server = createServer();
  const url = await listen(server, 0);
  await close(server);
  const { code, stdout } = await launch([...(await builtServer()), 'check', url]).exited;
  expect(code).toBe(1);
  expect(stdout.match(/^FAILS.*/gm)).toEqual([`FAILS      GraphQL: Nothing answered at ${url} (ECONNREFUSED).`]);
  expect(stdout.match(/^not tried/gm)).toHaveLength(5);
});

test.each([
  [403, '{"message":"Forbidden"}', '/graphql answered 403 Forbidden.'],
  [200, '<p>A sample</p>', 'is not GraphQL'],
  [200, '{"errors":[{"message":"A\\u001b[2Ksample"}]}', 'A [2Ksample'],
])('another kind of server, which answers %i %s, is named as such', async (status, body, expected) => {
  const { url } = await serve((_, response) => response.writeHead(status).end(body));
  expect(await checked(url)).toEqual({ works: false, report: expect.stringContaining(expected) });
});

test.each([
  ['text/html', "script-src 'sha256-another'"],
  ['application/json', `script-src 'sha256-${hash('sha256', 'import("/assets/play.js")', 'base64')}'`],
])('a page that a browser would not run, as %s under %s, fails', async (type, policy) => {
  const { url } = await serve((request, response) =>
    response
      .writeHead(200, { 'content-type': type, 'content-security-policy': policy })
      .end(
        request.url === '/graphql'
          ? '{"data":{"server":{}}}'
          : '<script type="module">import("/assets/play.js")</script>',
      ),
  );
  expect((await checked(url)).report).toContain("FAILS      The companion's files: The page at /play was changed");
});

test('what is not an address is refused', async () => {
  await expect(checked('localhost:4000')).rejects.toThrow('starting with https:// or http://');
});
