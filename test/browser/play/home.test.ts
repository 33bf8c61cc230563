import { expect, test } from 'vitest';
import { gameInPlay, samplePlayer } from './crews.ts';
import { useClub } from './phones.ts';

const club = useClub();

test('Home lists what comes to wait for a player while they look at it, and each row leads to its answer', async () => {
  const { id, players } = await gameInPlay(club.api, { faction: 'Raiders' });
  const [raiders, settlers] = players;
  async function send({ key, crewId }, name: string, input = '') {
    const move = `mutation { made: ${name}(input: { crewId: "${crewId}" ${input} }) { refusal { message } } }`;
    expect(await club.api(move, {}, key)).toEqual({ made: { refusal: null } });
  }
  const read = async ({ crewId }, fields: string) => (await club.api(`{ crew(id: "${crewId}") { ${fields} } }`)).crew;
  const phone = await club.phone({ key: settlers.key });
  await phone.open();
  await phone.sees('In play');
  await phone.tap('Open a table', /It is in a game/);
  await phone.sees('Round 1 of 4');
  await phone.tap('Back');
  await send(raiders, 'voidGame', `gameId: "${id}"`);
  await phone.tap(/To answer$/, 'Decline', 'Back');
  await send(raiders, 'concedeGame', `gameId: "${id}"`);
  await phone.sees('Its Story Phase is still');

  // Nothing is pushed to this phone for any of what follows.
  const [[boss], [, gunner]] = await Promise.all(players.map(async (who) => (await read(who, 'models { id }')).models));
  await send(settlers, 'treatWounded', `modelId: "${gunner.id}", outcome: CAPTURED`);
  await send(raiders, 'setRansom', `modelId: "${gunner.id}", caps: 12`);
  await send(raiders, 'barter', `modelId: "${boss.id}"`);
  await send(raiders, 'undoStory');
  const giver = await samplePlayer(club.api, 'Sample Drifters', 90);
  await phone.sees('asks to take back');
  await phone.sees('Sample Raiders asks 12 Caps for Gunner');
  await send(giver, 'transferCrew', `playerId: "${(await club.api('{ me { id } }', {}, settlers.key)).me.id}"`);
  await phone.shows('You have been handed Sample Drifters', 'home-to-do');

  await phone.tap(/asks to take back/);
  await phone.shows('Let Sample Raiders take it back', 'home-undo');
  await phone.tap(/^Let Sample Raiders take it back/);
  await phone.page.getByText('asks to take back').waitFor({ state: 'hidden' });
  expect(await read(raiders, 'story { actionsLeft }')).toEqual({ story: { actionsLeft: 2 } });
  await phone.tap('Accept', /asks 12 Caps/, 'Negotiate Release');
  await phone.shows('Pay 12 Caps for Gunner', 'ransom');

  // The captor has one Captive to roll for, and must still confirm what it cannot undo alone.
  await send(settlers, 'negotiateRelease', `modelId: "${gunner.id}", noDeal: true`);
  const captor = await club.phone({ key: raiders.key });
  await captor.open();
  await captor.tap(/is to take its Captive Action/, /^Gunner of Sample Settlers/);
  await captor.sees('takes their agreement to undo it');
});
