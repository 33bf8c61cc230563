// What an owner runs after deploying. It uses the public API alone, and leaves only a demo game, which expires.
import { loaderSource } from '../../api/site/policy.ts';
import { assertOk, printable, Remote } from './remote.ts';
import { type Watcher, watch } from './watcher.ts';

/** The largest frame that API Gateway takes. Its documentation is unclear on whether a push may be larger. */
const FRAME_BYTES = 32 * 1024;

interface Demo {
  readonly key: string;
  readonly game: { readonly id: string; readonly sides: readonly { readonly crewId: string }[] };
}

const CREATE = 'mutation { createDemoGame(input: { step: IN_PLAY }) { key game { id sides { crewId } } } }';
const MOVE = `mutation ($gameId: ID!, $crewId: ID!) {
  adjust(input: { gameId: $gameId, crewId: $crewId, caps: 1, reason: "A check" }) { game { version } refusal { message } }
}`;
// Each copy of a demo's forms is some 20 KB.
const OVER_A_FRAME = 'first: legalActions { form } second: legalActions { form }';

/** Finds a Cap, and gives the game's new version. */
async function move(remote: Remote, { key, game }: Demo): Promise<number> {
  type Moved = { adjust: { game: { version: number }; refusal: { message: string } | null } };
  const { adjust } = await remote.ask<Moved>(MOVE, { gameId: game.id, crewId: game.sides[0]?.crewId }, key);
  if (adjust.refusal) throw new Error(adjust.refusal.message);
  return adjust.game.version;
}

async function loadCompanion(remote: Remote): Promise<void> {
  // A table's link leads to a screen, and on AWS that is another route than /play.
  const [response] = (await Promise.all([remote.get('/play'), remote.get('/play/join')])).map(assertOk) as [Response];
  const page = await response.text();
  const assets = new Set(page.match(/\/assets\/[\w.-]+/g));
  const loader = loaderSource(page);
  if (!loader || assets.size === 0) throw new Error('The page at /play is not the companion.');
  const { 'content-type': type, 'content-security-policy': policy } = Object.fromEntries(response.headers);
  if (!type?.startsWith('text/html') || !policy?.includes(loader))
    throw new Error('The page at /play was changed on its way here, and a browser would not run it.');
  for (const asset of assets) await assertOk(await remote.get(asset)).arrayBuffer();
}

/** Gives the size of the push that a move causes. */
async function pushOfMove(remote: Remote, demo: Demo, watcher: Watcher): Promise<number> {
  try {
    return await watcher.bytesOf(await move(remote, demo));
  } finally {
    watcher.stop();
  }
}

/** Says of each part whether it works. True if all do. */
export async function check(url: string, say: (line: string) => void): Promise<boolean> {
  const remote = new Remote(url);
  let failures = 0;

  /** Undefined if it failed, or could not be tried for want of what an earlier part gives. */
  async function part<Needed, Given>(
    name: string,
    needed: Needed | undefined,
    attempt: (needed: Needed) => Promise<Given>,
  ): Promise<Given | undefined> {
    if (needed === undefined) return void say(`not tried  ${name}`);
    try {
      const given = await attempt(needed);
      say(`works      ${name}`);
      return given;
    } catch (error) {
      failures++;
      return void say(`FAILS      ${name}: ${printable((error as Error).message)}`);
    }
  }

  const server = await part('GraphQL', remote, async () => {
    return (await remote.ask<{ server: { webSocketUrl: string } }>('{ server { webSocketUrl } }')).server;
  });
  await part("The companion's files", server, () => loadCompanion(remote));
  const demo = await part('Storing a demo game, and a move in it', server, async () => {
    const { createDemoGame } = await remote.ask<{ createDemoGame: Demo }>(CREATE);
    await move(remote, createDemoGame);
    return createDemoGame;
  });
  await part('Reading that game over REST', demo, async ({ game }) => {
    await assertOk(await remote.get(`/v1/games/${encodeURIComponent(game.id)}`)).json();
  });
  const follow = ({ game }: Demo, fields = ''): Promise<Watcher> =>
    watch(String(server?.webSocketUrl), game.id, fields);
  const pushed = await part('A move pushed over a WebSocket', demo, async (playing) => {
    await pushOfMove(remote, playing, await follow(playing));
    return playing;
  });
  await part('A push of over 32 KB', pushed, async (playing) => {
    const bytes = await pushOfMove(remote, playing, await follow(playing, OVER_A_FRAME));
    if (bytes <= FRAME_BYTES) throw new Error(`The push had only ${bytes} bytes, which proves nothing.`);
  });

  say(
    failures === 0 ? '\nEverything that was tried works. Webhooks are not tried.' : `\n${remote.origin} has a fault.`,
  );
  return failures === 0;
}

export async function checkCommand(url: string): Promise<void> {
  if (!(await check(url, console.log))) process.exitCode = 1;
}
