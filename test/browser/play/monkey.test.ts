// Two phones on slow wifi play from the home screen to the end of their Story Phases. Between the taps that take the
// evening forward come taps at random, Back and reloads, and any tap may be a double one.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFailed, test } from 'vitest';
import { randomPlayer } from '../../game/random-play.ts';
import { samplePlayer } from './crews.ts';
import { type Control, monkeyWith, type View } from './monkey.ts';
import { type Phone, useClub } from './phones.ts';

const club = useClub();

const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** How long each phone taps at random in the battle, before the result is reported. */
const BATTLE_STEPS = Number(process.env.MONKEY_STEPS ?? 30);
const LATENCY_MS = 300;

/** It never says "Yes" at random. The rest would leave the evening for another: a demo, a practice game, a new key. */
const LEFT_ALONE = /^(Yes: |Demo|Practice|Save |Take it off|Licences)/;
const THE_RESULT = /as a win for Sample Raiders/;

/** What takes each part forward. Of those in view, the first is tapped. */
const TO_TABLE = {
  host: [/^Sample RaidersReputation/, /^Open a(nother)? table/],
  guest: [/^Sit down/, /^Join a table/],
};
const SET_UP = [
  /^(Roll for me|Pay for a Raid|Pillage|Keep the|The Battlefield is ready|Everyone plays|Seal (for|with))/,
  /^(South West|Reposition no more|Place no more|Search Token at|Bog|Pick the Hazard)/,
];
const REPORT = [/^Sample Raiders won/, /^Report the result/, /Caps and/];
const STORY = [/is unhurt/, /^Finish the Story Phase/, /^On to the Story Phase/, /^Play its Story Phase/];
const BARTER = [/^Roll for me/, /^Boss/, /^Barter/];

interface Evening {
  code?: string;
  hasSaidYes?: boolean;
}

type Role = keyof typeof TO_TABLE;

/** The names of the controls that a player who wants to get on would look for. */
function wanted(view: View, role: Role, isBattleOver: boolean): RegExp[] {
  const { path, title, text, offer, isSheet } = view;
  const leave = [/^No, go back/, /^Close$/];
  if (title === 'Are you sure?') return role === 'guest' && isBattleOver && THE_RESULT.test(text) ? [/^Yes: /] : leave;
  if (offer && !offer.includes('Waiting for an answer'))
    return [
      /take back/.test(offer) || (isBattleOver && /Raiders reports that it won/.test(offer)) ? /^Agree/ : /^Decline/,
    ];
  if (path.endsWith('/story'))
    return [...(/take 2 Story Actions/.test(text) || title === 'Barter' ? BARTER : []), ...STORY, ...leave];
  if (/\/games\/./.test(path)) {
    if (title === 'Result') return [/Caps and/, ...STORY];
    if (!isBattleOver) return isSheet && title !== 'Pick the Hazard' ? leave : SET_UP;
    return role === 'host' && !offer ? [...REPORT, ...leave, /^Menu/] : [/Caps and/, ...leave];
  }
  if (view.code && role === 'host') return [];
  if (isSheet) return leave;
  const home = [/^Sample Raiders v/, /Its Story Phase is still/, ...(role === 'host' ? [/^Your table/] : [])];
  if (/^\/play\/?$/.test(path)) return [...home, ...TO_TABLE[role].slice(-1)];
  if (role === 'guest' && path.startsWith('/play/join')) return TO_TABLE.guest;
  return [...TO_TABLE[role], /^Back$/];
}

async function play(phone: Phone, role: Role, crewId: string, evening: Evening) {
  const { page } = phone;
  const { random } = randomPlayer(SEED * 104_729 + (role === 'host' ? 7919 : 15_485));
  const monkey = await monkeyWith(phone);
  const [links, trail] = [new Set<string>(), []];
  const slips = { back: 0, reload: 0, doubleTap: 0 };
  // A sheet that closes goes back too, which can cut either of these short.
  const slip = (kind: string, going: Promise<unknown>) => going.then(() => slips[kind]++).catch(() => {});
  onTestFailed(() => console.error(`The ${role}'s last steps:\n${trail.slice(-15).join('\n')}`));
  await phone.open();
  phone.wifi.slowTo(LATENCY_MS);

  for (let step = 1, battleSteps = 0; ; step++) {
    const [what, which, gap] = [random(), random(), random()];
    await sleep(150 + gap * 300);
    const view = await monkey.look();
    if (!view?.path.startsWith('/play')) {
      await phone.open();
      continue;
    }
    for (const link of view.links) links.add(link);
    const { crew } = await club.api(`{ crew(id: "${crewId}") { owesAftermath lastGameId game { step } } }`);
    if (crew.lastGameId) expect(evening.hasSaidYes, 'the game ended unconfirmed').toBe(true);
    if (crew.lastGameId && !crew.owesAftermath) break;
    if (role === 'host' && view.code) evening.code = view.code;
    if (role === 'guest' && evening.code && view.title === 'Join a table')
      await page
        .getByLabel("The table's code")
        .fill(evening.code, { timeout: 2000 })
        .catch(() => {});

    if (crew.game?.step === 'IN_PLAY') battleSteps += 1;
    const isInBattle = battleSteps > 0 && battleSteps <= BATTLE_STEPS && /\/games\/./.test(view.path) && !view.offer;
    const goals = wanted(view, role, battleSteps > BATTLE_STEPS || !!crew.lastGameId);
    const goal = goals.flatMap((name) => view.controls.find((control) => name.test(control.name)) ?? [])[0];
    // The foot of the screen has the moves, so it gets more than its share.
    const others = view.controls.filter(({ name }) => !LEFT_ALONE.test(name));
    const control: Control | undefined =
      isInBattle || what < 0.15 ? others[Math.floor(Math.sqrt(which) * others.length)] : goal;
    trail.push(`${view.path} "${view.title}": ${control?.name}`);

    if (step % 23 === 0) await slip('reload', page.reload());
    else if (step % 14 === 0) await slip('back', page.goBack());
    else if (control) {
      evening.hasSaidYes ||= control.name.startsWith('Yes: ');
      const isDouble = random() < 0.4;
      slips.doubleTap += Number(isDouble);
      await monkey.tap(control, isDouble ? gap * 240 : undefined);
    }
  }
  phone.wifi.slowTo(0);
  expect(Math.min(...Object.values(slips)), JSON.stringify(slips)).toBeGreaterThan(0);
  return { ...monkey, links: [...links] };
}

const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/** What a player must have been shown for this input: its models, its Chems, its dice and whatever is switched on. */
function needs(value: unknown, names: Map<string, string>, field = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => needs(item, names, field));
  if (value && typeof value === 'object')
    return Object.entries(value).flatMap(([name, part]) => needs(part, names, name));
  if (value === true) return [field];
  if (value === 'finishStory') return ['What has changed'];
  if (/chem$|die$|dice$|^(luck|ordinary|extra)$/i.test(field) && value) return [String(value)];
  return names.has(value as string) ? [names.get(value as string)] : [];
}

test('nothing final happens unconfirmed, nothing is sent unseen, and every link leads somewhere', {
  timeout: 500_000,
}, async () => {
  const stock = { rareChems: [{ chem: 'CALMEX', doses: 2 }] };
  const players = [
    await samplePlayer(club.api, 'Sample Raiders', 90, stock),
    await samplePlayer(club.api, 'Sample Settlers', 60, stock),
  ];
  const crews = (fields: string) =>
    Promise.all(players.map(async ({ crewId }) => (await club.api(`{ crew(id: "${crewId}") { ${fields} } }`)).crew));
  const models = (await crews('models { id name }')).flatMap((crew) => crew.models);
  const names = new Map<string, string>(models.map(({ id, name }) => [id, name]));
  const phones = await Promise.all(players.map(({ key }) => club.phone({ key })));
  const evening = {};
  const played = await Promise.all(
    phones.map((phone, i) => play(phone, i === 0 ? 'host' : 'guest', players[i].crewId, evening)),
  );

  const result = { lastGame: { result: { winnerId: players[0].crewId } }, retired: false };
  expect(await crews('lastGame { result { winnerId } } retired')).toEqual([result, result]);
  const strays = played.flatMap(({ taps }) => taps.filter(({ meant, got, taken }) => got !== meant || taken > 1));
  expect(strays, 'taps that went to another control, or counted twice').toEqual([]);
  const sent = played.flatMap((each) => each.sent);
  const unseen = sent.flatMap(({ said, variables }) =>
    needs(variables, names)
      .filter((word) => !letters(said).includes(letters(word)))
      .map((word) => `${word}, in ${JSON.stringify(variables)} after "${said}"`),
  );
  expect(sent.length).toBeGreaterThan(15);
  expect(unseen).toEqual([]);

  for (const [i, phone] of phones.entries()) {
    const paths = played[i].links
      .filter((link) => link.includes('/play'))
      .map((link) => link.replace(/^.*?\/play/, ''));
    for (const path of paths) {
      expect(path).not.toMatch(/null|undefined/);
      await phone.page.evaluate((to) => history.pushState(null, '', `/play${to}`), path);
      await phone.page.locator('.screen:not(:has(.loading))').waitFor();
      // The notice of a move that was refused after Back or a reload stands above the screen, and is no fault.
      expect(await phone.page.locator('.screen .problems').allInnerTexts(), path).toEqual([]);
    }
  }
});
